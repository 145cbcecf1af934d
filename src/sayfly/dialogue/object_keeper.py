"""Keeps the objects that perception reports, and says when one is lost."""

import itertools
import math
from collections.abc import Collection, Mapping

from sayfly.atlas import MAX_OBJECTS, Box
from sayfly.dialogue.conversation import Conversation
from sayfly.language.readback import the

_SAID_EVERY_S = 30.0
"""For each kind of loss, since a busy tracker would otherwise drown every other reply."""


class ObjectKeeper:
    """Call it with the conversation's lock held. The world's own objects are never dropped."""

    def __init__(self, conversation: Conversation, lifetime_s: float) -> None:
        self._conversation, self._pilot = conversation, conversation.pilot
        self._lifetime_s = lifetime_s or math.inf
        self._world = set(self._pilot.craft.atlas.boxes)
        self._seen_at: dict[str, float] = {}
        """The longest unreported first."""
        self._unsaid: dict[str, tuple[str, int]] = {}
        """For each cause: the name of the last object that it cost, and how many it has."""
        self._said_at: dict[str, float] = {}

    def observe(self, reported: Mapping[str, Box], removed: Collection[str], now: float) -> None:
        for id in (*removed, *reported):
            self._seen_at.pop(id, None)
        self._seen_at |= {id: now for id in reported if id not in self._world}
        boxes = {id: b for id, b in self._pilot.craft.atlas.boxes.items() if id not in removed}
        boxes |= reported
        oldest = list(itertools.islice(self._seen_at, max(0, len(boxes) - MAX_OBJECTS)))
        if oldest:
            self._conversation.alerts.flash("object_lost", now)
        self._drop(oldest, boxes, f"I can keep only {MAX_OBJECTS:,} objects", now)

    def reject(self, fault: str, now: float) -> None:
        """For a report that cannot be used."""
        self._conversation.alerts.flash("object_lost", now)
        if self._is_due("rejected", now):
            self._conversation.say(f"I cannot avoid an object that was reported: {fault}.")

    def keep(self, now: float) -> None:
        """Call it a few times a second."""
        if old := [id for id, at in self._seen_at.items() if now - at > self._lifetime_s]:
            boxes = dict(self._pilot.craft.atlas.boxes)
            self._drop(old, boxes, f"Objects expire after {self._lifetime_s:g} s unreported", now)
        self._announce(now)

    def _drop(self, ids: list[str], boxes: dict[str, Box], cause: str, now: float) -> None:
        for id in ids:
            del self._seen_at[id]
            self._unsaid[cause] = boxes.pop(id).name, self._unsaid.get(cause, ("", 0))[1] + 1
        self._pilot.observe_objects(boxes, now)
        self._announce(now)

    def _announce(self, now: float) -> None:
        for cause in [cause for cause in self._unsaid if self._is_due(cause, now)]:
            name, count = self._unsaid.pop(cause)
            others = f" and {count - 1} more" if count > 1 else ""
            self._conversation.say(f"{cause}, so I no longer avoid {the(name)}{others}.")

    def _is_due(self, kind: str, now: float) -> bool:
        is_due = not 0 <= now - self._said_at.get(kind, -math.inf) < _SAID_EVERY_S
        if is_due:
            self._said_at[kind] = now
        return is_due
