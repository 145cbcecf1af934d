"""Joins what was heard, how it was understood and how it ended into one entry for each order."""

import itertools
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from sayfly.console.board import Board
from sayfly.console.limits import CHAT_ENTRIES
from sayfly.console.part import Part
from sayfly.console.picture import Picture
from sayfly.language.screening import MAX_CHARACTERS
from sayfly.settings import Settings
from sayfly.speech.addressing import FleetSigns

_HOLD_S = 0.2
"""A reply or an outcome waits so long for its interpretation, since topics have no order."""
_SAME_ORDER_S = 10.0
_MAX_PARTS = 16
_MAX_NOTE = 2000


@dataclass
class Entry:
    """One item of the console's chat, such as an order with its answers and outcomes."""

    number: int
    kind: str
    """order, note or photo."""
    text: str
    time: float = field(default_factory=time.time)
    id: str = ""
    source: str = ""
    parts: dict[str, Part] = field(default_factory=dict)
    """By call sign, for each drone that the order named or reached."""
    photo: str = ""
    at: tuple[float, float] | None = None
    """Where the photo was taken."""


class Chat:
    """Gathers the messages about each order into one entry of the console's chat."""

    def __init__(self, board: Board, picture: Picture, settings: Settings) -> None:
        self._board, self._picture, self._settings = board, picture, settings
        self._entries: deque[Entry] = deque(maxlen=CHAT_ENTRIES)
        self._numbers = itertools.count()
        self._held: deque[tuple[str, float]] = deque(maxlen=CHAT_ENTRIES)
        self._shown: deque[tuple[str, float]] = deque(maxlen=CHAT_ENTRIES)
        """Replies that an order's entry shows already."""
        self._endings: deque[tuple[str, str, str, float]] = deque(maxlen=CHAT_ENTRIES)

    def heard(self, id: str, source: str, text: str) -> None:
        if not id:
            return  # Its interpretation will come under a name of the commander's.
        entry = self._order(id)
        if entry is None or entry.source:
            entry = self._add("order", "", id)
        entry.text, entry.source = text[:MAX_CHARACTERS], source[:40] or "unknown"
        if "" not in entry.parts:
            for drone in self._addressees(entry.text) or [""] * (not entry.parts):
                entry.parts.setdefault(drone, Part(drone, time.monotonic()))
        self._pin(entry)

    def understood(self, id: str, text: str, answer: dict[str, Any]) -> None:
        entry, drone, now = self._order(id), answer["drone"], time.monotonic()
        answered = {name: p for name, p in entry.parts.items() if p.answer} if entry else {}
        # An id need not be unique, but a drone answers each order once.
        if (
            entry is None
            or len(answered) >= _MAX_PARTS
            or drone in answered
            or (answered and drone not in entry.parts and time.time() - entry.time > _SAME_ORDER_S)
        ):
            entry, answered = self._add("order", text[:MAX_CHARACTERS], id), {}
        for earlier in self._entries:
            if (part := earlier.parts.get(drone)) and part.verdict == "asked":
                part.note_next_order(entry.text, answer["reason"])
        if drone not in entry.parts:  # It went to others than those who were expected.
            entry.parts = answered
        self._shown.append((answer["reply"], now))
        answer = answer | {"text": text, "reply": answer["reply"][:_MAX_NOTE]}
        entry.parts[drone] = Part(drone, now, answer)
        self._pin(entry)

    def ended(self, id: str, drone: str, outcome: str) -> None:
        self._endings.append((id, drone, outcome, time.monotonic()))

    def replied(self, text: str) -> None:
        self._held.append((text, time.monotonic()))

    def note(self, text: str) -> None:
        self._pin(self._add("note", text[:_MAX_NOTE]))

    def photo(self, drone: str, name: str, at: tuple[float, float] | None) -> None:
        entry = self._add("photo", drone)
        entry.photo, entry.at = name, at
        self._pin(entry)

    def flush(self, now: float) -> None:
        while self._endings and now - self._endings[0][3] >= _HOLD_S:
            id, drone, outcome, _ = self._endings.popleft()
            if (entry := self._order(id)) and (part := entry.parts.get(drone)):
                part.outcome = part.outcome or outcome
                self._pin(entry)
        self._review(now)
        while self._held and now - self._held[0][1] >= _HOLD_S:
            text, at = self._held.popleft()
            twin = next((s for s in self._shown if _is_the_same(text, at, *s)), None)
            if twin:
                self._shown.remove(twin)
            else:
                self.note(text)

    def _review(self, now: float) -> None:
        """Ends what no message will: a dropped order, a restart, a question that has gone."""
        silence_s = self._settings.failsafe.link_timeout_s
        heard = {n: d for n, d in self._picture.drones.items() if now - d.seen_at < silence_s}
        for entry in self._entries:
            for part in entry.parts.values():
                before = part.verdict
                # With no call sign, a fleet's order may be answered by any drone.
                drone = heard.get(part.drone or next(iter(heard), ""))
                part.review(entry.id, drone, now, self._settings.dialogue.question_timeout_s)
                if part.verdict != before:
                    self._pin(entry)

    def _addressees(self, text: str) -> tuple[str, ...]:
        fleet = [name for name in self._picture.drones if name]
        return FleetSigns(fleet).addressees(text) if fleet else ()

    def _order(self, id: str) -> Entry | None:
        return next((entry for entry in reversed(self._entries) if entry.id == id != ""), None)

    def _add(self, kind: str, text: str, id: str = "") -> Entry:
        self._entries.append(Entry(next(self._numbers), kind, text, id=id))
        return self._entries[-1]

    def _pin(self, entry: Entry) -> None:
        parts = [
            {"drone": part.drone, "verdict": part.verdict, "answer": part.answer}
            for part in entry.parts.values()
        ]
        self._board.pin(f"entry/{entry.number % CHAT_ENTRIES}", vars(entry) | {"parts": parts})


def _is_the_same(reply: str, at: float, shown: str, shown_at: float) -> bool:
    return reply == shown and abs(at - shown_at) < _SAME_ORDER_S
