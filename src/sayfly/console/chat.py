"""Joins what was heard, how it was understood and how it ended into one entry for each order."""

import itertools
import time
from collections import deque
from dataclasses import asdict, dataclass, field
from typing import Any

from sayfly.console.board import Board
from sayfly.console.limits import CHAT_ENTRIES
from sayfly.language.screening import MAX_CHARACTERS

_HOLD_S = 0.2
"""A reply or an outcome waits so long for its interpretation, since topics have no order."""
_SAME_ORDER_S = 10.0
_MAX_ANSWERS = 16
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
    answers: list[dict[str, Any]] = field(default_factory=list)
    """One from each drone that the order reached."""
    outcomes: list[str] = field(default_factory=list)
    photo: str = ""


class Chat:
    """Gathers the messages about each order into one entry of the console's chat."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._entries: deque[Entry] = deque(maxlen=CHAT_ENTRIES)
        self._numbers = itertools.count()
        self._held: deque[tuple[str, float]] = deque(maxlen=CHAT_ENTRIES)
        self._shown: deque[tuple[str, float]] = deque(maxlen=CHAT_ENTRIES)
        """Replies that an order's entry shows already."""
        self._endings: deque[tuple[str, str, float]] = deque(maxlen=CHAT_ENTRIES)

    def heard(self, id: str, source: str, text: str) -> None:
        if not id:
            return  # Its interpretation will come under a name of the commander's.
        entry = self._order(id)
        if entry is None or entry.source:
            entry = self._add("order", "", id)
        entry.text, entry.source = text[:MAX_CHARACTERS], source[:40] or "unknown"
        self._pin(entry)

    def understood(self, id: str, text: str, answer: dict[str, Any]) -> None:
        entry = self._order(id)
        # An id need not be unique, but a drone answers each order once.
        if (
            entry is None
            or len(entry.answers) >= _MAX_ANSWERS
            or answer["drone"] in (other["drone"] for other in entry.answers)
            or (entry.answers and time.time() - entry.time > _SAME_ORDER_S)
        ):
            entry = self._add("order", text[:MAX_CHARACTERS], id)
        self._shown.append((answer["reply"], time.monotonic()))
        entry.answers.append(answer | {"text": text, "reply": answer["reply"][:_MAX_NOTE]})
        self._pin(entry)

    def ended(self, id: str, outcome: str) -> None:
        self._endings.append((id, outcome, time.monotonic()))

    def replied(self, text: str) -> None:
        self._held.append((text, time.monotonic()))

    def note(self, text: str) -> None:
        self._pin(self._add("note", text[:_MAX_NOTE]))

    def photo(self, drone: str, name: str) -> None:
        entry = self._add("photo", drone)
        entry.photo = name
        self._pin(entry)

    def flush(self, now: float) -> None:
        while self._endings and now - self._endings[0][2] >= _HOLD_S:
            id, outcome, _ = self._endings.popleft()
            if (entry := self._order(id)) and len(entry.outcomes) < _MAX_ANSWERS:
                entry.outcomes.append(outcome)
                self._pin(entry)
        while self._held and now - self._held[0][1] >= _HOLD_S:
            text, at = self._held.popleft()
            twin = next((s for s in self._shown if _is_the_same(text, at, *s)), None)
            if twin:
                self._shown.remove(twin)
            else:
                self.note(text)

    def _order(self, id: str) -> Entry | None:
        return next((entry for entry in reversed(self._entries) if entry.id == id != ""), None)

    def _add(self, kind: str, text: str, id: str = "") -> Entry:
        self._entries.append(Entry(next(self._numbers), kind, text, id=id))
        return self._entries[-1]

    def _pin(self, entry: Entry) -> None:
        self._board.pin(f"entry/{entry.number % CHAT_ENTRIES}", asdict(entry))


def _is_the_same(reply: str, at: float, shown: str, shown_at: float) -> bool:
    return reply == shown and abs(at - shown_at) < _SAME_ORDER_S
