"""What all browsers share. Only the server's thread touches it."""

import math
import time
import uuid
from collections import deque
from typing import Any

from sayfly.console.board import Board
from sayfly.console.chat import Chat
from sayfly.console.picture import Picture
from sayfly.console.uplink import Uplink
from sayfly.language.screening import MAX_CHARACTERS
from sayfly.settings import Settings

_STOPS_APART_S = 0.05
_STOP_AGAIN_S = 1.0


class Hub:
    """Holds the state that all connected browsers share, and their link to the drones."""

    def __init__(self, settings: Settings, uplink: Uplink) -> None:
        self.settings, self.uplink = settings, uplink
        self.silence_s = settings.failsafe.link_timeout_s
        """After this, a browser or a drone counts as lost."""
        self.id = f"console-{uuid.uuid4().hex[:8]}"
        self.board = Board()
        self.picture = Picture(self.board, settings.dialogue.units == "imperial")
        self.chat = Chat(self.board, self.picture, settings)
        self.tick, self._ticked_at = 0, -math.inf
        self.heard_from: dict[str, float] = {}
        """When each browser last answered, by the prefix of its orders' ids."""
        self._presses: deque[str] = deque(maxlen=100)
        self._stopped_at = self._rescued_at = -math.inf
        self._is_stop_due = False
        self._rescued = ""
        self.board.pin("setup", _setup(settings) | {"run": self.id, "silence_s": self.silence_s})

    @property
    def has_link(self) -> bool:
        return time.monotonic() - self._ticked_at < self.silence_s

    def observe(self, tick: int, drones: list[str]) -> None:
        self.tick, self._ticked_at = tick, time.monotonic()
        self.picture.roll_call(drones)

    def add_photo(self, drone: str, jpeg: bytes, at: tuple[float, float] | None) -> None:
        if name := self.picture.add_photo(jpeg):
            self.chat.photo(drone, name, at)

    def stop(self, press: str = "") -> None:
        """A press comes by two ways, and acts once. Stops in a rush are merged, never dropped."""
        if press and press in self._presses:
            return
        self._presses.append(press)
        self._is_stop_due = True
        self._send_stop(time.monotonic())

    def update(self) -> None:
        now = time.monotonic()
        self._send_stop(now)
        self.chat.flush(now)
        self._end_orphaned_moves(now)
        drones = [
            {"name": name, "silent": now - drone.seen_at >= self.silence_s}
            for name, drone in self.picture.drones.items()
        ]
        self.board.pin(
            "link", {"up": self.has_link, "drones": drones, "talk": self.uplink.has_listener()}
        )

    def close(self) -> None:
        self.heard_from.clear()
        self._stopped_at = self._rescued_at = -math.inf
        self.update()

    def _send_stop(self, now: float) -> None:
        if self._is_stop_due and now - self._stopped_at >= _STOPS_APART_S:
            self._is_stop_due, self._stopped_at = False, now
            self.uplink.stop_all()

    def _end_orphaned_moves(self, now: float) -> None:
        """A move with no end is safe only while whoever ordered it can stop it."""
        watching = tuple(id for id, at in self.heard_from.items() if now - at < self.silence_s)
        orphans = {
            name: drone.open_order
            for name, drone in self.picture.drones.items()
            if drone.open_order.startswith(self.id) and not drone.open_order.startswith(watching)
        }
        if not orphans or now - self._rescued_at < _STOP_AGAIN_S:
            return
        self._rescued_at = now
        for name, order in orphans.items():
            self.uplink.stop(name)
            if order != self._rescued:
                self.chat.note("The browser that ordered a move with no end is lost.")
            self._rescued = order


def _setup(settings: Settings) -> dict[str, Any]:
    return {
        "imperial": settings.dialogue.units == "imperial",
        "north_yaw": settings.flight.north_yaw,
        "ceiling_m": settings.fence.ceiling_m,
        "max_speed_mps": settings.limits.max_speed_mps,
        "low_battery": settings.failsafe.low_battery,
        "critical_battery": settings.failsafe.critical_battery,
        "max_characters": MAX_CHARACTERS,
    }
