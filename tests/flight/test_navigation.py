import math

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from sayfly.flight.leg import Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import RefusalError
from sayfly.geometry import Pose
from sayfly.plan import Step
from sayfly.settings import load_settings
from sayfly.world.atlas import Atlas, Box, Place
from tests.support.simulation import Rig

WALL = Box("wall", (3, -2, 0), (3.3, 2, 6))
CRATE = Box("crate", (7, -0.5, 0), (8, 0.5, 1))
HOME = Pose()


def atlas_of(*boxes):
    return Atlas({box.name: box for box in boxes})


def gap(pose, box):
    return math.dist(pose.position, np.clip(pose.position, box.low, box.high))


def goto(name):
    return Step("goto", place=name)


@pytest.fixture
def rig():
    return Rig(atlas=atlas_of(WALL, CRATE)).airborne()


def test_a_flight_goes_around_what_is_in_the_way_and_ends_facing_the_object(rig):
    assert rig.fly(goto("crate")).outcome == "done"
    assert rig.is_at(6, 0, 1.5, 0)
    assert min(gap(pose, WALL) for pose in rig.track) > 0.4
    assert rig.fly("return_home").outcome == "done"
    assert min(gap(pose, WALL) for pose in rig.track) > 0.4
    assert rig.is_at(0, 0, 1.5, 0)


def test_it_goes_over_a_wall_that_reaches_the_fence_and_refuses_one_that_reaches_the_ceiling():
    low, high = (Box("wall", (3, -40, 0), (3.3, 40, top)) for top in (2.5, 25))
    rig = Rig(atlas=atlas_of(low, CRATE)).airborne()
    assert rig.fly(goto("crate")).outcome == "done"
    assert min(gap(pose, low) for pose in rig.track) > 0.4
    assert Rig(atlas=atlas_of(high, CRATE)).airborne().fly(goto("crate")).reason == "no_route"


def test_a_plain_move_that_would_hit_an_object_is_refused_whole(rig):
    finished = rig.fly("up", Step("forward", distance_m=5))
    assert (finished.outcome, finished.reason) == ("refused", "obstacle")
    assert "too near the wall" in finished.reply
    assert rig.is_at(0, 0, 1.5)


def test_an_open_move_ends_short_of_an_object(rig):
    assert rig.fly(Step("forward", extent="open")).outcome == "done"
    assert rig.is_at(2.5, 0, 1.5)


def test_an_object_that_appears_ends_a_plain_move_and_bends_a_route():
    for step, outcome in ((Step("forward", distance_m=6), "failed"), (goto("crate"), "done")):
        rig = Rig(atlas=atlas_of(CRATE)).airborne()
        id = rig.start(step)
        rig.run(1)
        rig.pilot.observe_objects(atlas_of(CRATE, WALL).boxes, rig.now)
        assert rig.finish(id).outcome == outcome
        rig.run(2)
        assert min(gap(pose, WALL) for pose in rig.track) > 0.4


def test_a_flight_follows_an_object_that_is_moved_and_fails_if_it_is_removed(rig):
    id = rig.start(goto("crate"))
    rig.run(1)
    rig.pilot.observe_objects({"crate": Box("crate", (-6, -0.5, 0), (-5, 0.5, 1))}, rig.now)
    assert rig.finish(id).outcome == "done"
    assert rig.pose.x == pytest.approx(-4, abs=0.06)
    rig.fly("return_home")
    id = rig.start(goto("crate"))
    rig.pilot.observe_objects({}, rig.now)
    assert rig.finish(id).reason == "no_place"


def test_a_drone_that_is_too_near_an_object_may_leave_but_not_close_in():
    rig = Rig(atlas=atlas_of(Box("wall", (0.2, -2, 0), (0.5, 2, 6)))).airborne()
    assert rig.fly(Step("forward", distance_m=0.1)).reason == "obstacle"
    assert rig.fly("backward").outcome == "done"


def test_landing_on_an_object_asks_first_but_a_failsafe_does_not():
    rig = Rig(atlas=atlas_of(Box("table", (1, -1, 0), (3, 1, 0.7)))).airborne()
    rig.fly(Step("forward", distance_m=2))
    assert rig.fly("land").reason == "object_below"
    rig.battery = 0.05
    rig.run(10)
    assert not rig.pilot.drone.airborne
    assert rig.pose.z == pytest.approx(0.7, abs=0.03)


def test_a_spot_that_is_marked_in_a_plan_can_be_returned_to_in_it(rig):
    steps = ("left", Step("mark", place="gate"), "turn_left", "forward", "up", goto("the Gate"))
    assert rig.fly(*steps).outcome == "done"
    assert rig.is_at(0, 1, 1.5, 0)
    assert rig.fly(Step("mark", place="wall")).reason == "name_taken"


def test_a_place_outside_the_fence_is_refused():
    rig = Rig(atlas=Atlas({}, (Place("far", Pose(50, 0, 2)),))).airborne()
    assert rig.fly(goto("far")).reason == "fence"


boxes = st.builds(
    lambda x, y, sizes: ((x, y, 0), (x + sizes[0], y + sizes[1], sizes[2])),
    *[st.floats(-9, 9)] * 2,
    st.tuples(*[st.floats(0.1, 6)] * 3),
)
PLANNER = Planner(load_settings())


@given(st.lists(boxes, min_size=1, max_size=8))
def test_every_route_keeps_its_clearance_and_ends_at_the_stand_off(corners):
    things = [Box(f"box {index}", *pair) for index, pair in enumerate(corners)]
    start = Pose(-12, 0, 1.5)
    try:
        leg = PLANNER.leg(goto("box 0"), Situation(start, True, HOME, 1, atlas_of(*things)))
    except RefusalError:
        assume(False)
    path = [pose.position for pose in (start, *leg.via, leg.end.pose)]
    points = np.linspace(path[:-1], path[1:], 200).reshape(-1, 3)
    for box in things:
        assert np.linalg.norm(points - np.clip(points, box.low, box.high), axis=1).min() > 0.399
    end = leg.end.pose
    assert gap(Pose(end.x, end.y, 0), things[0]) == pytest.approx(1)
