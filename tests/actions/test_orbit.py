import numpy as np
import pytest

from sayfly.plan import Step
from tests.support.jobs import orbit_errors

ORBIT = Step.of("orbit", place="shed", radius_m=4, speed_mps=2)


@pytest.mark.parametrize("lag", [0.1, 0.25, 0.5])
def test_an_orbit_keeps_its_radius_and_its_nose_at_a_steady_speed(yard, lag):
    rig = yard(sim__lag_s=lag)
    errors = orbit_errors(rig.flight_of(ORBIT), (8, 0), 4, period_s=0.02)
    assert errors.radius_m < 0.15
    assert errors.nose_deg < 5
    assert (errors.degrees, errors.slowest_mps > 1.7) == (pytest.approx(-360, abs=2), True)
    assert rig.is_at(4, 0, 1.5)


def test_half_way_round_anticlockwise(rig):
    path = rig.flight_of(ORBIT.changed(laps=0.5, direction="anticlockwise"))
    assert (path[:, 1].min() < -3.9, path[:, 1].max() < 0.1) == (True, True)
    assert rig.is_at(12, 0, 1.5, 180)


@pytest.mark.parametrize(("radius", "reason"), [(1.5, "obstacle"), (10, "obstacle"), (23, "fence")])
def test_the_whole_circle_is_checked_before_it_starts(rig, radius, reason):
    finished = rig.fly(ORBIT.changed(radius_m=radius), confirm=True)
    assert (finished.outcome, finished.reason) == ("refused", reason)


@pytest.mark.parametrize("seconds", [7, 7.5, 8, 8.5, 9])
def test_a_stop_on_a_circle_that_grazes_the_fence_ends_inside_it(yard, seconds):
    rig = yard(fence__shape="box", fence__y_max_m=4.1, sim__lag_s=0.5, sim__wind_mps=0)
    rig.start(ORBIT.changed(speed_mps=3))
    rig.run(seconds)
    rig.fly("stop")
    assert np.max([pose.y for pose in rig.track]) < 4.2


def test_an_object_that_appears_on_the_circle_ends_it(rig):
    plan = rig.start(ORBIT)
    rig.run(5)
    boxes = rig.pilot.drone.atlas.boxes
    van = boxes["shed"].around("van", (8, -4, 1), (1, 1, 2))
    rig.pilot.observe_objects({**boxes, "van": van}, rig.now)
    assert (rig.finish(plan).reason, rig.pose.y > -1) == ("obstacle", True)
