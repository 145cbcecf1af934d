import pytest

from sayfly.geometry import Velocity
from sayfly.plan import Step
from tests.support.simulation import Rig


@pytest.mark.parametrize(
    ("step", "reply"),
    [
        (Step("forward", distance_m=32), "That is 2 m outside the fence of 30 m around home."),
        (Step("altitude", altitude_m=25), "That is 5 m above the ceiling of 20 m."),
        (Step("down", distance_m=1.4), "That is 0.2 m below the floor of 0.3 m."),
        (Step("set_speed", speed_mps=4.5), "That is 1.5 m/s over the speed limit of 3 m/s."),
        (Step("left", speed_mps=4), "That is 1 m/s over the speed limit of 3 m/s."),
        (Step("slower", speed_mps=1), "That is 0.05 m/s under the lowest speed of 0.05 m/s."),
        (Step("turn_left", angle_deg=900), "That is 180 degrees over the limit of 720"),
        (Step("wait", duration_s=400), "That is 100 s over the limit of 300 s"),
    ],
)
def test_a_refusal_says_which_limit_and_by_how_much(step, reply):
    finished = Rig().airborne().fly(step)
    assert finished.outcome == "refused"
    assert finished.reply.startswith(reply)


def test_a_plan_is_checked_whole_before_its_first_step():
    rig = Rig()
    finished = rig.fly("takeoff", Step("up", distance_m=10), Step("up", distance_m=10))
    rig.run(2)
    assert finished.reply.startswith("Step 3, climb 10 m: That is 1.5 m above the ceiling")
    assert set(rig.velocities) == {None}


def test_an_appended_plan_is_checked_from_the_end_of_the_one_before():
    rig = Rig(fence__radius_m=5).airborne()
    rig.start(Step("forward", distance_m=4))
    assert rig.fly(Step("forward", distance_m=4), append=True).reason == "fence"


@pytest.mark.parametrize("plan", [["forward"], ["turn_left"], ["takeoff", "land", "up"]])
def test_motion_on_the_ground_is_refused_with_a_hint(plan):
    assert Rig().fly(*plan).reply == "I am on the ground. Say 'take off' first."


def test_a_box_names_its_edge():
    rig = Rig(fence__shape="box", fence__y_min_m=-2).airborne()
    assert (
        rig.fly(Step("right", distance_m=3)).reply == "That is 1 m outside the fence at y = -2 m."
    )


def test_takeoff_outside_a_box_is_refused():
    assert Rig(fence__shape="box", fence__x_min_m=2).fly("takeoff").reason == "fence"


def test_from_outside_the_fence_only_the_way_back_is_open():
    rig = Rig(fence__radius_m=5).airborne()
    rig.pilot.release(rig.now)
    for _ in range(200):
        rig.vehicle.command(Velocity(forward=2))
        rig.run(0.02)
    rig.run(2)
    rig.pilot.engage(rig.now)
    rig.run(1)
    assert rig.fly("forward").reason == "fence"
    assert rig.fly("backward").outcome == "done"


def test_a_long_move_asks_first():
    rig = Rig().airborne()
    assert rig.fly(Step("forward", distance_m=11)).result.status == "ask"
    assert rig.fly(Step("forward", distance_m=10)).outcome == "done"
    assert rig.fly(Step("forward", distance_m=11), confirm=True).outcome == "done"
    assert rig.fly("return_home").outcome == "done"
