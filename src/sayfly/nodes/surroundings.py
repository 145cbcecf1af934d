"""Keeps the commander's atlas: the world's objects, what perception reports, and saved places."""

import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import reduce
from pathlib import Path

from rclpy.node import Node
from sayfly_msgs import msg

from sayfly.atlas import MAX_OBJECTS, Atlas, Box, name_key
from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.order import PlaceChanged
from sayfly.errors import SayflyError, excerpt, printable
from sayfly.nodes.parameters import Arguments
from sayfly.plan import MAX_PLACE_CHARACTERS
from sayfly.saved_places import UNNAMED, SavedPlaces
from sayfly.settings import Settings
from sayfly.world import load_world

_FARTHEST_M = 1e7


class Surroundings:
    """Call it with the conversation's lock held. The disk is written on a thread of its own."""

    def __init__(
        self,
        node: Node,
        conversation: Conversation,
        settings: Settings,
        arguments: Arguments,
        say: Callable[[str], None],
    ) -> None:
        self._log, self._pilot, self._say = node.get_logger(), conversation.pilot, say
        self._world = load_world(arguments.world).atlas()
        self._saved = SavedPlaces(
            settings.places.file, settings.places.origin or _origin(arguments)
        )
        self._writer = ThreadPoolExecutor(1, "places")
        self._frame = ""
        self._pilot.craft.atlas = self._world
        self.observe_frame(settings.ros.odom_frame)

    def observe_frame(self, frame: str) -> None:
        """Which saved places hold depends on it."""
        if frame == self._frame:
            return
        self._frame, craft = frame, self._pilot.craft
        try:
            saved = self._saved.read(frame)
        except SayflyError as error:
            saved = []
            self._log.warning(printable(f"{error} Saved places are off until it is mended."))
        # The world's own place is better than one of that name from another origin.
        usable = [p for p in saved if not (p.foreign_origin and self._world.name_for(p.name))]
        atlas = replace(craft.atlas, places=self._world.places)
        craft.atlas = reduce(Atlas.with_place, usable, atlas)

    def observe_objects(self, message: msg.Objects, now: float) -> None:
        try:
            if message.header.frame_id not in ("", self._frame):
                raise SayflyError(
                    f"its frame {excerpt(message.header.frame_id)} is not {self._frame}"
                )
            if len(message.objects) > MAX_OBJECTS:
                raise SayflyError(f"the limit is {MAX_OBJECTS} objects")
            removed = set(message.removed)
            boxes = {id: b for id, b in self._pilot.craft.atlas.boxes.items() if id not in removed}
            boxes |= {thing.id or thing.name: _box(thing) for thing in message.objects}
            if len(boxes) > MAX_OBJECTS:
                raise SayflyError(f"the limit is {MAX_OBJECTS} objects")
        except SayflyError as error:
            self._log.warning(f"Ignoring a message on objects: {error}.", throttle_duration_sec=5)
        else:
            self._pilot.observe_objects(boxes, now)

    def store(self, change: PlaceChanged) -> None:
        def write(frame: str) -> None:
            try:
                if change.place:
                    self._saved.save(change.place, frame)
                else:
                    self._saved.forget(change.name, frame)
            except SayflyError as error:
                self._say(f"That holds for this flight only. {error}")

        self._writer.submit(write, self._frame)

    def close(self) -> None:
        self._writer.shutdown()


def _origin(arguments: Arguments) -> str:
    if arguments.vehicle in ("sim", "gazebo"):
        return f"simulated {Path(arguments.world).stem}"
    return f"{UNNAMED}{time.strftime('%Y-%m-%d %H:%M:%S')}"


def _box(thing: msg.Object) -> Box:
    """One that is turned becomes the box around it that is square to the axes."""
    name, centre, size = thing.name.strip(), thing.centre, thing.size
    if not (name_key(name[:200]) and len(name) <= MAX_PLACE_CHARACTERS and name.isprintable()):
        raise SayflyError(f"a name has 1 to {MAX_PLACE_CHARACTERS} characters of text")
    numbers = (centre.x, centre.y, centre.z, size.x, size.y, size.z, thing.yaw)
    if not all(abs(number) < _FARTHEST_M for number in numbers) or min(numbers[3:6]) < 0:
        raise SayflyError(f"{excerpt(name)} has a negative size or a number that is not finite")
    cos, sin = abs(math.cos(thing.yaw)), abs(math.sin(thing.yaw))
    extent = (cos * size.x + sin * size.y, sin * size.x + cos * size.y, size.z)
    return Box.around(name, numbers[:3], extent)
