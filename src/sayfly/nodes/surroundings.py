"""Keeps the commander's atlas: the world's objects, perception's reports, places and the fix."""

import math
import os
import time

from sayfly_msgs import msg

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.object_keeper import ObjectKeeper
from sayfly.dialogue.place_keeper import Locked, PlaceKeeper
from sayfly.errors import SayflyError, excerpt
from sayfly.flight.earth_locator import EarthLocator
from sayfly.nodes.parameters import Arguments
from sayfly.registry.slots import MAX_PLACE_CHARACTERS
from sayfly.registry.vehicle import vehicle_or_outsiders
from sayfly.settings import Settings
from sayfly.world.atlas import MAX_OBJECTS, Box, name_key
from sayfly.world.description import load_world
from sayfly.world.saved_places import UNNAMED, SavedPlaces, simulated_origin

_FARTHEST_M = 1e7


class Surroundings:
    """Call it with the conversation's lock held."""

    def __init__(
        self,
        conversation: Conversation,
        settings: Settings,
        arguments: Arguments,
        locked: Locked,
        namespace: str,
    ) -> None:
        described = load_world(arguments.world)
        if namespace.rpartition("/")[2] not in arguments.call_signs[1:]:  # Once for a fleet.
            described.warn(settings.flight.north_yaw)
        world = conversation.pilot.drone.atlas = described.atlas()
        self.origin = settings.places.origin or _origin(settings, arguments)
        saved = SavedPlaces(settings.places.file, self.origin)
        self.locator, self._frame = EarthLocator(conversation.pilot.drone), ""
        self.places = PlaceKeeper(conversation, saved, world, locked)
        self._objects = ObjectKeeper(conversation, settings.places.object_lifetime_s)
        self.observe_frame(settings.ros.odom_frame)

    def observe_frame(self, frame: str) -> None:
        if frame != self._frame:
            self.locator.forget()
        self._frame = frame
        self.places.observe_frame(frame)

    def observe_objects(self, message: msg.Objects, now: float) -> None:
        """One bad object does not cost the others."""
        if (frame := message.header.frame_id) not in ("", self._frame):
            self._objects.reject(f"its frame {excerpt(frame)} is not {self._frame}", now)
            return
        if len(message.objects) > MAX_OBJECTS:
            self._objects.reject(f"the limit is {MAX_OBJECTS:,} in one message", now)
        boxes = {}
        for thing in message.objects[:MAX_OBJECTS]:
            try:
                boxes[thing.id or thing.name] = _box(thing)
            except SayflyError as error:
                self._objects.reject(str(error), now)
        self._objects.observe(boxes, set(message.removed), now)

    def keep(self, now: float) -> None:
        self._objects.keep(now)
        self.locator.keep(now)
        self.places.catch_up_soon()

    def close(self) -> None:
        self.places.close()


def _origin(settings: Settings, arguments: Arguments) -> str:
    if not vehicle_or_outsiders(arguments.vehicle).is_real:
        return simulated_origin(arguments.world, settings.sim.gps_numbers)
    # The drones of a fleet start in the same second, and each has an origin of its own.
    return f"{UNNAMED}{time.strftime('%Y-%m-%d %H:%M:%S')}, process {os.getpid()}"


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
