"""Straight moves: by the nose, up and down, and by the compass."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from sayfly.actions._confirmations import long_move
from sayfly.actions._paths import BY_THE_NOSE, COMPASS
from sayfly.actions._undo import has_moved, straight_back
from sayfly.errors import SayflyError
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import SIZES, Planner
from sayfly.geometry import Vector, turned
from sayfly.language.readback import by_amounts
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action
from sayfly.registry.slots import DISTANCE, DURATION, SPEED, Choice

_OPEN_MARGIN_M = 0.1
_IN_WORLD_AXES = dict(zip(BY_THE_NOSE, COMPASS, strict=True))


def _plan(way: Vector, by_compass: bool, step: Step, start: Situation, planner: Planner) -> Leg:
    by_compass = by_compass or step.get("frame") == "world"
    direction = turned(way, planner.settings.flight.north_yaw if by_compass else start.pose.yaw)
    target = start.pose.shifted(direction * _distance(step, start, direction, planner))
    leg = planner.travel(step, start, target)
    if step.extent != "open":
        return leg
    limit_s = planner.settings.limits.open_move_s
    return replace(leg, time_limit_s=limit_s, seconds=min(leg.seconds, limit_s))


def _distance(step: Step, start: Situation, direction: Vector, planner: Planner) -> float:
    speed, settings = planner.speed_of(step, start), planner.settings
    if step.distance_m is not None:
        return step.distance_m
    if step.duration_s is not None:
        return step.duration_s * speed
    if step.extent != "open":
        return settings.flight.step_m * SIZES[step.extent]
    most = settings.limits.max_speed_mps * settings.limits.open_move_s
    rooms = planner.navigation(start).rooms(start.pose.position[None], direction[None], most)
    room = float(rooms[0]) - _OPEN_MARGIN_M
    # With no room left, a default step gives the refusal its figures.
    return room if room > _OPEN_MARGIN_M else max(settings.flight.step_m, 3 * _OPEN_MARGIN_M)


def _check(step: Step) -> None:
    if step.distance_m is not None and step.duration_s is not None:
        raise SayflyError("A move takes a distance or a duration, not both.")


def _reverse(leg: Leg) -> Plan | None:
    if leg.step.extent == "open":
        return None
    if leg.end.facing or leg.step.rest or leg.step.get("frame") == "world":
        return straight_back(leg)
    distance = round(leg.start.pose.distance_to(leg.end.pose), 4)
    return (Step(leg.step.spec.opposite, distance_m=distance),) if has_moved(leg) else ()


def _direction(leg: Leg) -> Step:
    step = replace(leg.step, rest=None)
    if step.get("frame") != "world":
        return step
    return replace(step, action=_IN_WORLD_AXES.get(step.action, step.action), more=())


def _describe(words: str, step: Step, imperial: bool) -> str:
    frame = " in world axes" if step.get("frame") == "world" else ""
    return by_amounts(words)(step, imperial) + frame


def _move(name: str, opposite: str, way: Vector, said: str = "", compass: bool = False) -> Action:
    return Action(
        name=name,
        risk="motion",
        takes="flight",
        slots=(DISTANCE, DURATION, SPEED, Choice("frame", options=("drone", "world"))),
        check=_check,
        describe=partial(_describe, said or name),
        plan=partial(_plan, way, compass),
        behaviour=Travel,
        reverse=_reverse,
        confirmations=long_move,
        direction=_direction,
        opposite=opposite,
        family="move",
        is_trained=True,
        is_core=True,
    )


def _level(quarter_turns: int) -> Vector:
    return turned(np.array([1.0, 0.0, 0.0]), quarter_turns * math.pi / 2)


ACTIONS = [
    _move("forward", "backward", _level(0)),
    _move("backward", "forward", _level(2), "back"),
    _move("left", "right", _level(1)),
    _move("right", "left", _level(3)),
    _move("up", "down", np.array([0.0, 0.0, 1.0]), "climb"),
    _move("down", "up", np.array([0.0, 0.0, -1.0]), "descend"),
    _move("north", "south", _level(0), compass=True),
    _move("east", "west", _level(3), compass=True),
    _move("south", "north", _level(2), compass=True),
    _move("west", "east", _level(1), compass=True),
]
