import math

import pytest

from sayfly.plan import Step
from sayfly.world.atlas import Box
from tests.support.jobs import walk

FOLLOW = Step("follow", place="person", distance_m=3)


@pytest.fixture
def following(rig):
    walk(rig, lambda t: (0, -3.2), 0.2)
    rig.fly(Step("look_at", place="person"))
    rig.plan = rig.start(FOLLOW, confirm=True)
    return rig


@pytest.mark.parametrize("hz", [5, 10])
@pytest.mark.parametrize(
    "spot_at",
    [
        lambda t: (0, -3.2 - t),
        lambda t: (-6 + 6 * math.cos(t / 6), -3.2 - 6 * math.sin(t / 6)),
        lambda t: (0, -3.2 - min(t, 8)),
    ],
    ids=["straight", "curved", "halting"],
)
def test_a_walker_is_followed_at_the_distance(following, spot_at, hz):
    gaps = walk(following, spot_at, 18, hz)
    assert following.plan not in following.finished
    assert max(abs(gap - 3) for gap in gaps[2 * hz :]) < 0.5
    x, y = spot_at(18)
    sight = math.atan2(y - following.pose.y, x - following.pose.x)
    assert abs(math.remainder(sight - following.pose.yaw, math.tau)) < math.radians(12)


def test_it_hovers_and_says_so_when_the_reports_cease(following):
    walk(following, lambda t: (0, -3.2 - t), 5)
    finished = following.finish(following.plan)
    following.run(5)
    assert finished.reply.endswith("I have lost the person. Hovering.")
    assert following.pose.y > -6.5


def test_it_hovers_and_says_so_at_the_fence(following):
    walk(following, lambda t: (0, -3.2 - 1.5 * t), 26)
    assert following.finished[following.plan].reason == "follow_at_fence"
    assert 29.5 < max(-pose.y for pose in following.track) < 30.05


def test_it_does_not_follow_through_an_object(following):
    boxes = following.pilot.drone.atlas.boxes
    wall = Box("wall", (-3, -6.2, 0), (3, -6, 3))
    following.pilot.observe_objects({**boxes, "wall": wall}, following.now)
    walk(following, lambda t: (0, -3.2 - t), 12)
    assert following.finished[following.plan].reason == "obstacle"
    assert following.pose.y > -5.65
