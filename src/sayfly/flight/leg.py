"""A step as it is planned: where it starts, the way it goes, and where it ends."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from sayfly.flight.problem import RefusalError
from sayfly.flight.reference import Reference
from sayfly.geometry import Pose
from sayfly.plan import Plan, Step
from sayfly.world.atlas import Atlas

_DRAFT_HOLDS_M = 2.0


@dataclass(frozen=True)
class Situation:
    """All that a step's planning depends on, at one point of a plan."""

    pose: Pose
    airborne: bool
    home: Pose | None
    """None until the first take-off."""
    cruise_mps: float
    atlas: Atlas = field(default_factory=Atlas)
    ground_z: float | None = None
    """Of the latest take-off. None is the height of home."""

    @property
    def takeoff_z(self) -> float:
        """The height of the ground that the drone stands on, or last stood on."""
        if not self.airborne:
            return self.pose.z
        return self.origin.z if self.ground_z is None else self.ground_z

    @property
    def origin(self) -> Pose:
        """Home, or the spot that a take-off would make home."""
        return self.home or self.pose


@dataclass(frozen=True, eq=False)
class Leg:
    """One planned step. That of a composite holds the legs of its own steps."""

    step: Step
    start: Situation
    end: Situation
    reference: Reference | None = None
    """None if the step itself does not move the drone."""
    seconds: float = 0.0
    """An estimate of how long it takes. Infinite if it lasts until something ends it."""
    time_limit_s: float | None = None
    """Of an open move."""
    is_routed: bool = False
    """Whether it finds its way around objects, and so is planned again if one gets in the way."""
    children: tuple["Leg", ...] = ()
    """As they would be flown. A loop holds only the rounds that differ."""

    @property
    def via(self) -> tuple[Pose, ...]:
        """The corners of its path."""
        segments = self.reference.segments if self.reference else ()
        return tuple(segment.end for segment in segments[:-1])

    def walk(self) -> Iterator["Leg"]:
        """This leg, and then all those within it."""
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Draft:
    """A plan as it was planned from one start. Making it is slow, and needs no lock."""

    plan: Plan
    start: Situation
    legs: list[Leg]
    refusal: RefusalError | None = None
    """Of the first step that cannot be flown."""

    def holds_for(self, plan: Plan, start: Situation) -> bool:
        """The drone flies on meanwhile, so a step that starts elsewhere is planned again."""
        same = replace(start, pose=self.start.pose, atlas=self.start.atlas)
        is_near = start.pose.distance_to(self.start.pose) < _DRAFT_HOLDS_M
        return plan == self.plan and same == self.start and is_near
