import math

import pytest

from sayfly.geometry import Velocity
from sayfly.settings import load_settings
from sayfly.vehicles.sim import SimVehicle


class Flight:
    def __init__(self, **overrides):
        self.vehicle, self.now = (
            SimVehicle(load_settings(overrides={f"sim.{k}": v for k, v in overrides.items()}).sim),
            0,
        )
        self.run(2, Velocity(up=1))

    def run(self, seconds, velocity=None):
        for _ in range(round(seconds * 50)):
            self.now += 0.02
            if velocity:
                self.vehicle.command(velocity)
            telemetry = self.vehicle.update(self.now)
        return telemetry


def test_its_velocity_lags_the_command():
    assert Flight(wind_mps=0, lag_s=0.5).run(0.5, Velocity(forward=1)).motion.velocity[
        0
    ] == pytest.approx(1 - 1 / math.e, abs=0.02)


@pytest.mark.parametrize("silence", [None, Velocity(forward=math.nan)])
def test_it_zeroes_its_velocity_when_commands_cease(silence):
    flight = Flight(lag_s=0.02)
    flight.run(1, Velocity(forward=1))
    assert flight.run(0.44, silence).motion.velocity[0] > 0.9
    assert abs(flight.run(0.2, silence).motion.velocity[0]) < 0.01


def test_wind_pushes_it_downwind():
    pose = Flight(wind_mps=4, wind_from_deg=0).run(10, Velocity()).motion.pose
    assert pose.y < -1
    assert abs(pose.x) < 0.01


def test_an_empty_battery_brings_it_down():
    flight = Flight(battery_minutes=0.1)
    telemetry = flight.run(20, Velocity(up=0.2))
    assert (telemetry.battery, telemetry.landed, telemetry.armed) == (0, True, False)
    assert flight.vehicle.request("takeoff") == "the battery is empty"
