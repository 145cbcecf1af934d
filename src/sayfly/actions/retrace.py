"""Fly back along the way that the drone came, to where it took off or last retraced."""

from dataclasses import replace

import numpy as np

from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference, Segment
from sayfly.geometry import Pose
from sayfly.language.readback import by_amounts
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import SPEED

_JOINED_M = 0.02


class Retrace(Travel):
    """Leaves no trail of its own, and uses up the one that it follows."""

    def end(self, now: float, finished: bool) -> None:
        trail = self.drone.trail
        super().end(now, finished)
        self.drone.trail = () if finished else trail


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    pose, segments = start.pose, []
    for flown in reversed(start.trail):
        points = np.column_stack([flown.points[::-1, :3], np.full(len(flown.points), pose.yaw)])
        if pose.distance_to(first := Pose(*points[0].tolist())) > _JOINED_M:
            segments.append(Segment.line(pose, first))  # It had coasted there after a stop.
        segments.append(Segment(points))
        pose = segments[-1].end
    if not segments:
        raise RefusalError(Problem("no_trail"))
    leg = planner.travel(step, start, Reference(tuple(segments)))
    return replace(leg, end=replace(leg.end, trail=()))


ACTIONS = [
    Action(
        name="retrace",
        risk="motion",
        takes="flight",
        slots=(SPEED,),
        describe=by_amounts("retrace the path"),
        plan=_plan,
        behaviour=Retrace,
        reverse=cannot_be_undone,
    )
]
