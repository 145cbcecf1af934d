"""The stand-ins, as a client that owes nothing to Sayfly sees them."""

import math
import time
from contextlib import contextmanager

import pytest
from mavsdk import ComponentType, Configuration, Mavsdk
from mavsdk.plugins.action.action import Action, ActionError
from mavsdk.plugins.offboard.offboard import Offboard, OffboardError, VelocityBodyYawspeed
from mavsdk.plugins.param.param import Param
from mavsdk.plugins.telemetry.telemetry import Telemetry

from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4
from tests.support.autopilots.stand_in import GROUND, in_real_time
from tests.support.autopilots.wires import Udp


def until(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    raise AssertionError("timed out")


@contextmanager
def mavsdk_on(autopilot):
    configuration = Configuration.create_with_component_type(ComponentType.GROUND_STATION)
    with in_real_time(autopilot), Mavsdk(configuration) as sdk:
        sdk.add_any_connection(autopilot.wire.url)
        system = sdk.first_autopilot(60)
        telemetry = Telemetry(system)
        telemetry.set_rate_position_velocity_ned(20)
        telemetry.set_rate_landed_state(10)
        yield system, telemetry, Action(system), Offboard(system)


def flies_where_the_nose_points(telemetry, offboard):
    offboard.set_velocity_body(VelocityBodyYawspeed(2, 0, 0, 0))
    until(lambda: telemetry.position_velocity_ned().position.north_m > GROUND[0] + 1)
    position = telemetry.position_velocity_ned().position
    bearing = math.atan2(position.east_m - GROUND[1], position.north_m - GROUND[0])
    return math.degrees(bearing) == pytest.approx(30, abs=1)


def test_px4():
    px4 = Px4(Udp(calls=True))
    with mavsdk_on(px4) as (system, telemetry, action, offboard):
        assert system.autopilot_type().name == "PX4"
        assert Param(system).get_param_int("COM_RC_OVERRIDE") == 1
        assert Param(system).get_param_float("COM_OF_LOSS_T") == 1

        texts = []
        telemetry.subscribe_status_text(lambda text, *_: texts.append(text.text))
        until(lambda: px4.ground_station_at > 0)
        px4.prearm_failure = "a reason that is too long for one chunk of text"
        with pytest.raises(ActionError):
            action.arm()
        until(lambda: any(px4.prearm_failure in text for text in texts))
        px4.prearm_failure = ""
        action.arm()

        offboard.set_velocity_body(VelocityBodyYawspeed(0, 0, -1, 0))
        until(lambda: px4.setpoints and px4.now - px4._stream_began_at > 1.1)
        offboard.start()
        until(lambda: telemetry.flight_mode().name == "OFFBOARD")
        until(lambda: telemetry.landed_state().name == "IN_AIR" and px4.height > 0.3)
        assert flies_where_the_nose_points(telemetry, offboard)

        px4.hears = lambda message: not message.get_type().startswith("SET_POSITION")
        until(lambda: telemetry.flight_mode().name == "POSCTL")
        with pytest.raises(OffboardError):
            offboard.start()
        action.land()
        until(lambda: telemetry.landed_state().name == "ON_GROUND")
        assert telemetry.battery().remaining_percent == 87


def test_arducopter():
    copter = ArduCopter(Udp(calls=True))
    with mavsdk_on(copter) as (system, telemetry, action, offboard):
        assert system.autopilot_type().name == "ARDUPILOT"
        assert Param(system).get_param_int("FS_OPTIONS") == 16
        with pytest.raises(ActionError):
            action.takeoff()
        action.arm()
        action.set_takeoff_altitude(1)
        action.takeoff()
        until(lambda: telemetry.landed_state().name == "IN_AIR" and copter.height > 0.7)
        assert copter.mode == ArduCopter.FOLLOW
        assert flies_where_the_nose_points(telemetry, offboard)
        action.land()
        until(lambda: not telemetry.armed())
        assert copter.height == 0
