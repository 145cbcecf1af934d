import math
import operator

import pytest
from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.geometry import Velocity
from sayfly.plan import Step
from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4

FAR = Step("forward", distance_m=9)


def is_zero(setpoint):
    return not any((setpoint.vx, setpoint.vy, setpoint.vz, setpoint.yaw_rate))


def hovers(rig):
    rig.run(2.5)
    height = rig.autopilot.height
    rig.run(1)
    return not rig.autopilot.landed and abs(rig.autopilot.height - height) < 0.05 and height > 0.1


def test_a_tour_ends_each_step_where_the_words_say(flying):
    assert flying.is_at(0, 0, 1.5)
    assert (
        flying.fly(Step("turn_left", angle_deg=90), Step("forward", distance_m=2)).outcome == "done"
    )
    assert flying.is_at(-1.732, 1, 1.5, 150)
    assert flying.fly(Step("left", distance_m=1), Step("north", distance_m=1)).outcome == "done"
    assert flying.is_at(-2.232, 1.134, 1.5, 150)
    assert flying.fly("return_home", "land").outcome == "done"
    assert flying.is_at(0, 0, 0, 150)
    flying.until(lambda: not flying.autopilot.armed, 3)


def test_it_takes_off_again_straight_after_a_landing(flying):
    assert flying.fly("land", "takeoff", confirm=True).outcome == "done"
    assert flying.is_at(0, 0, 1.5)


def test_a_drone_that_wanders_as_on_gps_still_arrives(grounded):
    grounded.autopilot.gust_mps = 0.15
    assert grounded.airborne().fly("forward", "turn_right", "up", "land").outcome == "done"


def test_a_take_off_lower_than_the_autopilots_own_ends_at_the_height_ordered(grounded):
    assert grounded.fly(Step("takeoff", altitude_m=0.3), confirm=True).outcome == "done"
    assert hovers(grounded)
    assert grounded.autopilot.height == pytest.approx(0.3, abs=0.05)


@pytest.mark.parametrize("height", [0.4, 0.8])
def test_stop_in_a_take_off_ends_in_a_hover(grounded, height):
    grounded.start(Step("takeoff", altitude_m=5), confirm=True)
    grounded.until(lambda: grounded.autopilot.height > height).fly("stop")
    assert hovers(grounded)
    assert grounded.autopilot.height < height + 0.5


def test_land_at_any_moment_of_a_take_off_ends_disarmed(grounded):
    autopilot = grounded.autopilot
    for delay in (0.06, 0.12, 0.2, 1.16, 1.22, 1.6, 2.6, 3.6):
        grounded.start(Step("takeoff", altitude_m=8), confirm=True)
        grounded.run(delay)
        height = autopilot.height
        grounded.start("land")
        grounded.run(1)
        assert autopilot.height < height + 0.5
        grounded.until(lambda: not autopilot.armed, 12).run(0.3)


def test_stop_as_arducopter_throttles_up_disarms_it_with_no_internal_error(connect):
    rig = connect(ArduCopter()).ready()
    rig.start("takeoff", confirm=True)
    rig.until(lambda: rig.autopilot.sent(mav.MAV_CMD_NAV_TAKEOFF)).run(1.34)
    rig.fly("stop")
    rig.until(lambda: not rig.autopilot.armed, 0.3)
    assert rig.airborne().is_at(0, 0, 1.5)


def test_px4_is_not_believed_to_be_in_the_air_until_it_has_risen(connect):
    rig = connect(Px4()).ready()
    rig.start("takeoff", confirm=True)
    rig.until(lambda: not rig.autopilot.landed).run(0.5)
    assert (rig.autopilot.height, rig.telemetry.landed) == (0, True)
    rig.fly("stop")
    rig.until(lambda: not rig.autopilot.armed, 3)
    assert not rig.pilot.drone.airborne


def test_a_take_off_straight_after_one_that_was_stopped_is_flown(connect):
    rig = connect(Px4()).ready()
    rig.start("takeoff", confirm=True)
    rig.until(lambda: not rig.autopilot.landed).run(0.5)
    rig.fly("stop")
    assert rig.airborne().is_at(0, 0, 1.5)


@pytest.mark.parametrize("ground_m", [0, 1])
def test_a_touchdown_that_the_autopilot_misses_is_never_taken_out_of_its_landing(flying, ground_m):
    autopilot, report = flying.autopilot, flying.autopilot._local_position_ned
    autopilot.touchdown_s = math.inf
    flying.start("land")
    # The estimate drifts, so that the ground seems to be higher than at the take-off.
    for drift in range(21):
        shift = 0, 0, 0, -ground_m * drift / 20, 0, 0, 0
        autopilot._local_position_ned = lambda by=shift: map(operator.add, report(), by)
        flying.run(0.1)
    flying.until(lambda: autopilot.height <= 0).run(12)
    assert flying.vehicle.request("hold").refusal
    flying.run(2)
    assert autopilot.mode == autopilot.LAND
    autopilot.touchdown_s = 1
    flying.until(lambda: not autopilot.armed, 4)


def test_a_stop_at_the_height_of_the_take_off_takes_effect_if_no_ground_is_there(flying):
    autopilot, report = flying.autopilot, flying.autopilot._local_position_ned
    flying.fly(Step("up", distance_m=2.5))
    for drift in range(21):  # As if it had flown out over ground that lies 2 m lower.
        shift = 0, 0, 0, drift / 10, 0, 0, 0
        autopilot._local_position_ned = lambda by=shift: map(operator.add, report(), by)
        flying.run(0.2)
    flying.start("land")
    flying.until(lambda: autopilot.height < 2.1).fly("stop")
    flying.run(4)
    assert (autopilot.mode, autopilot.height > 1) == (autopilot.FOLLOW, True)


@pytest.mark.parametrize("delay", [0.04, 0.08, 1.5])
def test_stop_in_a_landing_ends_in_a_hover(flying, delay):
    flying.start("land")
    flying.run(delay)
    assert flying.fly("stop").outcome == "done"
    assert hovers(flying)
    assert flying.fly("forward").outcome == "done"


def test_a_landing_that_was_called_off_but_arrives_late_is_undone(flying):
    late = []
    flying.autopilot.hears = lambda m: (
        getattr(m, "command", 0) != mav.MAV_CMD_DO_SET_MODE or late.append(m)
    )
    flying.start("land")
    flying.until(lambda: late).fly("stop")
    flying.autopilot.hears = lambda _: True
    flying.autopilot.on_command_long(late[0])
    assert hovers(flying)
    assert flying.pilot.engaged


def test_losing_the_commander_brakes_hands_over_and_ends_the_stream(flying):
    autopilot = flying.autopilot
    flying.start(FAR)
    flying.until(lambda: autopilot.speed > 0.9).has_commander = False
    flying.run(0.56)
    assert is_zero(autopilot.setpoints[-1])
    flying.until(lambda: autopilot.mode == autopilot.HOLD, 1).run(0.5)
    count = len(autopilot.setpoints)
    assert hovers(flying)
    assert (len(autopilot.setpoints), autopilot.in_failsafe) == (count, False)

    where = list(autopilot.position)
    flying.restart_commander()
    flying.until(lambda: autopilot.mode == autopilot.FOLLOW, 3).run(2)
    assert math.dist(where, autopilot.position) < 0.1
    assert flying.fly("land").outcome == "done"


def test_losing_the_commander_ends_a_take_off_but_not_a_landing(connect, kind):
    rig = connect(kind()).ready()
    rig.start("takeoff", confirm=True)
    rig.until(lambda: rig.autopilot.armed).has_commander = False
    rig.until(lambda: not rig.autopilot.armed, 4)
    assert rig.autopilot.airborne_at < 0

    rig = connect(kind()).airborne()
    rig.start("land")
    rig.has_commander = False
    rig.until(lambda: not rig.autopilot.armed)
    assert rig.is_at(0, 0, 0)


def test_where_the_autopilot_will_not_hold_it_is_held_with_zeros(flying):
    autopilot = flying.autopilot
    autopilot.refused_modes, flying.has_commander = {autopilot.HOLD}, False
    flying.run(12)
    assert (autopilot.mode, autopilot.in_failsafe) == (autopilot.FOLLOW, False)
    assert is_zero(autopilot.setpoints[-1])
    assert len([text for text in flying.notices if "would not change to" in text]) == 1


def test_a_refused_landing_is_reported_and_the_drone_hovers(flying):
    flying.autopilot.refused_modes = {flying.autopilot.LAND}
    assert flying.fly("land").reason == "vehicle_refused"
    assert hovers(flying)


def test_a_stranger_on_cmd_vel_is_held_to_the_limits_and_nan_is_a_stop(flying):
    flying.has_commander = False
    flying.vehicle.command(Velocity(50, 0, 0, 50))
    flying.run(0.1)
    fast = flying.autopilot.setpoints[-1]
    assert (math.hypot(fast.vx, fast.vy), fast.yaw_rate) == pytest.approx((3, -math.radians(60)))
    flying.vehicle.command(Velocity(math.nan))
    flying.run(0.04)
    assert is_zero(flying.autopilot.setpoints[-1])


def test_a_velocity_alone_never_starts_the_motors(grounded):
    for _ in range(100):
        grounded.vehicle.command(Velocity(up=1))
        grounded.run(0.02)
    assert grounded.autopilot.commands == grounded.autopilot.setpoints == []


def test_nothing_sideways_is_sent_until_the_drone_is_clear_of_the_ground(grounded):
    grounded.has_commander, answer = False, grounded.vehicle.request("takeoff")
    for _ in range(300):
        grounded.vehicle.command(Velocity(forward=1, up=0.5))
        grounded.run(0.02)
        assert grounded.autopilot.height > 0.1 or not any(grounded.autopilot.setpoint[:2])
    assert answer.refusal == ""
    assert grounded.autopilot.speed > 0.9


def test_an_autopilot_that_ignores_velocities_is_a_timeout(flying):
    autopilot = flying.autopilot
    follow, autopilot.follow = autopilot.follow, lambda _: follow((0, 0, 0, 0))
    assert flying.fly("forward").reason == "timeout"


def test_it_disarms_only_once_the_autopilot_has_said_that_it_is_down(connect):
    rig = connect(Px4(COM_DISARM_LAND=1000.0)).airborne()
    rig.autopilot.sends = lambda message: message.get_type() != "EXTENDED_SYS_STATE"
    rig.start("land")
    rig.until(lambda: rig.autopilot.landed).run(3)
    assert rig.autopilot.armed
    rig.autopilot.sends = lambda _: True
    rig.until(lambda: not rig.autopilot.armed, 3)


def test_closing_leaves_the_autopilot_holding(flying, monkeypatch):
    def pass_time(seconds):
        flying.now += seconds
        flying.autopilot.tick(flying.now)

    flying.start(FAR)
    flying.run(2)
    monkeypatch.setattr("time.sleep", pass_time)
    flying.vehicle.close()
    assert flying.autopilot.mode == flying.autopilot.HOLD
