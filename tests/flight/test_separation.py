import math

import numpy as np
import pytest

from sayfly.flight.traffic import Sighting
from sayfly.geometry import Pose
from sayfly.plan import Step
from sayfly.world.atlas import Place
from tests.support.fleet import Pair
from tests.support.simulation import Rig

APART_M = 1.4
HOLDING, CLEAR = "Holding: bravo is in the way.", "The way is clear."
BLOCKED = "drone_in_the_way"


def forward(distance_m, speed_mps=1):
    return Step("forward", distance_m=distance_m, speed_mps=speed_mps)


@pytest.mark.parametrize(("y", "yaw_deg", "x"), [(0, 180, 12), (-6, 90, 6)])
def test_two_that_meet_at_speed_both_hold_and_then_give_up(x, y, yaw_deg):
    pair = Pair(x, y, yaw_deg, fleet__hold_timeout_s=2, sim__wind_mps=0).airborne()
    assert pair.fly([forward(12, 3)], [forward(12, 3)]) == [BLOCKED, BLOCKED]
    assert APART_M < pair.nearest_m < 2
    assert pair.alpha.replies.count(HOLDING) == 1
    assert "Holding: alpha is in the way." in pair.bravo.replies


@pytest.mark.parametrize("gust", [(0, 0, 0), (0.4, 0.2, 0), (-0.3, 0, 0)])
def test_it_holds_for_longer_than_a_stall_and_goes_on_when_the_way_is_clear(gust):
    pair = Pair(4, 0).airborne()
    pair.alpha.gust = np.array(gust)
    order = pair.alpha.start(forward(7))
    pair.run(14)
    assert order not in pair.alpha.finished
    assert "holding" in pair.alpha.troubles()
    pair.fly(bravos=[Step("left", distance_m=3)])
    pair.run(9)
    assert pair.alpha.replies[-3:] == [HOLDING, CLEAR, "Done."]
    assert pair.alpha.is_at(7, 0, 1.5)
    assert pair.nearest_m > APART_M - (0.2 if any(gust) else 0)


def test_an_orbit_holds_on_its_circle_and_then_finishes_it():
    pair = Pair(8, 0).airborne()
    drone = pair.alpha.pilot.drone
    drone.atlas = drone.atlas.with_place(Place("mast", Pose(4, 0, 1.5)))
    order = pair.alpha.start(Step.of("orbit", place="mast", radius_m=4, speed_mps=2))
    pair.run(15)
    assert pair.alpha.replies[-1] == HOLDING
    pair.fly(bravos=[forward(3)])
    pair.run(10)
    assert pair.alpha.finished[order].outcome == "done"
    assert max(abs(math.hypot(p.x - 4, p.y) - 4) for p in pair.alpha.track) < 0.2
    assert pair.nearest_m > APART_M


def test_a_stop_ends_a_hold_for_good():
    pair = Pair(3, 0).airborne()
    pair.alpha.start(forward(7))
    pair.run(5)
    assert HOLDING in pair.alpha.replies
    assert pair.fly(["stop"], [Step("left", distance_m=3)])[1] == "ok"
    assert pair.alpha.pose.x < 1.7
    assert pair.alpha.troubles() == []


@pytest.mark.parametrize(
    ("y", "step"),
    [(2, forward(9, 3)), (1, Step("right", distance_m=3)), (1, Step("turn_left", angle_deg=180))],
)
def test_flying_abreast_or_apart_or_turning_is_not_hindered(y, step):
    pair, alone = Pair(0, y, origins=("a", "b")).airborne(), Rig().airborne()
    pair.keepers[0]._origin = "b"
    pair.run(0.3)
    starts = pair.alpha.now, alone.now
    assert pair.fly([step], [step] if y == 2 else ()) == ["ok"] * y
    alone.fly(step)
    assert pair.alpha.now - starts[0] == pytest.approx(alone.now - starts[1], abs=0.4)


def test_a_drone_follows_another_in_line_without_holding():
    pair = Pair(2, 0).airborne()
    assert pair.fly([forward(8, 2)], [forward(8, 2)]) == ["ok", "ok"]
    assert HOLDING not in pair.alpha.replies


@pytest.mark.parametrize("is_bare", [False, True])
def test_a_landing_waits_above_another_drone(is_bare):
    pair = Pair(3, 0)
    pair.alpha.bare = is_bare
    pair.alpha.pilot.drone.reports_landed = None
    pair.fly([Step("takeoff", altitude_m=3), forward(3)], [Step("takeoff", altitude_m=0.5)])
    order = pair.alpha.start("land")
    pair.run(12)
    assert pair.alpha.replies[-1] == HOLDING
    pair.fly(bravos=[forward(3)])
    pair.run(7)
    assert (pair.alpha.finished[order].outcome, pair.alpha.pose.z) == ("done", 0)
    assert pair.nearest_m > APART_M


def test_a_take_off_waits_on_the_ground_under_another_drone():
    pair = Pair(-3, 0)
    assert pair.fly(bravos=[Step("takeoff", altitude_m=2), forward(3)]) == ["ok"]
    order = pair.alpha.start("takeoff")
    pair.run(7)
    assert (pair.alpha.calls, pair.alpha.replies[-1]) == ([], HOLDING)
    pair.fly(bravos=[forward(3)])
    pair.run(3)
    assert pair.alpha.finished[order].outcome == "done"
    assert pair.nearest_m > APART_M


def test_a_landing_on_a_critical_battery_does_not_wait():
    pair = Pair(2, 0)
    assert pair.fly(["takeoff", forward(1.2)]) == ["ok"]
    pair.alpha.battery = 0.05
    pair.run(8)
    assert not pair.alpha.pilot.drone.airborne


def test_an_old_report_keeps_more_room():
    traffic, east = Rig().pilot.drone.separation.traffic, np.array([1.0, 0, 0])
    traffic.others["bravo"] = Sighting(10 * east, -2 * east, 0.5, heard_at=0)
    rooms = [traffic.room(np.zeros(3), east, now)[0] for now in (0, 0.5)]
    assert rooms == pytest.approx([7.27, 6.27])
