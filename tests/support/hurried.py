"""The embedded drone on a clock of its own, which runs as fast as the commander answers."""

import math
import os
from pathlib import Path

from sayfly.extending import VehicleType
from sayfly.registry.vehicle import vehicle_type


class Hurried:
    """It takes one step for each velocity, so a busy machine only slows the flight.

    While no velocity comes, as on the ground, its clock keeps to real time.
    """

    period_s = 0.002
    keeps_time = True

    def __init__(self, setup):
        self._drone = drone = vehicle_type("sim").open(setup)
        self.looks, self.expose = drone.looks, drone.expose
        self.request, self.close = drone.request, drone.close
        self._time, self._due = 1.0, -math.inf

    def command(self, velocity):
        self._drone.command(velocity)
        self._due = -math.inf

    def update(self, now):
        if now < self._due:
            return None
        self._due = now + self._drone.period_s
        self._time += self._drone.period_s
        return self._drone.update(self._time)


HURRIED = VehicleType(name="hurried", is_real=False, open=Hurried, keeps_time=True)


def environment_with_hurried(folder):
    """One in which `--vehicle hurried` is installed, by an entry point written into `folder`."""
    record = folder / "hurried-1.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Name: hurried\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[sayfly.vehicles]\nhurried = hurried:HURRIED\n")
    (folder / "hurried.py").symlink_to(Path(__file__))
    paths = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}
