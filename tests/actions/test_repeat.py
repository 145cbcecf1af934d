import pytest

from sayfly.flight.behaviour import Round
from sayfly.flight.drone_state import Call
from sayfly.geometry import Velocity
from sayfly.plan import Step
from tests.support.simulation import Rig

OUT_AND_BACK = Step("forward", distance_m=1), Step("backward", distance_m=1)


def test_loops_nest_and_are_read_back_as_one_step(rig):
    side = Step.of("repeat", Step("forward", distance_m=0.5), times=2)
    finished = rig.fly(Step.of("repeat", side, Step("turn_left"), times=3))
    assert finished.reply == "((forward 0.5 m) 2 times, then turn left) 3 times. Done."
    assert rig.is_at(0, 1, 1.5, 270)


def test_a_loop_that_closes_is_planned_once_however_many_rounds_it_has(rig):
    rig.start(Step.of("repeat", *OUT_AND_BACK, times=50), confirm=True)
    (leg,) = rig.pilot.legs_ahead()
    assert len(leg.children) == 1
    assert leg.seconds == pytest.approx(50 * leg.children[0].seconds)


@pytest.mark.parametrize("times", [3, None])
def test_a_loop_within_a_plan_tells_its_round(rig, times):
    loop = Step.of("repeat", Step("wait", duration_s=1), times=times)
    rig.start(Step.of("sequence", Step("wait", duration_s=1), loop), confirm=True)
    rig.run(0.5)
    assert rig.pilot.job.current.round is None
    rig.run(2)
    assert rig.pilot.job.current.round == Round(2, times)


def test_every_round_is_checked_before_the_first(rig):
    finished = rig.fly(Step.of("repeat", Step("backward", distance_m=4), times=8), confirm=True)
    assert (finished.outcome, finished.reason) == ("refused", "fence")
    assert rig.is_at(0, 0, 1.5)


@pytest.mark.parametrize(
    ("steps", "times", "reason"),
    [
        ([Step("forward", distance_m=0.1)], None, "not_closed"),
        ([Step("photo")], None, "loop_too_quick"),
        ([Step("forward", distance_m=0.03)], 900, "loop_too_long"),
    ],
)
def test_a_loop_that_cannot_be_checked_is_refused(rig, steps, times, reason):
    assert rig.fly(Step.of("repeat", *steps, times=times), confirm=True).reason == reason


def test_an_endless_loop_runs_until_a_stop_and_nothing_follows(rig):
    rig.answers["drop_payload"] = Call(True)
    plan = rig.start(Step.of("repeat", *OUT_AND_BACK, Step("drop_payload")), confirm=True)
    rig.run(30.5)
    rig.start("stop")
    assert (rig.velocities[-1], rig.finished[plan].outcome) == (Velocity(), "stopped")
    rounds = rig.calls.count("drop_payload")
    rig.run(10)
    assert rig.calls.count("drop_payload") == rounds > 2


def test_a_failure_within_a_loop_ends_the_plan_but_a_lost_photo_does_not():
    rig = Rig().airborne()
    assert rig.fly(Step.of("repeat", Step("photo"), Step("up"), times=2)).reason == "no_camera"
    assert rig.is_at(0, 0, 3.5)
    assert rig.fly(Step.of("repeat", Step("drop_payload"), times=2), "up").reason == "no_service"
    assert rig.is_at(0, 0, 3.5)
