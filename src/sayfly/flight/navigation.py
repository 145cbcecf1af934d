"""Keep legs off the known objects: by refusing a plain move, and by routing the others."""

from functools import cached_property

import numpy as np

from sayfly.flight.destination import destinations
from sayfly.flight.fence import Fence
from sayfly.flight.leg import Situation
from sayfly.flight.obstacles import Obstacles
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.route import find_route
from sayfly.geometry import Pose, Vector
from sayfly.settings.schema import PlaceSettings
from sayfly.world.atlas import Box

_MAX_TRIES = 3


class Navigation:
    """Answers where the drone may go from one start, among the objects and inside the fence."""

    def __init__(self, start: Situation, settings: PlaceSettings, fence: Fence) -> None:
        self._atlas, self._start = start.atlas, start.pose
        self._settings, self._fence = settings, fence
        kept = [(box, settings.clearance_m) for box in start.atlas.boxes.values()]
        kept += [(box, gap) for name, gap in start.keep_outs for box in start.atlas.all_named(name)]
        self._kept = kept

    @cached_property
    def _obstacles(self) -> Obstacles:
        return Obstacles(self._kept, self._start.position)

    def in_the_way(self, points: Vector) -> Box | None:
        """The first object that a path through these rows of x, y and z would come too near."""
        return self._obstacles.first_on(points[:, :3]) if self._kept else None

    def rooms(self, starts: Vector, directions: Vector, most: float) -> Vector:
        """How far the drone can go from each point in its direction, inside the fence and clear."""
        units = directions / np.maximum(np.linalg.norm(directions, axis=1, keepdims=True), 1e-9)
        ends = starts + units * most
        shares = self._obstacles.free_shares(starts, ends) if self._kept else np.ones(len(starts))
        return self._fence.rooms(starts, units, most * shares, self._start)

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
        free = [g for g in inside if not self.in_the_way(np.array([g.position, g.position]))]
        for goal in free[:_MAX_TRIES]:
            via = find_route(self._start.position, goal.position, self._obstacles, self._is_inside)
            if via is not None:
                return [*(goal.shifted(point - goal.position) for point in via), goal]
        raise RefusalError(Problem("no_route", detail=name))

    def _is_inside(self, point: Vector) -> bool:
        return self._fence.breach(Pose(*point), self._start) is None
