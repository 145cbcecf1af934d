"""The drones as the map and the instruments show them."""

import math
import secrets
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from sayfly.console.board import Board
from sayfly.console.limits import MAX_PHOTO_BYTES, PHOTOS, TRAIL_PIECE_POINTS, TRAIL_PIECES
from sayfly.dialogue.help import examples
from sayfly.language.readback import describe_step
from sayfly.plan import Plan

_TRAIL_STEP_M = 0.1


@dataclass
class Drone:
    """What the console remembers of one drone, such as its question and its trail."""

    seen_at: float = -math.inf
    question: str = ""
    answers: list[str] = field(default_factory=list)
    order: str = ""
    """The id of the order under way."""
    is_busy: bool = False
    """Whether it has any plan: under way, waiting its turn, or beside the flight."""
    has_open_move: bool = False
    """Even within a step, as when it was resumed, where the state does not show it."""
    conditions: list[str] = field(default_factory=list)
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
        self._board.pin("examples", examples([]))

    def roll_call(self, names: list[str]) -> None:
        self.drones = {name: self.drones.get(name) or Drone() for name in names}

    def state(self, name: str, fields: dict[str, Any], plan: Plan) -> None:
        if (drone := self.drones.get(name)) is None:
            return
        is_open = any(step.extent == "open" for step in plan[fields["step"] :])
        drone.seen_at, drone.question = time.monotonic(), fields["question"]
        drone.answers, drone.order = fields["answers"], fields["id"]
        drone.open_order = fields["id"] if is_open or drone.has_open_move else ""
        steps = [describe_step(step, self._is_imperial) for step in plan]
        self._board.pin(f"state/{name}", fields | {"steps": steps})
        if fields["phase"] != "no_odometry":
            self._extend_trail(name, drone, (fields["x"], fields["y"]))

    def agenda(self, name: str, agenda: dict[str, Any]) -> None:
        if drone := self.drones.get(name):
            drone.is_busy, drone.conditions = bool(agenda.get("busy")), agenda.get("conditions", [])
            drone.has_open_move = bool(agenda.get("open_move"))
        self.show("agenda", name, agenda)

    def scene(self, name: str, scene: dict[str, Any]) -> None:
        names = (thing["name"] for thing in (*scene["objects"], *scene["places"]))
        self._board.pin("examples", examples([*dict.fromkeys(filter(None, names))]))
        self.show("scene", name, scene)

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
