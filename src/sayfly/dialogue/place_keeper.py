"""Keeps the drone's places in step with the file that other drones and editors share."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Any

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.order import Finished, Message, PlaceChanged, Reply
from sayfly.errors import SayflyError, printable
from sayfly.plan import walk
from sayfly.world.atlas import Atlas, Place, name_key
from sayfly.world.saved_places import UNNAMED, SavedPlaces

_log = logging.getLogger(__name__)

_PATIENCE_S = 5.0

Locked = Callable[[Callable[..., Any]], Callable[..., Any]]
"""Makes a function take the conversation's lock."""


@dataclass
class _Write:
    change: PlaceChanged
    done: "Future[None]"
    deadline: float
    fault: str | None = None
    """None until it is known, and empty if the change is saved."""


class PlaceKeeper:
    """Call it with the conversation's lock held, except `catch_up`. It writes on its own thread."""

    def __init__(
        self, conversation: Conversation, saved: SavedPlaces, world: Atlas, locked: Locked
    ) -> None:
        self._say, self._drone = conversation.say, conversation.pilot.drone
        self._saved, self._world, self._locked = saved, world, locked
        self._disk = ThreadPoolExecutor(1, "places")
        self._reading = threading.Lock()
        self._frame = ""
        self._stamp: object = ()
        self._known: dict[str, Place] = {}
        """What the file held when it was last read."""
        self._writes: list[_Write] = []
        self._latest: dict[str, _Write] = {}
        self._held: list[tuple[Finished, list[_Write]]] = []
        self._changes = 0
        self._looking: Future[None] | None = None

    def observe_frame(self, frame: str) -> None:
        """Which saved places hold depends on it."""
        if frame != self._frame:
            self._frame, self._known = frame, {}
            self._changes += 1
            self._drone.atlas = replace(self._drone.atlas, places=self._world.places)
            self._take(self._changes, self._saved.stamp(), self._read())

    def catch_up(self) -> None:
        """Take in what others have changed. It waits for the disk, so call it without the lock."""
        with self._reading:
            changes, is_writing, stamp = self._changes, bool(self._writes), self._saved.stamp()
            if stamp != self._stamp and not is_writing:
                self._locked(self._take)(changes, stamp, self._read())

    def catch_up_soon(self) -> None:
        if self._looking is None or self._looking.done():
            self._looking = self._disk.submit(self.catch_up)

    def pass_on(self, messages: Iterable[Message], wall_time: float) -> Iterator[Message]:
        """Store each change, and hold its order's outcome back until the disk has answered."""
        for message in messages:
            if isinstance(message, PlaceChanged):
                self._store(message, wall_time)
            if isinstance(message, Finished) and (writes := self._writes_of(message)):
                self._held.append((message, writes))
            else:
                yield message
        for write in self._writes:
            if (write.done.done() or wall_time > write.deadline) and self._settle(write):
                yield Reply(write.fault or "")
        self._writes = [write for write in self._writes if write.fault is None]
        held, self._held = self._held, []
        for finished, writes in held:
            if any(write.fault is None for write in writes):
                self._held.append((finished, writes))
            else:
                yield _with_fault(finished, next((w.fault for w in writes if w.fault), ""))

    def close(self) -> None:
        self._disk.shutdown()

    def _store(self, change: PlaceChanged, wall_time: float) -> None:
        if change.place:
            done = self._disk.submit(self._saved.save, change.place, self._frame)
        else:
            done = self._disk.submit(self._saved.forget, change.name, self._frame)
        write = self._latest[name_key(change.name)] = _Write(change, done, wall_time + _PATIENCE_S)
        self._writes = [*self._writes, write]
        self._changes += 1

    def _writes_of(self, finished: Finished) -> list[_Write]:
        result = finished.result
        names = [step.new_place for step in walk(result.plan) if step.new_place]
        names += [result.phrase] if result.intent == "forget_place" else []
        return [self._latest.pop(key) for key in map(name_key, names) if key in self._latest]

    def _settle(self, write: _Write) -> str:
        error = write.done.exception() if write.done.done() else "The disk does not answer."
        write.fault = f"That holds for this flight only. {error}" if error else ""
        if not error:
            key, place = name_key(write.change.name), write.change.place
            self._known.pop(key, None)
            self._known |= {key: place} if place else {}
        return write.fault

    def _read(self) -> dict[str, Place] | SayflyError:
        try:
            return {name_key(place.name): place for place in self._saved.read(self._frame)}
        except SayflyError as error:
            return error

    def _take(self, changes: int, stamp: object, saved: dict[str, Place] | SayflyError) -> None:
        """Only what differs from the last reading, so that a place that was not saved stays."""
        if changes != self._changes:
            return  # The reading is older than a change of our own. The next will hold both.
        self._stamp = stamp
        if isinstance(saved, SayflyError):
            fault = f"{saved} I neither read nor save places until it is mended."
            _log.warning("%s", printable(fault))
            self._say(fault)
            return
        places = {name_key(place.name): place for place in self._drone.atlas.places}
        for key in self._known.keys() - saved.keys():
            places.pop(key, None)
            if own := self._world.place_named(self._known[key].name):
                places[key] = own
        world = set(map(name_key, self._world.names))
        for key, place in saved.items():
            # A place of our own origin is better than one of that name from another,
            # unless that one is known on the earth.
            is_marked = key in places and not places[key].foreign_origin
            is_in_doubt = place.foreign_origin and not place.on_earth
            is_worse = is_in_doubt and (
                key in world or (is_marked and place.foreign_origin.startswith(UNNAMED))
            )
            if place != self._known.get(key) and not is_worse:
                places[key] = place
        self._known = saved
        self._drone.atlas = replace(self._drone.atlas, places=tuple(places.values()))


def _with_fault(finished: Finished, fault: str) -> Finished:
    if fault and finished.outcome == "done":
        finished = replace(finished, outcome="failed", reason="not_saved")
    return replace(finished, reply=f"{finished.reply} {fault}".strip())
