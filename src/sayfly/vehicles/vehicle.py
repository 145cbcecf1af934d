"""What the vehicle node needs of a vehicle."""

from dataclasses import dataclass, field
from typing import Literal, Protocol, runtime_checkable

from sayfly.geometry import Look, Pose, Quaternion, Vector, Velocity
from sayfly.settings import Settings
from sayfly.vehicles.spawn_slot import SpawnSlot
from sayfly.world.description import World
from sayfly.world.earth import Fix

COMMAND_TIMEOUT_S = 0.5

Control = Literal["commander", "pilot", "failsafe"]


@dataclass(frozen=True)
class Motion:
    """Where a vehicle is and how it moves, at one time."""

    time: float
    pose: Pose
    orientation: Quaternion
    velocity: Vector
    """In the body's frame, as odometry has it."""
    yaw_rate: float


@dataclass(frozen=True)
class Frame:
    """One camera image."""

    width: int
    height: int
    rgb: bytes
    look: Look = "ahead"
    time: float | None = None
    """When it was taken, if that was before the motion that it is reported with."""


@dataclass(frozen=True)
class Telemetry:
    """All that a vehicle reports at one update."""

    motion: Motion | None
    """None if there is no new position that can be flown on."""
    armed: bool
    landed: bool
    battery: float
    frame: Frame | None = None
    """A camera frame that was not reported before."""
    control: Control = "commander"
    warnings: tuple[str, ...] = ()
    """What a person should hear before agreeing to a take-off."""
    fix: tuple[float, Fix] | None = None
    """A good fix that was not reported before, with its time on the clock of `motion`."""


@dataclass
class Answer:
    """To a request that takes time."""

    refusal: str | None = None
    """None until it is known. Empty if the request was met."""

    def give(self, refusal: str) -> None:
        """Only the first counts."""
        if self.refusal is None:
            self.refusal = refusal


@dataclass(frozen=True)
class Setup:
    """What a vehicle is opened with."""

    settings: Settings
    world: World
    has_window: bool = False
    slot: SpawnSlot = field(default_factory=SpawnSlot)


class Vehicle(Protocol):
    """A drone or a simulator, which the vehicle node commands and polls."""

    period_s: float
    """How often to call `update`."""
    keeps_time: bool
    """Whether its telemetry's time is a clock that the other nodes should follow."""

    def command(self, velocity: Velocity) -> None: ...

    def request(self, name: str) -> str | Answer:
        """Start `takeoff`, `land` or `hold`. Returns why not, or nothing."""
        ...

    def update(self, now: float) -> Telemetry | None:
        """None if there is no news. Raises SayflyError if the vehicle is gone."""
        ...

    def close(self) -> None: ...


@runtime_checkable
class Photographer(Protocol):
    """A vehicle with cameras that give a frame only when asked, and so cost nothing otherwise."""

    looks: tuple[Look, ...]

    def expose(self, look: Look) -> None:
        """Report one frame of that camera, with a later update."""
        ...
