import pytest

from sayfly.plan import Step

PATROL = Step("goto", place="gate"), Step("goto", place="well"), Step("return_home")


def test_a_loop_for_a_time_ends_in_mid_round_and_the_plan_goes_on(rig):
    started = rig.now
    rig.start(Step.of("until", *PATROL, after_s=25), "land")
    while rig.pilot.phase(rig.now) != "landing":
        rig.run(0.1)
    assert rig.now - started == pytest.approx(26, abs=1)


def test_a_patrol_ends_when_the_battery_has_fallen(rig):
    plan = rig.start(Step.of("until", *PATROL, battery_below_percent=40), confirm=True)
    rig.run(40)
    assert plan not in rig.finished
    rig.battery = 0.39
    rig.run(4)
    assert rig.finished[plan].outcome == "done"


@pytest.mark.parametrize(
    ("step", "end"),
    [
        (Step.of("until", Step("up", extent="open"), height_above_m=5), (0, 5.25)),
        (Step.of("until", Step("backward", distance_m=2), after_m=5), (-5.25, 1.5)),
        (Step.of("if", Step("up"), height_above_m=1), (0, 2.5)),
        (Step.of("if", Step("down", distance_m=2), height_above_m=5), (0, 1.5)),
        (Step.of("if", Step("up"), battery_below_percent=50), (0, 1.5)),
        (Step.of("if", Step("up"), battery_above_percent=50), (0, 2.5)),
    ],
)
def test_a_condition_decides_how_much_is_flown(rig, step, end):
    rig.run(2)
    rig.flight_of(step)
    assert (rig.pose.x, rig.pose.z) == pytest.approx(end, abs=0.2)


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ([Step.of("until", *PATROL, height_above_m=5)], "never_met"),
        ([Step.of("until", Step("backward", 2), battery_below_percent=30)], "not_closed"),
        ([Step.of("until", Step("backward", 2), after_s=600)], "fence"),
        ([Step.of("repeat", *PATROL), Step("land")], "never_reached"),
        ([Step.of("repeat", *PATROL, times=500)], "battery_short"),
    ],
)
def test_a_loop_that_cannot_be_flown_as_said_is_refused_whole(rig, plan, reason):
    assert rig.fly(*plan, confirm=True).reason == reason


def test_an_endless_patrol_asks_first_and_states_a_round(rig):
    result = rig.fly(Step.of("repeat", *PATROL)).result
    assert (result.status, result.reason) == ("ask", "long_plan")
    assert "until you halt it. A round is about 14 m and 20 s." in result.reply


def test_the_steps_after_a_loop_are_checked_from_where_it_is_cut_short(rig):
    briefly_up = Step.of("until", Step("up", 5), after_s=1)
    assert rig.fly(briefly_up, Step("down", 4)).outcome == "refused"


def test_a_loop_that_was_cut_short_cannot_be_undone(rig):
    rig.fly(Step.of("until", Step("backward", 2), Step("turn_left"), after_m=5))
    assert rig.conversation.memory_for("", rig.now).undoes == ()


def test_a_stop_under_a_condition_ends_the_plan_and_a_pause_within_one_is_refused(rig):
    stop_if_high = Step.of("if", Step("stop"), height_above_m=1)
    assert rig.fly(stop_if_high, "backward").reason == "ended_by_condition"
    assert rig.fly("backward", "pause", "left").reason == "bad_step"
    assert rig.is_at(0, 0, 1.5)
