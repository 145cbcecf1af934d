import math
from dataclasses import replace

import pytest

from sayfly.flight.odometry import OdometryFilter
from sayfly.geometry import Pose, Velocity
from sayfly.plan import Step
from tests.support.simulation import Rig

FAULTS = {
    "stale_odometry": lambda pose: None,
    "bad_odometry": lambda pose: replace(pose, y=math.nan),
    "odometry_jump": lambda pose: pose.shifted([0, 3, 0]),
}


@pytest.fixture
def moving():
    rig = Rig().airborne()
    rig.plan = rig.start(Step("forward", distance_m=9), "land")
    rig.run(3)
    return rig


@pytest.mark.parametrize("fault", FAULTS)
def test_the_velocity_is_zero_within_600_ms_of_a_fault(moving, fault):
    moving.odometry = FAULTS[fault]
    moving.run(0.6)
    assert moving.velocities[-1] == Velocity()
    finished = moving.finished[moving.plan]
    assert (finished.outcome, finished.reason, moving.troubles()[0]) == ("failed", fault, fault)
    assert "odometry" in finished.reply


@pytest.mark.parametrize("jump", [FAULTS["odometry_jump"], lambda p: replace(p, yaw=p.yaw + 1.5)])
def test_after_a_jump_the_drone_holds_still_and_the_next_move_asks(moving, jump):
    x, moving.odometry = moving.pose.x, jump
    moving.run(1.2)
    assert (abs(moving.pose.x - x) < 0.4, abs(moving.pose.y) < 0.2) == (True, True)
    assert moving.troubles() == ["frame_in_doubt"]
    assert moving.fly("return_home").reason == "frame_in_doubt"
    assert moving.fly("up", confirm=True).outcome == "done"
    assert moving.fly("down").outcome == "done"


def test_a_jump_ends_a_plan_that_is_only_waiting_and_never_hinders_a_landing():
    rig = Rig().airborne()
    plan = rig.start(Step("wait", duration_s=5), "return_home")
    rig.odometry = FAULTS["odometry_jump"]
    assert rig.finish(plan).reason == "odometry_jump"
    assert rig.fly("land").outcome == "done"


def test_one_stray_reading_leaves_no_doubt(moving):
    moving.odometry = FAULTS["odometry_jump"]
    moving.run(0.02)
    moving.odometry = lambda pose: pose
    moving.run(2)
    assert moving.fly("up").outcome == "done"


def test_a_first_fix_on_the_ground_leaves_no_doubt():
    rig = Rig()
    rig.odometry = FAULTS["odometry_jump"]
    rig.run(2)
    rig.airborne()


def test_readings_that_come_in_a_burst_at_full_speed_are_no_jump():
    odometry = OdometryFilter(0.5)
    for count in range(50):
        odometry.observe(Pose(x=0.06 * count), 0.02 * count)
    odometry.observe(Pose(x=3.0), 1.42)
    odometry.observe(Pose(x=4.26), 1.421)
    assert odometry.fault(1.43) == ""
