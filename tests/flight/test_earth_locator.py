import math
import random
from dataclasses import replace

import numpy as np
import pytest

from sayfly.flight.earth_locator import EarthLocator
from sayfly.geometry import length
from sayfly.plan import Step
from sayfly.world.earth import EarthFrame, Fix
from tests.support.simulation import Rig

ORIGIN = Fix(47.3977, 8.5456, 488)
EARTH = EarthFrame(ORIGIN, (0, 0, 0), math.pi / 2)


def error_m(rig):
    return length(rig.pilot.drone.atlas.earth.position_of(ORIGIN))


def test_noise_averages_out_and_a_stray_fix_is_ignored():
    rig, chance = Rig(), random.Random(1)
    locator = EarthLocator(rig.pilot.drone)
    for _ in range(100):
        rig.run(0.1)
        locator.observe(EARTH.fix_at(np.array([chance.gauss(0, 1) for _ in "xyz"])), rig.now)
    locator.observe(replace(ORIGIN, latitude_deg=48), rig.now)
    assert error_m(rig) < 0.3


def test_a_late_fix_is_paired_with_where_the_drone_then_was():
    rig = Rig().airborne()
    rig.start(Step("forward", distance_m=9, speed_mps=2))
    rig.run(3)
    EarthLocator(rig.pilot.drone).observe(EARTH.fix_at(rig.track[-21].position), rig.now, 0.4)
    assert error_m(rig) < 0.1


@pytest.mark.parametrize(
    ("fix", "doubts"),
    [
        (replace(ORIGIN, latitude_deg=math.nan), {}),
        (replace(ORIGIN, altitude_m=math.nan), {}),
        (replace(ORIGIN, longitude_deg=200), {}),
        (Fix(0, 0, 0), {}),
        (ORIGIN, {"lag_s": 3}),
        (ORIGIN, {"error_m": 20}),
        (ORIGIN, {"error_m": math.nan}),
    ],
)
def test_a_bad_fix_is_no_fix(fix, doubts):
    rig = Rig()
    EarthLocator(rig.pilot.drone).observe(fix, rig.now, **doubts)
    assert rig.pilot.drone.atlas.earth is None


@pytest.mark.parametrize(("jump_m", "seconds"), [(0, 5.1), (3, 0.5)])
def test_the_fix_is_lost_to_silence_or_to_a_jump_of_the_odometry(jump_m, seconds):
    rig = Rig()
    locator = EarthLocator(rig.pilot.drone)
    locator.observe(ORIGIN, rig.now)
    assert error_m(rig) < 0.01
    rig.odometry = lambda pose: replace(pose, x=pose.x + jump_m)
    rig.run(seconds)
    locator.keep(rig.now)
    assert rig.pilot.drone.atlas.earth is None
