"""What the vehicle node needs of a vehicle."""

from dataclasses import dataclass
from typing import Protocol

from sayfly.geometry import Pose, Quaternion, Vector, Velocity

COMMAND_TIMEOUT_S = 0.5


@dataclass(frozen=True)
class Motion:
    time: float
    pose: Pose
    orientation: Quaternion
    velocity: Vector
    """In the body's frame, as odometry has it."""
    yaw_rate: float


@dataclass(frozen=True)
class Frame:
    width: int
    height: int
    rgb: bytes


@dataclass(frozen=True)
class Telemetry:
    motion: Motion
    armed: bool
    landed: bool
    battery: float
    frame: Frame | None = None
    """A camera frame that was not reported before."""


class Vehicle(Protocol):
    period_s: float
    """How often to call `update`."""
    keeps_time: bool
    """Whether its telemetry's time is a clock that the other nodes should follow."""

    def command(self, velocity: Velocity) -> None: ...

    def request(self, name: str) -> str:
        """Start `takeoff`, `land` or `hold`. Returns why not, or nothing."""
        ...

    def update(self, now: float) -> Telemetry | None:
        """None if there is no news. Raises SayflyError if the vehicle is gone."""
        ...

    def close(self) -> None: ...
