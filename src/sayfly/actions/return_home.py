"""Fly back to above the first take-off, around whatever is in the way."""

from dataclasses import replace

import numpy as np

from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.reference import Reference
from sayfly.language.readback import by_amounts
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    """From lower ground it climbs first, since the ground rises on the way."""
    pose, home, poses = start.pose, start.origin, [start.pose]
    if pose.z <= home.z:
        usual = home.z + planner.settings.flight.takeoff_altitude_m
        pose = replace(pose, z=float(np.clip(usual, *planner.fence(start).heights)))
        poses += planner.navigation(start).route([pose], "home")
    target = replace(pose, x=home.x, y=home.y)
    poses += planner.navigation(replace(start, pose=pose)).route([target], "home")
    return replace(planner.travel(step, start, Reference.through(poses)), is_routed=True)


ACTIONS = [
    Action(
        name="return_home",
        risk="risky",
        takes="flight",
        describe=by_amounts("return home"),
        plan=_plan,
        behaviour=Travel,
        reverse=cannot_be_undone,
        despite=frozenset({"fence_breach"}),
        is_trained=True,
        is_core=True,
    )
]
