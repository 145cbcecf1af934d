import numpy as np
import pytest

from sayfly.plan import Step


def by(relation, metres=None, place="shed"):
    return Step.of("goto", place=place, relation=relation, distance_m=metres)


def gaps(path, box):
    return np.linalg.norm(path[:, :3] - np.clip(path[:, :3], box.low, box.high), axis=1)


@pytest.mark.parametrize(
    ("step", "end"),
    [
        (by("above"), (8, 0, 3.5, 0)),
        (by("above", 3), (8, 0, 5.5, 0)),
        (by("front", 4), (3, 0, 1.5, 0)),
        (by("beside"), (6, 0, 1.5, 0)),
        (by("behind"), (10, 0, 1.5, 180)),
        (by("left", 2), (8, 3, 1.5, -90)),
        (by("right"), (8, -2, 1.5, 90)),
        (by("north"), (8, 2, 1.5, -90)),
        (by("away", 2), (-2, 0, 1.5, 0)),
        (by("pass_left"), (10, 2, 1.5, 0)),
        (by("above", 2, "gate"), (-4, 0, 3.5, 0)),
    ],
)
def test_a_goal_by_an_object_is_measured_from_its_surface(rig, step, end):
    path = rig.flight_of(Step("set_speed", speed_mps=2), step)
    assert rig.is_at(*end)
    assert gaps(path, rig.pilot.drone.atlas.boxes["shed"]).min() > 0.4


def test_left_is_as_seen_from_where_the_step_starts(rig):
    rig.fly(Step("set_speed", speed_mps=3), by("behind"), by("left"))
    assert rig.is_at(8, -2, 1.5, 90)


def test_a_keep_out_holds_for_the_steps_before_it_too_and_for_that_plan_alone(rig):
    past = Step.of("goto_point", x_m=1, y_m=9, speed_mps=2)
    post = rig.pilot.drone.atlas.boxes["post"]
    assert gaps(rig.flight_of(past, Step("avoid", place="post", distance_m=2)), post).min() > 2
    assert gaps(rig.flight_of(Step("return_home")), post).min() < 1
    refused = rig.fly(Step("avoid", place="post", distance_m=3), Step("left", distance_m=4))
    assert refused.reason == "obstacle"
    assert rig.fly(Step("avoid", place="post")).reason == "nothing_to_avoid"


def test_retracing_goes_back_by_every_corner_even_after_a_stop(rig):
    rig.fly(Step("set_speed", speed_mps=2), Step("right", 3), "turn_left")
    rig.start(Step("left", 9))
    rig.run(2)
    rig.fly("stop")
    path = rig.flight_of(Step("retrace"))
    assert np.linalg.norm(path[:, :2] - (0, -3), axis=1).min() < 0.2
    assert rig.is_at(0, 0, 1.5, 90)
    assert rig.fly("retrace").reason == "no_trail"


def test_each_photo_from_all_sides_faces_the_object(rig):
    rig.flight_of(Step.of("photograph", place="shed", sides=4, speed_mps=2))
    spots = [(5, 0, 0), (8, 3, -90), (11, 0, 180), (8, -3, 90)]
    for photo, (x, y, yaw) in zip(rig.photos, spots, strict=True):
        rig.pose = photo
        assert rig.is_at(x, y, 1.5, yaw)


def test_a_single_photo_is_taken_from_here_after_facing_the_thing(rig):
    rig.flight_of(Step("photograph", place="post"))
    (rig.pose,) = rig.photos
    assert rig.is_at(0, 0, 1.5, 90)
