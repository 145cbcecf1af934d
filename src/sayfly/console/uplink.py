"""What the console can ask of the drones. The node provides it, and no method may block."""

from dataclasses import dataclass
from typing import Literal, Protocol

from sayfly.plan import Plan


@dataclass(frozen=True)
class Speech:
    """A piece of what is said during one press of the talk key."""

    id: str
    sender: str
    tick: int
    """The last that the browser had seen at the press."""
    rate: int
    sequence: int
    pcm: bytes = b""
    ending: Literal["", "released", "cancelled"] = ""


class Uplink(Protocol):
    """The calls through which the console sends orders, stops and speech to the drones."""

    def order(self, id: str, sender: str, text: str, tick: int, plan: Plan) -> None: ...

    def stop_all(self) -> None: ...

    def stop(self, drone: str) -> None: ...

    def speak(self, speech: Speech) -> None: ...

    def has_listener(self) -> bool: ...
