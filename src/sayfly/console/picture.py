"""The drones as the map and the instruments show them."""

import math
import secrets
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from sayfly.console.board import Board
from sayfly.console.limits import MAX_PHOTO_BYTES, PHOTOS, TRAIL_PIECE_POINTS, TRAIL_PIECES
from sayfly.language.readback import describe_step
from sayfly.plan import Plan

_TRAIL_STEP_M = 0.1


@dataclass
class Drone:
    """What the console remembers of one drone, such as its question and its trail."""

    seen_at: float = -math.inf
    question: str = ""
    open_order: str = ""
    """The id of the order under way, if it has a move with no end."""
    piece: int = 0
    points: list[tuple[float, float]] = field(default_factory=list)
    """Of the newest piece of its trail."""


class Picture:
    """Keeps the map and the instruments up to date. A lone drone has the empty name."""

    def __init__(self, board: Board, is_imperial: bool) -> None:
        self._board, self._is_imperial = board, is_imperial
        self.drones: dict[str, Drone] = {}
        self._photos: deque[tuple[str, bytes]] = deque(maxlen=PHOTOS)

    def roll_call(self, names: list[str]) -> None:
        self.drones = {name: self.drones.get(name) or Drone() for name in names}

    def state(self, name: str, fields: dict[str, Any], plan: Plan) -> None:
        if (drone := self.drones.get(name)) is None:
            return
        is_open = any(step.extent == "open" for step in plan[fields["step"] :])
        drone.seen_at, drone.question = time.monotonic(), fields["question"]
        drone.open_order = fields["id"] if is_open else ""
        steps = [describe_step(step, self._is_imperial) for step in plan]
        self._board.pin(f"state/{name}", fields | {"steps": steps})
        if fields["phase"] != "no_odometry":
            self._extend_trail(name, drone, (fields["x"], fields["y"]))

    def show(self, part: str, name: str, value: Any) -> None:
        self._board.pin(f"{part}/{name}", value)

    def add_photo(self, jpeg: bytes) -> str | None:
        """Its name cannot be guessed, and only a browser that was let in is told it."""
        if len(jpeg) > MAX_PHOTO_BYTES:
            return None
        self._photos.append((secrets.token_urlsafe(18), jpeg))
        return self._photos[-1][0]

    def photo(self, name: str) -> bytes | None:
        return dict(self._photos).get(name)

    def _extend_trail(self, name: str, drone: Drone, point: tuple[float, float]) -> None:
        if drone.points and not math.dist(drone.points[-1], point) >= _TRAIL_STEP_M:
            return
        if len(drone.points) >= TRAIL_PIECE_POINTS:
            drone.piece, drone.points = drone.piece + 1, drone.points[-1:]
        drone.points.append(point)
        piece = {"number": drone.piece, "points": drone.points}
        self._board.pin(f"trail/{name}/{drone.piece % TRAIL_PIECES}", piece)
