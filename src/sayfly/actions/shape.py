"""Fly a square, a circle or another figure, from here and back to here."""

import math
from dataclasses import replace

import numpy as np

from sayfly.actions._paths import (
    BY_THE_NOSE,
    COMPASS,
    angles_round,
    level,
    turned_to,
    yaw_of_heading,
)
from sayfly.errors import SayflyError
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.facing import facing
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference, Rows, Segment
from sayfly.geometry import Pose, Vector, turned
from sayfly.language.readback import at_speed, say_heading, say_laps, say_length
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import HEADING, SPEED, Choice, Number

_SIDES = {"triangle": 3, "square": 4, "rectangle": 4, "pentagon": 5, "hexagon": 6, "octagon": 8}
_ROUND = ("circle", "figure_of_eight", "spiral")
_WAYS = (*BY_THE_NOSE, *COMPASS, "up", "down")
_SIZE_M, _SPIRAL_LAPS = 2.0, 3


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    pose, nose = start.pose, step.get("nose", "kept")
    first, second = _axes(step, pose.yaw, planner)
    axes = np.array([first, second, [0, 0, 1]])
    pieces = [np.pad(piece @ axes + pose.position, ((0, 0), (0, 1))) for piece in _outline(step)]
    if step.heading_deg is not None:
        pose = turned_to(pose, yaw_of_heading(step.heading_deg, planner))
    for piece in pieces:
        piece[:, 3] = pose.yaw
    path = Reference(tuple(map(Segment, pieces)))
    if nose == "along":
        path = _along(pieces, pose)
    elif nose != "kept":
        middle = np.vstack([piece[:-1, :3] for piece in pieces]).mean(axis=0)
        middle = pose.position if step.get("kind") == "spiral" else middle
        path = facing(path, middle, 0 if nose == "inward" else math.pi)
    elif step.heading_deg is not None:
        path = Reference.through([start.pose, pose]) + path
    is_free = nose == "kept" and step.heading_deg is None
    return replace(planner.travel(step, start if is_free else start.unfaced(), path), start=start)


def _axes(step: Step, yaw: float, planner: Planner) -> tuple[Vector, Vector]:
    """The way of the first side, and the side that the figure then turns to."""

    def way(name: str) -> Vector:
        if name in COMPASS:
            return level(yaw_of_heading(COMPASS[name], planner))
        if name in BY_THE_NOSE:
            return level(yaw - math.radians(BY_THE_NOSE[name]))
        return np.array([0.0, 0.0, 1.0 if name == "up" else -1.0])

    first = way(step.get("first", "forward"))
    usual = way("right") if first[2] else turned(first, -math.pi / 2)
    second = way(step.get("then")) if step.get("then") else usual
    if abs(first @ second) > 1e-3:
        raise RefusalError(
            Problem("bad_step", detail="A shape's first and then must be at right angles")
        )
    return first, second


def _outline(step: Step) -> list[Rows]:
    """Its lines and curves, as rows of: along the first side, along the second, and upward."""
    kind, laps = step.get("kind"), step.get("laps", 1)
    if kind in _SIDES:
        size = step.get("size_m", _SIZE_M)
        lengths = np.resize([size, step.get("width_m", size)], _SIDES[kind])
        angles = np.arange(_SIDES[kind]) * math.tau / _SIDES[kind]
        sides = np.column_stack([lengths * np.cos(angles), lengths * np.sin(angles), 0 * angles])
        corners = np.vstack([np.zeros(3), np.cumsum(sides, axis=0)])
        return [corners[i : i + 2] for i in range(_SIDES[kind])] * int(laps)
    radius = step.get("radius_m", _SIZE_M)
    if kind == "spiral":
        angles = angles_round(step.get("laps", _SPIRAL_LAPS), radius)
        shares = (angles / angles[-1])[:, None]
        rim = [radius * np.cos(angles), radius * np.sin(angles), 0 * angles + step.get("rise_m", 0)]
        spiral = shares * np.column_stack(rim)
        return [spiral, spiral[[-1, 0]]]
    angles = angles_round(laps * (2 if kind == "figure_of_eight" else 1), radius)
    sides = np.where((angles // math.tau % 2 == 1) & (kind == "figure_of_eight"), -1, 1)
    return [radius * np.column_stack([np.sin(angles), sides * (1 - np.cos(angles)), 0 * angles])]


def _along(pieces: list[Rows], pose: Pose) -> Reference:
    """With the nose along the path. It turns on the spot at each corner, and back at the end."""
    segments, first_yaw = [], pose.yaw
    for piece in pieces:
        lines = np.gradient(piece[:, :2], axis=0)
        if np.hypot(*lines.T).min() > 1e-6:
            piece[:, 3] = np.unwrap([pose.yaw, *np.arctan2(lines[:, 1], lines[:, 0])])[1:]
        else:
            piece[:, 3] = pose.yaw
        curve = Segment(piece, yaw_follows=len(piece) > 2)
        segments += [Segment.line(pose, replace(pose, yaw=piece[0, 3])), curve]
        pose = curve.end
    return Reference((*segments, Segment.line(pose, turned_to(pose, first_yaw))))


def _check(step: Step) -> None:
    kind = step.get("kind")
    sizes = {"size_m"} if kind in _SIDES else {"radius_m"}
    sizes |= {"rectangle": {"width_m"}, "spiral": {"rise_m"}}.get(kind, set())
    for name in {"size_m", "width_m", "radius_m", "rise_m"} - sizes:
        if step.get(name) is not None:
            raise SayflyError(f"A {kind} takes {' and '.join(sorted(sizes))}, and no {name}.")
    if kind == "rectangle" and not (step.get("size_m") and step.get("width_m")):
        raise SayflyError("A rectangle needs size_m and width_m.")
    if step.heading_deg is not None and step.get("nose", "kept") != "kept":
        raise SayflyError("A shape takes a nose or a heading_deg, not both.")


def _describe(step: Step, imperial: bool) -> str:
    kind = step.get("kind")
    sizes = [step.get("size_m", _SIZE_M), *filter(None, [step.get("width_m")])]
    size = " by ".join(say_length(size, imperial) for size in sizes)
    if kind in _ROUND:
        size = f"radius {say_length(step.get('radius_m', _SIZE_M), imperial)}"
    parts = [f"fly {'an' if kind[0] == 'o' else 'a'} {kind.replace('_', ' ')} of {size}"]
    parts += [f"{slot} {step.get(slot)}" for slot in ("first", "then", "nose") if step.get(slot)]
    if rise := step.get("rise_m"):
        parts.append(f"rising {say_length(rise, imperial)}")
    if step.heading_deg is not None:
        parts.append(f"facing {say_heading(step.heading_deg)}")
    return " ".join([*parts, say_laps(step.get("laps", 1))]).strip() + at_speed(step, imperial)


ACTIONS = [
    Action(
        name="shape",
        risk="motion",
        takes="flight",
        slots=(
            Choice("kind", required=True, options=(*_SIDES, *_ROUND)),
            *(Number(name, low=0.2, high=10_000) for name in ("size_m", "width_m", "radius_m")),
            Number("rise_m", low=-1000, high=1000),
            Number("laps", low=1, high=25, whole=True),
            *(Choice(name, options=_WAYS) for name in ("first", "then")),
            Choice("nose", options=("kept", "along", "inward", "outward")),
            *(HEADING, SPEED),
        ),
        check=_check,
        describe=_describe,
        plan=_plan,
        behaviour=Travel,
        reverse=cannot_be_undone,
    )
]
