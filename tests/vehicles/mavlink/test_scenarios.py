"""Whole flights, on each stand-in, and on the simulator at the address in SAYFLY_SITL."""

import itertools
import math
import os

import pytest

from sayfly.plan import Step
from tests.autopilots.arducopter import ArduCopter
from tests.autopilots.px4 import Px4
from tests.autopilots.sitl import Sitl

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
    land_and_disarm(rig)


def land_and_disarm(rig):
    if rig.autopilot.armed:
        rig.fly("land")
    rig.until(lambda: not rig.autopilot.armed, 20).run(0.3)


def hovers(rig):
    rig.until(lambda: rig.autopilot.speed < 0.15, 6).run(0.5)
    where = rig.autopilot.position
    rig.run(1)
    return rig.autopilot.height > 0.1 and math.dist(where, rig.autopilot.position) < 0.3


def hovers_or_disarms(rig):
    """A stop must not end between the two, nor with the commander believing the wrong one."""
    autopilot = rig.autopilot
    rig.run(0.6)
    if autopilot.armed and autopilot.mode == autopilot.FOLLOW and rig.pilot.craft.airborne:
        return "hover" if hovers(rig) else None
    rig.until(lambda: not autopilot.armed, 15).run(0.3)
    return None if rig.pilot.craft.airborne else "disarmed"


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
    assert sides == pytest.approx([3] * 4, abs=0.5)
    assert math.dist(corners[0], corners[-1]) < 0.7
    assert rig.fly("land").outcome == "done"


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
    assert (endings[0], endings[-1]) == ("disarmed", "hover")


def test_a_stop_high_in_a_landing(rig):
    rig.airborne().fly(Step("up", distance_m=1.5))
    rig.start("land")
    rig.until(lambda: rig.autopilot.height < 2.3).fly("stop")
    assert hovers_or_disarms(rig) == "hover"
    assert rig.autopilot.height > 1.5


@pytest.mark.parametrize(("height", "delay"), [(0.6, 0), (0.2, 0), (0.05, 0.2), (0.05, 0.8)])
def test_a_stop_around_the_touchdown(rig, height, delay):
    rig.airborne().start("land")
    rig.until(lambda: rig.autopilot.height < height).run(delay)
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
    rig.until(lambda: autopilot.speed > 0.9 * speed).run(1.5)
    reached, start, farthest = autopilot.speed, autopilot.position[:2], 0.0
    rig.start("stop")
    for _ in range(50):
        rig.run(0.1)
        farthest = max(farthest, math.dist(start, autopilot.position[:2]))
    print(f"From {reached:.2f} m/s it stopped in {farthest:.2f} m.")
    assert farthest < 1.5 * speed
    assert hovers(rig)
