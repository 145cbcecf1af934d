import math

import numpy as np
import pytest

from sayfly.geometry import length
from sayfly.world.earth import EarthFrame, Fix

ZURICH = Fix(47.3977, 8.5456, 0)


@pytest.mark.parametrize(
    ("north_yaw", "expected"), [(math.pi / 2, (85.49, 131.18, 8)), (0, (121.18, -55.49, 8))]
)
def test_a_thousandth_of_a_degree_has_its_known_length_wherever_north_is(north_yaw, expected):
    earth, there = EarthFrame(ZURICH, (10, 20, 3), north_yaw), Fix(47.3987, 8.5466, 5)
    assert earth.position_of(there) == pytest.approx(expected, abs=0.01)
    assert vars(earth.fix_at(np.array(expected))) == pytest.approx(vars(there), abs=2e-7)


def test_the_date_line_is_near_and_the_far_side_of_the_earth_is_not():
    earth = EarthFrame(Fix(0, 179.99999, 0), (0, 0, 0), math.pi / 2)
    assert earth.position_of(Fix(0, -179.99999, 0)) == pytest.approx((2.23, 0, 0), abs=0.01)
    assert length(earth.position_of(Fix(0, -0.00001, 0))) > 1e7
