import math
from types import SimpleNamespace

import pytest
from scipy.spatial.transform import Rotation

from sayfly.vehicles.mavlink.frames import motion_from
from tests.support.autopilots.arducopter import ArduCopter


def test_odometry_is_the_autopilots_own_frame_as_east_north_up(grounded):
    pose = grounded.motions[-1].pose
    assert (pose.x, pose.y, pose.z, pose.yaw) == pytest.approx((-7, 12, 3, math.radians(60)))
    assert (grounded.telemetry.battery, grounded.telemetry.landed) == (0.87, True)


def test_a_tilted_drone_is_converted_as_rotation_matrices_would():
    position = SimpleNamespace(x=0, y=0, z=0, vx=1.0, vy=2.0, vz=3.0)
    attitude = SimpleNamespace(roll=0.3, pitch=-0.4, yaw=2.5, yawspeed=0.1)
    theirs = Rotation.from_euler("ZYX", [2.5, -0.4, 0.3])
    world = Rotation.from_matrix([[0, 1, 0], [1, 0, 0], [0, 0, -1]])
    ours = world * theirs * Rotation.from_euler("x", math.pi)
    motion = motion_from(position, attitude, 0)
    assert Rotation.from_quat(motion.orientation).as_matrix() == pytest.approx(ours.as_matrix())
    assert motion.velocity == pytest.approx(ours.inv().apply([2, 1, -3]))
    assert motion.yaw_rate == -0.1


def test_a_battery_that_is_not_measured_is_not_an_empty_one(grounded):
    grounded.autopilot.battery = -1
    assert math.isnan(grounded.airborne().telemetry.battery)


def test_a_low_battery_brings_the_drone_home(flying):
    flying.fly("forward")
    flying.autopilot.battery = 15
    assert flying.until(lambda: flying.autopilot.landed).is_at(0, 0, 0)


def test_with_no_estimate_there_is_no_odometry_and_no_take_off(connect, kind):
    rig = connect(kind())
    rig.autopilot.has_position = False
    rig.run(5)
    assert rig.motions == []
    assert rig.notices[-1].endswith("has no position estimate.")
    assert rig.fly("takeoff", confirm=True).reason == "no_odometry"
    assert "no position estimate" in rig.vehicle.request("takeoff").refusal


@pytest.mark.parametrize("fault", ["void", "nan", "no attitude", "no estimator"])
def test_an_estimate_that_fails_in_flight_brakes_and_land_still_works(connect, fault):
    rig = connect(ArduCopter()).airborne()
    autopilot = rig.autopilot
    lost = {"no attitude": "ATTITUDE", "no estimator": "EKF_STATUS_REPORT"}.get(fault)
    autopilot.sends = lambda message: message.get_type() != lost
    autopilot.has_position = fault != "void"
    if fault == "nan":
        autopilot._local_position_ned = lambda: (0, math.nan, 0, 0, 0, 0, 0)
    assert rig.fly(*["forward"] * 5).reason == "stale_odometry"
    rig.run(0.1)
    assert autopilot.setpoint == (0, 0, 0, 0)
    assert rig.fly("land").outcome == "done"


def test_an_autopilot_that_never_rates_its_estimate_is_warned_of(connect):
    rig = connect(ArduCopter(**ArduCopter.SAFE))
    rig.autopilot.sends = lambda message: message.get_type() != "EKF_STATUS_REPORT"
    assert "can be trusted" in rig.ready().telemetry.warnings[0]


def test_complaints_in_flight_are_passed_on_once_and_cannot_drive_a_terminal(connect):
    rig = connect(ArduCopter(**ArduCopter.SAFE)).airborne()
    for _ in range(20):
        rig.autopilot.say("GPS \x1b[2JGlitch")
        rig.autopilot.say("All is well", 6)
        rig.run(0.2)
    assert rig.notices == ["ArduCopter says: GPS \\x1b[2JGlitch."]


def test_the_fix_ends_when_the_receiver_loses_its_satellites(grounded):
    grounded.until(lambda: grounded.pilot.drone.atlas.earth)
    grounded.autopilot.fix_type = 1
    grounded.until(lambda: grounded.pilot.drone.atlas.earth is None, 8)
    assert not grounded.pilot.drone.odometry.fault(grounded.now)
