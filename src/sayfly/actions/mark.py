"""Remember where the drone is, under a name."""

from collections.abc import Iterator
from dataclasses import replace

from sayfly.flight.behaviour import Behaviour, Ending
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.language.readback import the
from sayfly.plan import Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import Name
from sayfly.world.atlas import Place

_SAME_SPOT_M = 0.3


class Mark(Behaviour):
    """Adds the drone's pose to its places, with where that is on the earth if it has a fix."""

    moves = False

    def tick(self, now: float) -> Ending | None:
        pose, earth = self.drone.odometry.pose, self.drone.atlas.earth
        on_earth = earth.to_earth(pose) if earth else None
        place = Place(self.leg.step.get("place"), pose, on_earth=on_earth)
        self.drone.atlas = self.drone.atlas.with_place(place)
        return Ending()


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    name = step.get("place")
    if start.atlas.boxes_named(name):
        raise RefusalError(Problem("name_taken", detail=name))
    return Leg(step, start, replace(start, atlas=start.atlas.with_place(Place(name, start.pose))))


def _confirmations(leg: Leg, planner: Planner, imperial: bool) -> Iterator[tuple[str, str]]:
    old = leg.start.atlas.place_named(leg.step.get("place"))
    if old and old.pose.distance_to(leg.start.pose) > _SAME_SPOT_M:
        yield "move_place", f"That moves {the(old.name)}, which is marked elsewhere."


ACTIONS = [
    Action(
        name="mark",
        risk="motion",
        takes="nothing",
        slots=(Name("place", required=True),),
        describe=lambda step, _: f"remember this spot as {the(step.place or '')}",
        plan=_plan,
        behaviour=Mark,
        confirmations=_confirmations,
        reverse=nothing_to_undo,
        direction=None,
        is_core=True,
    )
]
