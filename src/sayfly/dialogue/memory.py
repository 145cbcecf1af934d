"""What "yes", "again" and "undo that" refer to."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sayfly.flight.course import Leg
from sayfly.geometry import Pose
from sayfly.language.interpretation import Interpretation
from sayfly.plan import MOVES, OPPOSITES, Plan, Step

_MAX_UNDOES = 20
_NOTHING = 1e-3
"""In metres or radians: what rounding leaves of a step that had nowhere to go."""
_NO_MOVES = ("stop", "status", "photo", "wait", "mark")


@dataclass(frozen=True)
class Memory:
    """Frozen, so that the thread that interprets can read it while the drone flies on."""

    question: Interpretation | None = None
    asked_at: float = 0.0
    last_plan: Plan = ()
    last_move: Step | None = None
    """The last step that has a direction to go on in, or to reverse."""
    moved_at: float = -math.inf
    undoes: tuple[Plan, ...] = ()
    """The ways back from the latest finished plans, the latest last."""
    is_moving: bool = False
    was_cut_short: bool = False
    """Whether a stop, a pause or a fault has come since the last move was ordered."""

    def after_order(self, plan: Plan, legs: Sequence[Leg], now: float) -> "Memory":
        pauses = plan[-1].action == "stop" or all(step.action == "wait" for step in plan)
        if all(step.action in ("stop", "status") for step in plan):
            return replace(self, was_cut_short=self.was_cut_short or pauses)
        moves = [leg for leg in legs if leg.step.action not in _NO_MOVES]
        last_move = direction_of(moves[-1]) if moves else self.last_move
        is_cut = pauses or (self.was_cut_short and not any(step.flies for step in plan))
        return replace(
            self, last_plan=plan, last_move=last_move, moved_at=now, was_cut_short=is_cut
        )

    def after_halt(self) -> "Memory":
        return replace(self, was_cut_short=True)

    def after_flight(self, legs: Sequence[Leg] | None, was_an_undo: bool, now: float) -> "Memory":
        """`legs` is None for a plan that was not finished."""
        undoes, back = self.undoes, None if legs is None else way_back(legs)
        if back is None:
            undoes = ()
        elif was_an_undo:
            undoes = undoes[:-1]
        elif back:
            undoes = (*undoes, back)[-_MAX_UNDOES:]
        return replace(self, undoes=undoes, moved_at=now)


def direction_of(leg: Leg) -> Step | None:
    """The step in relative terms: "to five meters" was a climb or a descent."""
    step, start, end = leg.step, leg.start.pose, leg.end.pose
    if step.action in OPPOSITES:
        return step
    if step.action == "altitude" and abs(end.z - start.z) > _NOTHING:
        return Step("up" if end.z > start.z else "down", distance_m=round(abs(end.z - start.z), 3))
    if step.action in ("face", "turn_around") and abs(end.yaw - start.yaw) > _NOTHING:
        return _turn_between(start, end)
    return None


def way_back(legs: Sequence[Leg]) -> Plan | None:
    """None if a leg cannot be flown in reverse."""
    steps = []
    for leg in reversed(legs):
        action, start, end = leg.step.action, leg.start.pose, leg.end.pose
        if action in ("takeoff", "land", "return_home", "goto") or leg.step.extent == "open":
            return None
        if start.distance_to(end) + abs(end.yaw - start.yaw) <= _NOTHING:
            continue
        if action in MOVES:
            steps.append(Step(OPPOSITES[action], distance_m=round(start.distance_to(end), 4)))
        elif end.yaw != start.yaw:
            steps.append(_turn_between(end, start))
        elif action == "altitude" and leg.start.home:
            if (height := round(start.z - leg.start.home.z, 4)) <= 0:
                return None
            steps.append(Step("altitude", altitude_m=height))
    return tuple(steps)


def _turn_between(start: Pose, end: Pose) -> Step:
    degrees = round(abs(math.degrees(end.yaw - start.yaw)), 3)
    return Step("turn_left" if end.yaw > start.yaw else "turn_right", angle_deg=degrees)
