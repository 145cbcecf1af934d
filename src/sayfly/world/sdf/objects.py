"""Turns models into the named boxes that are flown to and avoided."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sayfly.geometry import Pose, Vector
from sayfly.world.atlas import Box, Place
from sayfly.world.sdf.shapes import Bounds
from sayfly.world.sdf.solids import Solid

FLOOR_M = 0.1
"""What rises no higher than this above the start is floor."""

_PASSAGE_M = 1.2
"""No drone passes through a model that is narrower than this in two directions."""
_LARGEST_PAD_M = 5.0


@dataclass(frozen=True)
class Thing:
    """One model, in the odometry's frame."""

    name: str
    parts: Bounds
    """Those that rise above the floor."""
    colours: list[str]
    flat: Bounds
    """The others."""
    is_static: bool
    faults: list[str]

    @property
    def surrounds_the_start(self) -> bool:
        """As a room does."""
        return len(self.parts) > 0 and bool(over_origin(_around(self.parts)[None]).all())

    def boxes(self, as_one: bool) -> list[tuple[Box, str]]:
        """Each with its colour. A room is not flown to as a whole, but by its nearest wall."""
        if not len(self.parts):
            return []
        around = _around(self.parts)
        whole = None if self.surrounds_the_start else _box(self.name, around)
        is_compact = np.median(around[1] - around[0]) < _PASSAGE_M
        if whole and (as_one or is_compact or len(self.parts) == 1):
            return [(whole, self.colours[0])]
        parts = zip(self.parts, self.colours, strict=True)
        return [(_box(self.name, part, whole), colour) for part, colour in parts]

    def pad(self) -> Place | None:
        """A small flat model is no obstacle, but it can be flown to."""
        if len(self.parts) or not len(self.flat):
            return None
        low, high = _around(self.flat)
        if (high - low).max() > _LARGEST_PAD_M or high[2] < -FLOOR_M:
            return None
        return Place(self.name, Pose(*((low + high) / 2)[:2].tolist()))


def things_of(solids: Iterable[Solid], origin: Vector) -> Iterator[Thing]:
    """A nested model is a part of its parent, unless that is the building that we start in."""
    for solid in solids:
        thing = _thing(list(solid.family()), origin)
        if thing.surrounds_the_start and solid.nested:
            yield _thing([solid], origin)
            yield from things_of(solid.nested, origin)
        else:
            yield thing


def over_origin(boxes: Bounds) -> NDArray[np.bool_]:
    """Which of them lie above or below x = y = 0."""
    return np.asarray(((boxes[:, 0, :2] <= 0) & (boxes[:, 1, :2] >= 0)).all(axis=1))


def spoken_name(name: str) -> str:
    """`RedBarrel2` and `red_barrel_2` are both "red barrel 2"."""
    joints = r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(joints, " ", name))
    words = [word.lstrip("0") or "0" for word in words]
    return " ".join(words).lower()[:100].strip() or "object"


def _thing(solids: list[Solid], origin: Vector) -> Thing:
    parts = [(box, colour) for it in solids for bounds, colour in it.parts for box in bounds]
    boxes = (np.reshape([box for box, _ in parts], (-1, 2, 3)) - origin).round(6)
    rises = boxes[:, 1, 2] > FLOOR_M
    faults = [fault for solid in solids for fault in solid.faults]
    if not (parts or faults) and any(solid.is_drawn for solid in solids):
        faults = ["no collision shape"]
    return Thing(
        spoken_name(solids[0].name),
        boxes[rises],
        [colour for (_, colour), counts in zip(parts, rises, strict=True) if counts],
        boxes[~rises],
        all(solid.is_static for solid in solids if solid.parts),
        list(dict.fromkeys(faults)),
    )


def _around(boxes: Bounds) -> Vector:
    return np.array([boxes[:, 0].min(axis=0), boxes[:, 1].max(axis=0)])


def _box(name: str, corners: Vector, whole: Box | None = None) -> Box:
    low, high = corners.tolist()
    return Box(name, tuple(low), tuple(high), whole)
