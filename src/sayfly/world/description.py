"""What stands around a drone: the one description for the commander and for each simulator."""

import itertools
import logging
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import Field, PrivateAttr

from sayfly.errors import SayflyError, excerpt
from sayfly.geometry import Pose, wrap
from sayfly.registry.vehicle import vehicle_or_outsiders
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import Section, read_yaml
from sayfly.world.atlas import MAX_OBJECTS, Atlas, Box, Place

if TYPE_CHECKING:
    from sayfly.world.sdf.reader import SdfWorld

_log = logging.getLogger(__name__)

DEFAULT_WORLD = "open"

Coordinate = Annotated[float, Field(ge=-1e7, le=1e7)]
"""Wide enough for odometry in map coordinates, such as UTM."""
_Extent = Annotated[float, Field(gt=0, le=1000)]


class WorldObject(Section):
    """An obstacle as a world file describes it: a named box."""

    name: str = Field(min_length=1, max_length=100)
    at: tuple[Coordinate, Coordinate, Coordinate]
    """The middle of its base."""
    size: tuple[_Extent, _Extent, _Extent]
    colour: str = Field(default="#999999", pattern="^#[0-9a-fA-F]{6}$")


class WorldPlace(Section):
    """A named destination as a world file describes it."""

    name: str = Field(min_length=1, max_length=100)
    at: tuple[Coordinate, Coordinate, Coordinate]
    yaw_deg: float = Field(default=0, ge=-360, le=360)


class World(Section):
    """The objects and places of a world file, which the commander and simulators share."""

    objects: list[WorldObject] = Field(default=[], max_length=MAX_OBJECTS)
    places: list[WorldPlace] = Field(default=[], max_length=1000)

    _sdf: "SdfWorld | None" = PrivateAttr(default=None)

    @classmethod
    def of_sdf(cls, sdf: "SdfWorld") -> "World":
        """Its boxes are free of the limits on those of a YAML file."""
        objects = [
            WorldObject.model_construct(
                name=box.name,
                at=(*box.centre[:2].tolist(), box.low[2]),
                size=tuple(high - low for low, high in zip(box.low, box.high, strict=True)),
                colour=colour,
            )
            for box, colour in sdf.boxes
        ]
        places = [
            WorldPlace.model_construct(name=place.name, at=(place.pose.x, place.pose.y, 0.0))
            for place in sdf.places
        ]
        world = cls.model_construct(objects=objects, places=places)
        world._sdf = sdf
        return world

    @property
    def sdf(self) -> "SdfWorld | None":
        """What it was read from, unless that was YAML."""
        return self._sdf

    @property
    def gps_origin(self) -> str:
        """Where the start lies on the earth, in the form of `sim.gps_origin`, if it says so."""
        if not (self._sdf and self._sdf.earth):
            return ""
        fix = self._sdf.earth.fix_at(Pose().position)
        return f"{fix.latitude_deg:.9f}, {fix.longitude_deg:.9f}, {fix.altitude_m:.3f}"

    def warn(self, north_yaw: float) -> None:
        """Log what the user must know. Many processes load a world, and only one calls this."""
        if self._sdf is None:
            return
        for warning in self._sdf.warnings():
            _log.warning("%s", warning)
        if (earth := self._sdf.earth) and abs(wrap(earth.north_yaw - north_yaw)) > 1e-3:
            _log.warning(
                "%s has its north elsewhere. For its compass and GPS, set flight.north_yaw=%.4f.",
                *(self._sdf.path.name, wrap(earth.north_yaw)),
            )

    def atlas(self) -> Atlas:
        """An object's id is its name, with " 2" and so on after a name that repeats."""
        boxes: dict[str, Box] = {}
        for box in [box for box, _ in self._sdf.boxes] if self._sdf else map(_box, self.objects):
            ids = (f"{box.name} {count}" for count in itertools.count(2))
            boxes[next(id for id in itertools.chain([box.name], ids) if id not in boxes)] = box
        places = (Place(p.name, Pose(*p.at, math.radians(p.yaw_deg))) for p in self.places)
        return Atlas(boxes, tuple(places))


def _box(thing: WorldObject) -> Box:
    x, y, z = thing.at
    return Box.around(thing.name, (x, y, z + thing.size[2] / 2), thing.size)


def world_for(vehicle: str, name_or_file: str) -> str:
    """A real vehicle is in no furnished yard, unless its user says so."""
    return name_or_file or ("empty" if vehicle_or_outsiders(vehicle).is_real else DEFAULT_WORLD)


def load_world(name_or_file: str) -> World:
    built_in = {path.stem: path for path in sorted((config_dir() / "worlds").glob("*.yaml"))}
    path = built_in.get(name_or_file) or Path(name_or_file).expanduser()
    if not path.exists():
        raise SayflyError(
            f"Unknown world {excerpt(name_or_file, 200)}. Give a YAML or SDF file, or one of: "
            f"{', '.join(built_in)}."
        )
    if path.suffix.lower() in (".sdf", ".world"):
        from sayfly.world.sdf.reader import read_sdf  # SciPy is slow to import.

        return World.of_sdf(read_sdf(path))
    file = read_yaml(path)
    if not file.data:
        _log.warning("%s is empty, so no object is avoided.", path)
    return file.parse(World)
