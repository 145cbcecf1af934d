import os

import pytest

from sayfly.dialogue.home_keeper import HomeKeeper
from sayfly.geometry import Pose, Velocity
from sayfly.plan import Step
from sayfly.vehicles.sim import SimVehicle
from sayfly.world.home_record import HomeRecord
from tests.support.simulation import Rig

pytestmark = pytest.mark.usefixtures("data_folder")


def keeper_of(rig, frame="odom"):
    keeper = HomeKeeper(rig.conversation, HomeRecord("/alpha"), "none")
    rig.pilot.drone.odometry.observe(rig.pose, rig.now)
    keeper.settle(frame, None, rig.now)
    return keeper


def keep(keeper):
    keeper.keep("odom", 0)
    keeper.close()


def away_from_home(bare=True):
    rig = Rig(bare=bare, fence__radius_m=5)
    rig.vehicle = SimVehicle(rig.settings.sim, start=Pose(20, 0))
    rig.run(2)
    keeper = keeper_of(rig)
    rig.airborne().fly(Step("forward", distance_m=4))
    return rig, keeper


@pytest.mark.parametrize("bare", [True, False])
def test_home_and_the_fence_survive_a_restart_in_flight(bare):
    rig, keeper = away_from_home(bare)
    keep(keeper)
    rig.restart()
    keeper_of(rig)
    rig.run(2)
    assert "restarted in flight" in rig.replies[-1]
    assert rig.troubles() == ["restarted"]
    assert rig.fly(Step("forward", distance_m=2)).reason == "fence"
    assert rig.fly("return_home").outcome == "done"
    assert rig.is_at(20, 0, 1.5)


def test_a_restart_does_not_take_the_drone_from_a_pilot():
    rig, keeper = away_from_home()
    rig.pilot.release(rig.now)
    keep(keeper)
    rig.restart()
    keeper_of(rig)
    rig.run(1)
    assert set(rig.velocities[-50:]) == {None}


@pytest.mark.parametrize("flaw", ["old", "torn", "frame", "landed"])
def test_a_record_of_another_flight_is_not_used(flaw):
    rig, keeper = away_from_home()
    keep(keeper)
    path = HomeRecord("/alpha").path
    if flaw == "old":
        os.utime(path, (0, 0))
    if flaw == "torn":
        path.write_text(path.read_text()[:30])
    if flaw == "landed":
        rig.fly("land")
    rig.restart()
    keeper_of(rig, "map" if flaw == "frame" else "odom")
    assert rig.pilot.drone.home is None


def test_with_no_record_the_guess_is_said():
    rig, _ = away_from_home(bare=False)
    rig.restart()
    rig.run(1)
    assert "no record of home" in rig.replies[-1]
    assert rig.troubles() == ["home_guessed"]


def test_stop_ends_a_landing_that_began_before_the_restart():
    rig, keeper = away_from_home(bare=False)
    rig.fly(Step("up", distance_m=3))
    rig.start("land")
    keep(keeper)
    rig.restart()
    keeper_of(rig)
    rig.run(3)
    rig.conversation.brake(rig.now)
    rig.run(10)
    assert 2 < rig.pose.z < 3.5


def test_home_is_where_a_pilot_took_off_wherever_the_origin_is():
    rig = Rig()
    rig.odometry = lambda pose: pose.shifted([7, 0, -12])
    rig.run(2)
    for _ in range(100):
        rig.vehicle.command(Velocity(up=1))
        rig.run(0.02)
    assert rig.pilot.drone.home.distance_to(Pose(7, 0, -12)) < 0.05
