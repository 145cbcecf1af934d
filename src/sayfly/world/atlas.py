"""The objects and places that the drone knows, in the odometry's frame."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

import numpy as np

from sayfly.geometry import Pose, Vector
from sayfly.world.earth import EarthFrame, EarthPose

MAX_OBJECTS = 1000

_ARTICLES = ("the", "a", "an", "that", "this", "my", "our", "your")
_FIGURES = {
    word: str(value)
    for value, word in enumerate("zero one two three four five six seven eight nine ten".split())
}


@dataclass(frozen=True)
class Box:
    """The space that a named object takes up, with its sides parallel to the axes."""

    name: str
    low: tuple[float, float, float]
    high: tuple[float, float, float]
    part_of: "Box | None" = None
    """The box around the whole object, if this is one of several parts, as a gate's post is."""

    @classmethod
    def around(cls, name: str, centre: Iterable[float], size: Iterable[float]) -> "Box":
        middle, half = np.array(list(centre), float), np.array(list(size), float) / 2
        return cls(name, tuple((middle - half).tolist()), tuple((middle + half).tolist()))

    def holds(self, pose: Pose) -> bool:
        point = (pose.x, pose.y, pose.z)
        return all(a < at < b for a, at, b in zip(self.low, point, self.high, strict=True))

    @property
    def whole(self) -> "Box":
        """What is flown to. Only the parts are avoided."""
        return self.part_of or self

    @property
    def centre(self) -> Vector:
        return np.array([(low + high) / 2 for low, high in zip(self.low, self.high, strict=True)])


@dataclass(frozen=True)
class Place:
    """A named position and heading that the drone can be sent to."""

    name: str
    pose: Pose
    foreign_origin: str = ""
    """The origin that it was saved against, if that is not the present one."""
    on_earth: EarthPose | None = None
    """Of one that was marked with a fix."""


@dataclass(frozen=True)
class Atlas:
    """The known objects and places. It is frozen, so another thread can read it in flight."""

    boxes: Mapping[str, Box] = field(default_factory=dict)
    """By id, since two objects may have one name."""
    places: tuple[Place, ...] = ()
    earth: EarthFrame | None = None
    """Where this frame lies on the earth. None while the vehicle gives no fix."""

    @cached_property
    def names(self) -> list[str]:
        named: list[Box | Place] = [*self.boxes.values(), *self.places]
        return list({name_key(it.name): it.name for it in reversed(named)}.values())[::-1]

    def name_for(self, said: str) -> str | None:
        """As it is written here."""
        return next((name for name in self.names if name_key(name) == name_key(said)), None)

    def boxes_named(self, name: str) -> list[Box]:
        """One for each whole object."""
        named = (box.whole for box in self.boxes.values() if name_key(box.name) == name_key(name))
        return list(dict.fromkeys(named))

    def all_named(self, name: str) -> list[Box]:
        """The objects of that name, or else the place as a box of no size."""
        place = self.place_named(name)
        points = [Box.around(place.name, place.pose.position, (0, 0, 0))] if place else []
        return self.boxes_named(name) or points

    def nearest(self, name: str, pose: Pose) -> Box | None:
        boxes = self.all_named(name)
        return min(boxes, key=lambda box: math.dist(box.centre, pose.position), default=None)

    def place_named(self, name: str) -> Place | None:
        named = (p for p in self.places if name_key(p.name) == name_key(name))
        return next(map(self.located, named), None)

    def located(self, place: Place) -> Place:
        """A place of another origin is brought into this frame, if both are known on the earth."""
        if place.foreign_origin and place.on_earth and self.earth:
            return replace(place, pose=self.earth.from_earth(place.on_earth), foreign_origin="")
        return place

    def with_place(self, place: Place) -> "Atlas":
        return replace(self, places=(*self.without_place(place.name).places, place))

    def without_place(self, name: str) -> "Atlas":
        return replace(
            self, places=tuple(p for p in self.places if name_key(p.name) != name_key(name))
        )


@lru_cache(4096)
def name_key(name: str) -> str:
    """The same for "the Lamp-post" and "lamp post", and for "bay two" and "bay 2"."""
    words = re.findall(r"[^\W_]+", name.casefold())
    words = words[1:] if len(words) > 1 and words[0] in _ARTICLES else words
    return "".join(_FIGURES.get(word, word) for word in words)
