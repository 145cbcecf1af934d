"""How exactly jobs are flown at 2 m/s, on the embedded drone or in Gazebo.

    python -m benchmarks.jobs [--vehicle sim | gazebo]

It uses the real flight code with no ROS. Gazebo runs in real time, for about three minutes.
"""

import argparse
import math
import time

from sayfly.geometry import Pose
from sayfly.plan import PAUSE, Step
from sayfly.settings import load_settings
from sayfly.vehicles.gazebo.quadcopter import GazeboVehicle
from sayfly.world.atlas import Atlas, Place
from sayfly.world.description import World
from tests.support.jobs import orbit_errors, walk, widest_gap
from tests.support.odometry import TICK
from tests.support.simulation import Rig

START = Step.of("goto_point", x_m=0, y_m=0, z_m=1.5, heading_deg=90)
PATROL = Step.of("repeat", Step("forward", 4), Step("turn_left", angle_deg=60), times=2)


class InStep:
    """Gazebo, as a vehicle whose update waits for the simulator's clock."""

    def __init__(self):
        self._gazebo = GazeboVehicle(
            load_settings(overrides={"gazebo.camera": False}), World(), False
        )
        self.command, self.request = self._gazebo.command, self._gazebo.request
        self.close, self._offset, self._latest = self._gazebo.close, None, None

    def update(self, now):
        while True:
            self._latest = self._gazebo.update(now) or self._latest
            if self._latest:
                self._offset = self._offset or self._latest.motion.time - now
                if self._latest.motion.time >= now + self._offset - TICK / 2:
                    return self._latest
            time.sleep(0.001)


def measure(rig):
    rig.flight_of(Step("takeoff"), Step("set_speed", speed_mps=2))
    orbit = Step.of("orbit", place="mast", radius_m=4)
    errors = orbit_errors(rig.flight_of(orbit), (6, 0), 4, TICK)
    print(
        f"Orbit of 4 m: radius off by {errors.radius_m:.2f} m, nose by {errors.nose_deg:.1f} "
        f"degrees; slowest {errors.slowest_mps:.2f} m/s"
    )

    rig.flight_of(START)
    path = rig.flight_of(Step.of("survey", length_m=6, width_m=5.5, spacing_m=2))
    print(f"Survey with lanes 2 m apart: widest gap {widest_gap(path, (0, 6), (-5.5, 0)):.2f} m")

    rig.flight_of(START, PATROL)
    unbroken = rig.pose
    rig.flight_of(START)
    rig.start(PATROL)
    for _ in range(2):
        rig.run(2.5)
        rig.fly(PAUSE)
        resumed = rig.start("resume")
    rig.finish(resumed)
    print(f"Paused twice and resumed: {rig.pose.distance_to(unbroken):.2f} m from the unbroken end")

    rig.flight_of(START)
    walk(rig, lambda t: (3.2, 0), 0.2)
    rig.start(Step("follow", place="person", distance_m=3), confirm=True)
    gaps = walk(rig, lambda t: (3.2 + 6 * math.sin(t / 6), 6 - 6 * math.cos(t / 6)), 20)
    first, later = (max(abs(gap - 3) for gap in part) for part in (gaps[:20], gaps[20:]))
    print(f"Following at 1 m/s: off by {later:.2f} m, and by {first:.2f} m as the walker sets off")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vehicle", choices=("sim", "gazebo"), default="sim")
    vehicle = parser.parse_args().vehicle
    rig = Rig(atlas=Atlas({}, (Place("mast", Pose(6, 0, 1.5)),)))
    if vehicle == "gazebo":
        rig.vehicle = InStep()
    try:
        measure(rig)
    finally:
        rig.vehicle.close()


if __name__ == "__main__":
    main()
