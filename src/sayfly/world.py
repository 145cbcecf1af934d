"""What stands around a drone: the one description for the commander and for each simulator."""

import itertools
import logging
import math
from pathlib import Path
from typing import Annotated

from pydantic import Field

from sayfly.atlas import MAX_OBJECTS, Atlas, Box, Place
from sayfly.errors import SayflyError, excerpt
from sayfly.geometry import Pose
from sayfly.paths import config_dir
from sayfly.yamlfile import Section, read_yaml

_log = logging.getLogger(__name__)

DEFAULT_WORLD = "open"

Coordinate = Annotated[float, Field(ge=-1e7, le=1e7)]
"""Wide enough for odometry in map coordinates, such as UTM."""
_Extent = Annotated[float, Field(gt=0, le=1000)]


class WorldObject(Section):
    name: str = Field(min_length=1, max_length=100)
    at: tuple[Coordinate, Coordinate, Coordinate]
    """The middle of its base."""
    size: tuple[_Extent, _Extent, _Extent]
    colour: str = Field(default="#999999", pattern="^#[0-9a-fA-F]{6}$")


class WorldPlace(Section):
    name: str = Field(min_length=1, max_length=100)
    at: tuple[Coordinate, Coordinate, Coordinate]
    yaw_deg: float = Field(default=0, ge=-360, le=360)


class World(Section):
    objects: list[WorldObject] = Field(default=[], max_length=MAX_OBJECTS)
    places: list[WorldPlace] = Field(default=[], max_length=1000)

    def atlas(self) -> Atlas:
        """An object's id is its name, with " 2" and so on after a name that repeats."""
        boxes: dict[str, Box] = {}
        for thing in self.objects:
            (x, y, z), height = thing.at, thing.size[2]
            ids = (f"{thing.name} {count}" for count in itertools.count(2))
            id = next(id for id in itertools.chain([thing.name], ids) if id not in boxes)
            boxes[id] = Box.around(thing.name, (x, y, z + height / 2), thing.size)
        places = (Place(p.name, Pose(*p.at, math.radians(p.yaw_deg))) for p in self.places)
        return Atlas(boxes, tuple(places))


def world_for(vehicle: str, name_or_file: str) -> str:
    """A vehicle that Sayfly did not start is in no furnished yard, unless its user says so."""
    return name_or_file or (DEFAULT_WORLD if vehicle in ("sim", "gazebo") else "empty")


def load_world(name_or_file: str) -> World:
    built_in = {path.stem: path for path in sorted((config_dir() / "worlds").glob("*.yaml"))}
    path = built_in.get(name_or_file) or Path(name_or_file).expanduser()
    if not path.exists():
        raise SayflyError(
            f"Unknown world {excerpt(name_or_file, 200)}. Give a YAML file, or one of: "
            f"{', '.join(built_in)}."
        )
    file = read_yaml(path)
    if not file.data:
        _log.warning("%s is empty, so no object is avoided.", path)
    return file.parse(World)
