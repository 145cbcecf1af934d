"""A step as it is planned: where it starts, the way it goes, and where it ends."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from sayfly.flight.halted import Halted, KeepOuts
from sayfly.flight.problem import RefusalError
from sayfly.flight.reference import Reference, Segment
from sayfly.geometry import Pose
from sayfly.plan import Plan, Step
from sayfly.world.atlas import Atlas

_DRAFT_HOLDS_M = 2.0
_LONG_PATH = 200
_SHIFT_M, _SHIFT_RAD = 0.5, 0.05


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
    facing: str = ""
    """The object or place that the nose stays on."""
    keep_outs: KeepOuts = ()
    halted: Halted | None = None
    trail: tuple[Segment, ...] = field(default=(), compare=False)
    """What has been flown since the take-off."""
    charge: float | None = field(default=None, compare=False)
    """Of the battery when the plan was made, from 0 to 1."""
    drain_per_s: float = field(default=1e-3, compare=False)

    def unfaced(self) -> "Situation":
        """For a step that points the nose itself."""
        return replace(self, facing="")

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
    repeated_m: float = 0.0
    """The length of the rounds that a loop does not hold."""
    was_agreed: bool = False
    """Whether the user has already said yes to whatever the steps within it would ask."""

    @property
    def length_m(self) -> float:
        own = self.reference.length_m if self.reference else 0.0
        return own + sum(child.length_m for child in self.children) + self.repeated_m

    def holds_from(self, start: Situation) -> bool:
        """Whether it can be flown from there as it is, or must be planned again.

        A long path is slow to plan, so it is kept through a small shift.
        """
        if self.reference and len(self.reference.samples) > _LONG_PATH:
            pose, planned = start.pose, self.start.pose
            if pose.distance_to(planned) < _SHIFT_M and abs(pose.yaw - planned.yaw) < _SHIFT_RAD:
                atlas = start.atlas if self.step.place else self.start.atlas
                start = replace(start, pose=planned, atlas=atlas)
        return self.step.spec.is_planned_once or start == self.start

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


def is_a_job(legs: list[Leg]) -> bool:
    """Whether a plan holds more than plain orders, whose length is plain from their readback."""
    return not all(leg.step.spec.is_core for leg in legs)
