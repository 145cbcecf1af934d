import pytest

from sayfly.plan import Step
from sayfly.world.atlas import Atlas, Box
from tests.support.odometry import RoughOdometry
from tests.support.simulation import Rig


def at_height(metres, **settings):
    rig = Rig(**settings)
    assert rig.fly(Step("takeoff", altitude_m=metres)).outcome == "done"
    return rig


@pytest.mark.parametrize("seed", range(6))
def test_noise_never_ends_a_landing_in_the_air(seed):
    rig = at_height(5, bare=True)
    rig.odometry = RoughOdometry(hz=5 + 5 * (seed % 2), noise_m=0.2, seed=seed)
    rig.run(5)
    assert (rig.fly("land").outcome, rig.pose.z) == ("done", 0)


@pytest.mark.parametrize("bare", [True, False])
@pytest.mark.parametrize("seconds", [2, 14])
def test_a_descent_that_stalls_in_the_air_is_not_done_and_goes_on(bare, seconds):
    rig = Rig(bare=bare)
    rig.answers["land"] = None  # It lands by velocities.
    rig.fly(Step("takeoff", altitude_m=8))
    plan = rig.start("land")
    rig.run(seconds)
    rig.obeys = False
    finished = rig.finish(plan)
    assert (finished.outcome, finished.reason, rig.pose.z > 0.5) == ("failed", "not_landed", True)
    assert any("touchdown is unconfirmed" in reply for reply in rig.replies)
    assert (rig.pilot.phase(rig.now), rig.velocities[-1].up) == ("landing", -0.5)
    rig.obeys = True
    rig.run(25)
    assert (rig.pose.z, rig.pilot.phase(rig.now), rig.replies[-1]) == (0, "landed", "Landed.")


def missing_its_touchdown():
    """An autopilot that is on the ground, and says that it still flies."""
    rig = Rig().airborne()
    rig.misses_touchdown = True
    rig.plan = rig.start("land")
    rig.run(13)
    return rig


def test_a_slow_touchdown_is_waited_for():
    rig = missing_its_touchdown()
    rig.misses_touchdown = False
    assert rig.finish(rig.plan).outcome == "done"


def test_neither_a_timeout_nor_a_shutdown_takes_an_autopilot_out_of_its_landing():
    rig = missing_its_touchdown()
    assert rig.finish(rig.plan).reason == "not_landed"
    rig.conversation.shut_down(rig.now)
    assert "hold" not in rig.calls


def test_stop_still_ends_a_landing_that_was_given_up():
    rig = missing_its_touchdown()
    rig.finish(rig.plan)
    rig.fly("stop")
    assert (rig.calls[-1], rig.pilot.landing) == ("hold", None)


def on_a_terrace(rise, **settings):
    """Five metres ahead of home, the ground is higher or lower."""
    rig = at_height(4, **settings)
    rig.vehicle.ground_z = lambda x, y: rise * min(1, max(0, x - 3))
    rig.fly(Step("forward", distance_m=5))
    rig.landed = rig.fly("land")
    assert rig.pose.z == pytest.approx(rise)
    return rig


def test_with_touchdown_in_doubt_it_takes_off_but_does_not_slide():
    rig = on_a_terrace(3, bare=True)
    assert rig.landed.reason == "not_landed"
    assert rig.fly("forward").reason == "touchdown_in_doubt"
    assert rig.fly("takeoff").outcome == "done"
    assert rig.is_at(5, 0, 4.5)


def test_with_no_landed_state_the_top_of_a_known_object_counts_as_ground():
    table = Box("table", (4, -1, 0), (6, 1, 0.8))
    rig = at_height(2, bare=True, atlas=Atlas({"table": table}))
    rig.fly(Step("forward", distance_m=5))
    assert rig.fly("land", confirm=True).outcome == "done"


@pytest.mark.parametrize(("rise", "height", "z"), [(-5, None, -3.5), (-2.2, 2, -0.2), (3, 2, 5)])
def test_a_takeoff_is_measured_from_the_ground_that_it_stands_on(rise, height, z):
    rig = on_a_terrace(rise)
    finished = rig.fly(Step("takeoff", altitude_m=height))
    assert f"{abs(rise)} m {'above' if rise > 0 else 'below'} home" in finished.reply
    assert rig.is_at(5, 0, z)
    assert rig.fly("takeoff").reply.startswith("Already in the air")


@pytest.mark.parametrize(("rise", "height"), [(3, 2), (-2, 5)])
def test_a_takeoff_keeps_the_ceiling_from_home_and_from_its_own_ground(rise, height):
    rig = on_a_terrace(rise, fence__ceiling_m=4.5)
    assert rig.fly(Step("takeoff", altitude_m=height)).reason == "ceiling"


def test_from_lower_ground_the_way_home_climbs_first():
    rig = on_a_terrace(-5)
    rig.fly("takeoff")
    rig.track.clear()
    assert rig.fly("return_home").outcome == "done"
    assert min(pose.z for pose in rig.track if pose.x < 4.5) > 1


@pytest.mark.parametrize("bare", [True, False])
def test_a_takeoff_that_is_lost_from_view_is_not_taken_never_to_have_risen(bare):
    rig = Rig(bare=bare)
    rig.start("takeoff")
    rig.run(0.2)
    rig.is_stalled, rig.odometry = True, lambda pose: None
    rig.run(6)
    rig.is_stalled = False
    rig.run(0.02)
    assert (rig.pose.z > 0.1, rig.pilot.drone.airborne) == (True, True)


def test_with_no_landed_state_a_stop_at_touchdown_leaves_no_hover_on_the_ground():
    rig = Rig(bare=True).airborne()
    rig.start("land")
    while rig.pose.z > 0:
        rig.run(0.02)
    assert rig.fly("stop").reply == "I am too near the ground to hover."
    assert rig.fly("forward").reason == "touchdown_in_doubt"
    rig.run(3)
    assert (rig.pilot.phase(rig.now), rig.velocities[-1]) == ("landed", None)
