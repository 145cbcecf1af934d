import math

import numpy as np
import pytest

from sayfly.plan import Step


def test_two_moves_start_and_end_together(rig):
    both = Step.of("together", Step("backward", distance_m=4), Step("up", distance_m=2))
    x, _, z, _ = rig.flight_of(both).T
    assert rig.is_at(-4, 0, 3.5)
    assert np.abs(z - 1.5 + x / 2).max() < 0.06


def test_a_turn_is_spread_over_the_move(rig):
    x, y, _, yaw = rig.flight_of(Step.of("together", Step("forward", 4), Step("turn_left"))).T
    assert rig.is_at(4, 0, 1.5, 90)
    assert (np.abs(y).max() < 0.1, np.abs(np.degrees(yaw) - 90 * x / 4).max() < 5) == (True, True)


def test_one_distance_is_the_length_of_the_diagonal(rig):
    rig.fly(Step.of("together", Step("forward"), Step("left"), distance_m=3 * math.sqrt(2)))
    assert rig.is_at(3, 3, 1.5)


def test_only_the_sum_must_be_clear(rig):
    over_the_shed = Step.of("together", Step("forward", 8), Step("up", 5))
    assert rig.fly(over_the_shed).outcome == "done"


@pytest.mark.parametrize(
    "other", [Step("backward"), Step("land"), Step.of("orbit", place="post"), Step("wait")]
)
def test_what_cannot_be_one_line_is_refused(rig, other):
    assert rig.fly(Step.of("together", Step("forward"), other)).reason == "cannot_combine"


def test_photos_are_taken_at_each_interval_with_no_halt(rig):
    rig.flight_of(Step.of("together", Step("backward", 9), Step("photo"), every_m=3))
    assert [pose.x for pose in rig.photos] == pytest.approx([0, -3, -6, -9], abs=0.1)
    rig.photos.clear()
    rig.flight_of(Step.of("together", Step("wait", duration_s=5), Step("photo"), every_s=2))
    assert len(rig.photos) == 3
