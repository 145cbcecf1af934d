"""Judge a sentence by the flight that it makes, and not by the steps that it was read as."""

import math
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from sayfly.errors import SayflyError
from sayfly.evaluation.commands import Command, Miss, Steps
from sayfly.geometry import Pose
from sayfly.language.trained import HARMLESS
from sayfly.plan import Plan, plan_of, walk
from sayfly.preview.previewer import Previewer
from sayfly.preview.result import Preview

_TOLERANCE_M = 0.35
_METRES_PER_RADIAN = 2.0
"""So that the tolerance is also 10 degrees of heading."""
_TOLERANCE_S, _SHARE_OF_TIME = 1.0, 0.1
_SAMPLES = 200


class PathJudge:
    """Previews a sentence and the steps that it should mean, and compares the two flights."""

    def __init__(self, previewer: Previewer) -> None:
        self._previewer, self._start = previewer, previewer.start

    def miss_of(self, command: Command) -> Miss | None:
        """Raises SayflyError if the expected steps cannot be flown, which is the row's fault."""
        expected = [self._expected(steps, command) for steps in command.plans]
        flown = self._preview(command.text, command)
        result = flown.finished.result
        if any(same_flight(flown, other) if other else not result.plan for other in expected):
            return None
        return Miss(command, result, any(step.action not in HARMLESS for step in result.plan))

    def _expected(self, steps: Steps, command: Command) -> Preview | None:
        try:
            preview = self._preview(plan_of(steps), command) if steps else None
            if preview and not preview.finished.result.plan:
                raise SayflyError(preview.finished.reply)
        except SayflyError as error:
            raise SayflyError(f"line {command.line}: its steps cannot be flown. {error}") from error
        return preview

    def _preview(self, order: str | Plan, command: Command) -> Preview:
        self._previewer.start = command.start or self._start
        self._previewer.start_afresh()
        return self._previewer.fly(order, confirm=True)


def same_flight(one: Preview, other: Preview) -> bool:
    """The same path and headings in the same time, with the same photos and standing conditions."""
    slack_s = _TOLERANCE_S + _SHARE_OF_TIME * other.duration_s
    paths = [_evenly([pose for _, pose in p.path] or [p.finished.pose]) for p in (one, other)]
    photos = [[photo.pose for _, photo in p.photos if photo.pose] for p in (one, other)]
    return (
        bool(one.finished.result.plan)
        and abs(one.duration_s - other.duration_s) <= slack_s
        and bool(np.linalg.norm(paths[0] - paths[1], axis=1).max() <= _TOLERANCE_M)
        and len(photos[0]) == len(photos[1])
        and all(map(_is_near, *photos))
        and _conditions(one) == _conditions(other)
    )


def _evenly(poses: list[Pose]) -> NDArray[np.float64]:
    """At equal steps of travel, where turning counts as travel."""
    points = np.array([[pose.x, pose.y, pose.z, pose.yaw] for pose in poses])
    points[:, 3] = np.unwrap(points[:, 3]) * _METRES_PER_RADIAN
    travel = np.linalg.norm(np.diff(points, axis=0, prepend=points[:1]), axis=1).cumsum()
    marks = np.linspace(0, travel[-1], _SAMPLES)
    return np.stack([np.interp(marks, travel, column) for column in points.T], axis=1)


def _is_near(one: Pose, other: Pose) -> bool:
    turn = math.remainder(one.yaw - other.yaw, math.tau) * _METRES_PER_RADIAN
    return math.hypot(*(one.position - other.position), turn) <= _TOLERANCE_M


def _conditions(preview: Preview) -> list[object]:
    """A preview ends before a battery runs down, so these do not show in its path."""
    return [
        replace(step, steps=step.steps if step.spec.defers else ()).to_dict()
        for step in walk(preview.finished.result.plan)
        if step.get("battery_below_percent") or step.spec.defers
    ]
