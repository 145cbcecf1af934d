import numpy as np
import pytest

from sayfly.errors import SayflyError
from sayfly.plan import Step


def shape(kind, **values):
    return Step.of("shape", kind=kind, speed_mps=2, **values)


@pytest.mark.parametrize(
    ("step", "spots"),
    [
        (shape("square", size_m=3), [(3, 0, 0), (3, -3, 0), (0, -3, 0)]),
        (shape("rectangle", size_m=4, width_m=2, then="left"), [(4, 0, 0), (4, 2, 0), (0, 2, 0)]),
        (shape("square", size_m=2, first="up", then="south"), [(0, 0, 2), (0, -2, 2), (0, -2, 0)]),
        (shape("triangle", size_m=4), [(4, 0, 0), (2, -3.464, 0)]),
        (shape("circle", radius_m=2), [(2, -2, 0), (0, -4, 0), (-2, -2, 0)]),
        (shape("figure_of_eight", radius_m=2), [(2, -2, 0), (-2, -2, 0), (2, 2, 0), (-2, 2, 0)]),
        (shape("spiral", radius_m=4, laps=2, rise_m=2), [(-1, 0, 0.5), (0, -2.5, 1.25), (4, 0, 2)]),
    ],
    ids=lambda value: value.get("kind") if isinstance(value, Step) else "",
)
def test_a_shape_passes_its_points_in_order_and_comes_back_with_the_heading_kept(rig, step, spots):
    path = rig.flight_of(step)
    gaps = np.linalg.norm(path[:, None, :3] - (0, 0, 1.5) - spots, axis=2)
    assert gaps.min(axis=0).max() < 0.2
    assert (np.diff(gaps.argmin(axis=0)) > 0).all()
    assert (rig.is_at(0, 0, 1.5), np.abs(path[:, 3]).max() < 0.03) == (True, True)


@pytest.mark.parametrize(
    ("nose", "yaw_deg"),
    [
        ({"nose": "along"}, -90),
        ({"nose": "inward"}, 180),
        ({"nose": "outward"}, 0),
        ({"heading_deg": 0}, 90),
    ],
)
@pytest.mark.parametrize("step", [shape("square", size_m=3), shape("circle", radius_m=1.5)])
def test_the_nose_points_where_it_is_told(rig, step, nose, yaw_deg):
    path = rig.flight_of(step.changed(**nose))
    spot = (step.get("size_m", 1.5), -1.5)
    yaw = path[np.linalg.norm(path[:, :2] - spot, axis=1).argmin(), 3]
    assert abs(np.degrees(np.angle(np.exp(1j * (yaw - np.radians(yaw_deg)))))) < 6


def test_a_size_that_the_shape_would_ignore_is_refused():
    with pytest.raises(SayflyError, match="takes radius_m, and no size_m"):
        Step.from_dict({"action": "shape", "kind": "circle", "size_m": 3})
