"""Keep legs off the known objects: by refusing a plain move, and by routing the others."""

from collections.abc import Iterable
from itertools import pairwise

from sayfly.flight.destination import destinations
from sayfly.flight.fence import Fence
from sayfly.flight.obstacles import Obstacles
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.route import find_route
from sayfly.geometry import Pose, Vector
from sayfly.settings.schema import PlaceSettings
from sayfly.world.atlas import Atlas, Box

_MAX_TRIES = 3


class Navigation:
    """From one start."""

    def __init__(self, atlas: Atlas, settings: PlaceSettings, fence: Fence, start: Pose) -> None:
        self._atlas, self._settings, self._fence, self._start = atlas, settings, fence, start
        self._obstacles = Obstacles(atlas.boxes.values(), settings.clearance_m, start.position)

    def in_the_way(self, poses: Iterable[Pose]) -> Box | None:
        for start, end in pairwise([self._start, *poses]):
            if met := self._obstacles.first_met(start.position, end.position):
                return met[0]
        return None

    def room(self, direction: Vector, most: float) -> float:
        """How far the drone can go along a unit vector."""
        start = self._start.position
        met = self._obstacles.first_met(start, start + direction * most)
        return most * met[1] if met else most

    def route_to_place(self, name: str) -> list[Pose]:
        if self._atlas.name_for(name) is None:
            raise RefusalError(Problem("no_place", detail=name))
        stand_off_m = max(self._settings.stand_off_m, 1.5 * self._settings.clearance_m)
        goals = list(destinations(name, self._atlas, self._start, stand_off_m, self._fence.heights))
        return self.route(goals, name)

    def route(self, goals: list[Pose], name: str) -> list[Pose]:
        """To the first goal that can be reached, which ends it."""
        inside = [goal for goal in goals if not self._fence.breach(goal, self._start)]
        if not inside:
            raise RefusalError(self._fence.breach(goals[0], self._start) or Problem("fence"))
        free = [g for g in inside if not self._obstacles.first_met(g.position, g.position)]
        for goal in free[:_MAX_TRIES]:
            via = find_route(self._start.position, goal.position, self._obstacles, self._is_inside)
            if via is not None:
                return [*(goal.shifted(point - goal.position) for point in via), goal]
        raise RefusalError(Problem("no_route", detail=name))

    def _is_inside(self, point: Vector) -> bool:
        return self._fence.breach(Pose(*point), self._start) is None
