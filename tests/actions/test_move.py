import math

import numpy as np
import pytest

from sayfly.plan import Step


@pytest.mark.parametrize(
    ("step", "end"),
    [
        (Step.of("move", distance_m=4, bearing_deg=30), (2, 3.464, 1.5)),
        (Step.of("move", distance_m=2 * math.sqrt(2), heading_deg=315), (-2, 2, 1.5)),
        (Step.of("move", distance_m=4, slope_deg=30), (0, 3.464, 3.5)),
        (Step.of("right", distance_m=2, frame="world"), (2, 0, 1.5)),
        (Step.of("backward", distance_m=2, frame="world"), (0, -2, 1.5)),
        (Step.of("goto_point", x_m=3, y_m=-2, z_m=4), (3, -2, 4)),
        (Step.of("goto_point", y_m=-2), (0, -2, 1.5)),
    ],
)
def test_a_line_ends_where_it_says_with_the_heading_kept_and_can_be_undone(rig, step, end):
    rig.fly("turn_left")
    path = rig.flight_of(step)[:, :3] - (0, 0, 1.5)
    assert rig.is_at(*end, 90)
    line = np.subtract(end, (0, 0, 1.5))
    assert np.linalg.norm(np.cross(path, line / np.linalg.norm(line)), axis=1).max() < 0.08
    if step.action != "goto_point":
        rig.fly(*rig.conversation.memory_for("", rig.now).undoes[-1])
        assert rig.is_at(0, 0, 1.5, 90)


def test_in_world_axes_forward_is_north_and_so_is_a_bit_more(rig):
    rig.fly(Step.of("forward", distance_m=2, frame="world"))
    assert rig.is_at(0, 2, 1.5)
    assert rig.conversation.memory_for("", rig.now).last_move.action == "north"


@pytest.mark.parametrize(
    ("step", "degrees"),
    [
        (Step.of("face", heading_deg=180, side="left"), 270),
        (Step.of("face", heading_deg=0, side="right"), -270),
        (Step.of("face", heading_deg=90, side="right"), 0),
        (Step.of("turn_around", side="right"), -180),
        (Step.of("look_at", place="post"), 90),
    ],
)
def test_a_turn_goes_the_stated_way_round(rig, step, degrees):
    rig.fly(step)
    assert math.degrees(rig.pilot.drone.odometry.pose.yaw) == pytest.approx(degrees, abs=1.5)


def test_the_nose_stays_on_an_object_through_later_orders_until_a_turn(rig):
    rig.fly(Step.of("look_at", place="post", keep=True))
    x, y, _, yaw = rig.flight_of(
        Step("east", distance_m=5, speed_mps=2), Step("goto", place="gate")
    ).T
    assert np.degrees(np.abs(np.arctan2(6 - y, -x) - yaw)).max() < 5
    assert "That ends my facing the post." in rig.fly(Step("face", heading_deg=90), "left").reply
    assert rig.is_at(-4, 1, 1.5, 0)
