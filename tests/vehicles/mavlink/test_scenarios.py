"""Whole flights, on each stand-in, and on the simulator at the address in SAYFLY_SITL."""

import itertools
import math
import os

import numpy as np
import pytest
from pymap3d import geodetic2enu

from sayfly.flight.traffic import Sighting
from sayfly.geometry import wrap
from sayfly.plan import Step
from sayfly.world.atlas import Place
from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4
from tests.support.autopilots.sitl import Sitl

FAR = Step("forward", distance_m=9)


@pytest.fixture(params=[Px4, ArduCopter, Sitl])
def rig(request, connect):
    if request.param is not Sitl:
        rig = connect(request.param()).ready()
    elif address := os.environ.get("SAYFLY_SITL"):
        sitl = Sitl(address)
        rig = connect(sitl, mavlink__system_id=sitl.system).ready(seconds=120)
    else:
        pytest.skip("SAYFLY_SITL does not give the address of a running SITL")
    assert not rig.autopilot.armed
    yield rig
    if rig.autopilot.armed and not rig.pilot.engaged:  # A scenario failed, and the next must fly.
        rig.autopilot.switch(rig.autopilot.LAND)
    land_and_disarm(rig)


def land_and_disarm(rig):
    if rig.autopilot.armed:
        rig.fly("land")
    rig.until(lambda: not rig.autopilot.armed, 40).run(0.3)


def hovers(rig):
    """Loosely, since PX4's simulator wanders at 0.4 m/s even in its own Hold."""
    autopilot = rig.autopilot
    rig.until(lambda: autopilot.speed < 0.3, 8)
    where, heights = autopilot.position, [autopilot.height]
    for _ in range(3):
        rig.run(0.5)
        heights.append(autopilot.height)
    is_level = max(heights) > 0.1 and abs(heights[-1] - heights[0]) < 0.4
    return is_level and math.dist(where, autopilot.position) < 1


def hovers_or_disarms(rig):
    """A stop must not end between the two, nor with the commander believing the wrong one."""
    autopilot = rig.autopilot
    rig.run(0.6)
    if autopilot.armed and autopilot.mode == autopilot.FOLLOW and rig.pilot.drone.airborne:
        return "hover" if hovers(rig) else None
    rig.until(lambda: not autopilot.armed, 15).run(0.3)
    return None if rig.pilot.drone.airborne else "disarmed"


def take_back(rig):
    rig.conversation.set_engaged(True, rig.now)
    rig.until(lambda: rig.pilot.engaged, 10)
    assert rig.autopilot.mode == rig.autopilot.FOLLOW


def test_a_square(rig):
    corners = [rig.airborne().autopilot.position[:2]]
    for _ in range(4):
        side = rig.fly(Step("forward", distance_m=3), Step("turn_left", angle_deg=90))
        assert side.outcome == "done", side.reply
        corners.append(rig.autopilot.position[:2])
    sides = [math.dist(*pair) for pair in itertools.pairwise(corners)]
    assert sides == pytest.approx([3] * 4, abs=0.6)
    assert math.dist(corners[0], corners[-1]) < 1
    assert rig.fly("land").outcome == "done"


def test_an_orbit(rig):
    """It prints the worst errors by the true position, for `pytest -s`."""
    autopilot, drone = rig.airborne().autopilot, rig.pilot.drone
    rig.fly(Step("up", distance_m=1.5), Step("wait", duration_s=2))
    pose = drone.odometry.pose
    east, north = 4 * math.cos(pose.yaw), 4 * math.sin(pose.yaw)
    drone.atlas = drone.atlas.with_place(Place("mast", pose.shifted((east, north, 0))))
    centre = np.add(autopilot.position[:2], (north, east))
    order = rig.start(Step.of("orbit", place="mast", radius_m=4, speed_mps=2), confirm=True)
    radii, noses, speeds = [], [], []
    while order not in rig.finished:
        rig.run(0.1)
        north, east = centre - autopilot.position[:2]
        radii.append(abs(math.hypot(north, east) - 4))
        noses.append(abs(math.degrees(wrap(math.atan2(east, north) - autopilot.yaw))))
        speeds.append(autopilot.speed)
    assert rig.finished[order].outcome == "done", rig.finished[order].reply
    slowest = min(speeds[25:100])
    print(
        f"From the circle it strayed {max(radii):.2f} m and {max(noses):.1f} degrees, "
        f"at {slowest:.2f} to {max(speeds):.2f} m/s."
    )
    assert max(radii) < 0.8
    assert max(noses) < 15
    assert slowest > 1


def test_a_flight_to_a_latitude_and_a_longitude(rig):
    """It prints the error, for `pytest -s`."""
    latitude, longitude = rig.airborne().autopilot.coordinates
    goal = latitude + 0.00005, longitude - 0.00006
    step = Step.of("goto_geo", latitude_deg=goal[0], longitude_deg=goal[1], altitude_m=3)
    finished = rig.fly(step)
    assert finished.outcome == "done", finished.reply
    off = math.hypot(*geodetic2enu(*rig.autopilot.coordinates, 0, *goal, 0))
    print(
        f"From the coordinates it ended {off:.2f} m, at a height of {rig.autopilot.height:.2f} m."
    )
    assert off < 1
    assert rig.autopilot.height == pytest.approx(3, abs=0.6)


@pytest.mark.parametrize(
    "step", [Step("down", distance_m=5, speed_mps=1), Step("land")], ids=["down", "land"]
)
def test_a_hold_above_another_drone(rig, step):
    """It prints how near it came, for `pytest -s`."""
    drone, nearest = rig.airborne().pilot.drone, math.inf
    other = Sighting(drone.odometry.pose.position, np.zeros(3), 1.6, rig.now)
    rig.fly(Step("up", distance_m=4.5))
    drone.separation.traffic.others["bravo"] = other
    order = rig.start(step)
    for _ in range(200):
        rig.run(0.1)
        nearest = min(nearest, math.dist(drone.odometry.pose.position, other.position))
    drone.separation.traffic.others.clear()
    print(f"From the other drone it held {nearest:.2f} m.")
    assert "Holding: bravo is in the way." in rig.replies
    assert nearest > rig.settings.fleet.separation_m - 0.3
    assert rig.finish(order).outcome == "done", rig.finished[order].reply


def test_a_stop_at_each_tenth_of_a_second_through_a_take_off(rig):
    endings = []
    for tenths in itertools.count(1):
        order = rig.start(Step("takeoff", altitude_m=1), confirm=True)
        rig.run(tenths / 10)
        if order in rig.finished:
            assert rig.finished[order].outcome == "done", rig.finished[order].reply
            break
        rig.fly("stop")
        endings.append(hovers_or_disarms(rig))
        assert endings[-1], f"after {tenths / 10} s"
        land_and_disarm(rig)
    print(f"{endings.count('disarmed')} stops disarmed it, and {endings.count('hover')} hovered.")
    assert (endings[0], endings[-1]) == ("disarmed", "hover")


def test_a_stop_high_in_a_landing(rig):
    rig.airborne().fly(Step("up", distance_m=1.5))
    rig.start("land")
    rig.until(lambda: rig.autopilot.height < 2.3).fly("stop")
    assert hovers_or_disarms(rig) == "hover"
    assert rig.autopilot.height > 1.5


@pytest.mark.parametrize(("height", "delay"), [(0.7, 0), (0.3, 0), (0.15, 0.5), (0.15, 1.1)])
def test_a_stop_around_the_touchdown(rig, height, delay):
    autopilot = rig.airborne().autopilot
    rig.start("land")
    rig.until(lambda: autopilot.height < 1)
    rig.until(lambda: autopilot.height < height or autopilot.speed < 0.02).run(delay)
    rig.fly("stop")
    assert hovers_or_disarms(rig) in (["disarmed"] if delay else ["disarmed", "hover"])


def test_a_takeover(rig):
    autopilot, order = rig.airborne().autopilot, rig.start(FAR)
    rig.run(2)
    autopilot.switch(autopilot.HOLD)
    assert rig.finish(order).reason == "pilot"
    assert rig.fly("forward").reason == "pilot"
    assert hovers(rig)
    assert autopilot.mode == autopilot.HOLD
    take_back(rig)
    assert rig.fly("return_home", "land").outcome == "done"


def test_a_killed_commander(rig):
    rig.airborne().start(FAR)
    rig.run(2)
    rig.has_commander = False
    rig.until(lambda: rig.autopilot.mode == rig.autopilot.HOLD, 3)
    assert hovers(rig)
    rig.restart_commander()
    rig.until(lambda: rig.autopilot.mode == rig.autopilot.FOLLOW, 5)
    assert rig.fly("land").outcome == "done"


def test_a_killed_bridge(rig):
    """What the autopilot then does is up to its parameters."""
    order = rig.airborne().start(FAR)
    rig.run(2)
    rig.kill_bridge()
    rig.run(4)
    assert rig.finished[order].outcome == "failed"
    rig.start_bridge()
    rig.until(lambda: not rig.pilot.engaged, 10)
    take_back(rig)
    assert rig.fly("return_home", "land").outcome == "done"


@pytest.mark.parametrize("speed", [1, 2, 3])
def test_a_stop_at_speed(rig, speed):
    """It prints the distance, for `pytest -s`."""
    autopilot = rig.airborne().autopilot
    rig.start(Step("forward", distance_m=18, speed_mps=speed), confirm=True)
    rig.until(lambda: autopilot.speed > 0.75 * speed).run(1.5)
    reached, start, distances = autopilot.speed, autopilot.position[:2], [0.0]
    rig.start("stop")
    while len(distances) < 2 or distances[-1] - distances[-2] > 0.01:  # Until under 0.1 m/s.
        rig.run(0.1)
        distances.append(math.dist(start, autopilot.position[:2]))
    print(f"From {reached:.2f} m/s it stopped in {distances[-1]:.2f} m.")
    assert distances[-1] < rig.settings.limits.stopping_s * speed + 0.5  # It may wander as well.
    assert hovers(rig)
