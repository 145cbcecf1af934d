import math
from itertools import pairwise

from sayfly.geometry import Pose, wrap
from sayfly.preview.trace import Trace


def test_a_tick_that_covers_more_than_a_gap_is_divided():
    trace = Trace(Pose(yaw=3))
    trace.add(0.02, Pose(0.5, yaw=-3))
    trace.add(0.04, end := Pose(0.51, yaw=-3))
    assert (trace.poses()[-1], trace.length_m) == ((0.04, end), 0.51)
    for (_, a), (_, b) in pairwise(trace.poses()):
        assert a.distance_to(b) <= 0.2
        assert 0 <= wrap(b.yaw - a.yaw) <= math.radians(5)
