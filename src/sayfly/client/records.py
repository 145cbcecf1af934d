"""What a client is told, as plain data."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Outcome:
    """How an order ended, and where."""

    outcome: str
    """done, stopped, refused or failed."""
    reason: str
    """A code for programs."""
    reply: str
    """All that the drone said about it."""
    status: str
    """Of its reading: accepted, ask, refused or ignored. After `ask`, the next order may answer."""
    steps: list[dict[str, Any]]
    x: float
    y: float
    z: float
    yaw_deg: float

    def __bool__(self) -> bool:
        return self.outcome == "done"


@dataclass(frozen=True)
class Progress:
    """How far a plan has come."""

    step: int
    """The index of the step under way."""
    step_count: int
    action: str
    progress: float
    """Of that step, from 0 to 1."""


@dataclass(frozen=True)
class State:
    """The drone at one moment. Positions are in the odometry's frame."""

    phase: str
    """landed, taking_off, hovering, moving, landing, released, no_odometry or fleet."""
    airborne: bool
    engaged: bool
    """Whether Sayfly has control."""
    x: float
    y: float
    z: float
    yaw_deg: float
    height_m: float
    """Above home."""
    heading_deg: float
    """Compass: north 0, east 90."""
    speed_mps: float
    battery: float | None
    """From 0 to 1, if the vehicle reports it."""
    failsafe: str
    """The reason of the failsafe that is flying, if one is."""
    question: str
    """The one that waits for an answer, if one does."""
    drones: list[str]
    """The call signs of a fleet. Each is the namespace of a drone with a state of its own."""


@dataclass(frozen=True)
class Object:
    """An object or a place that the drone knows by name."""

    name: str
    centre: list[float]
    size: list[float]
    """Along x, y and z. It is zero for a place."""
