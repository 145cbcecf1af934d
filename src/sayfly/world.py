"""What stands around a simulated drone."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from sayfly.errors import SayflyError, excerpt
from sayfly.paths import config_dir
from sayfly.yamlfile import Section, read_yaml

DEFAULT_WORLD = "open"

_Coordinate = Annotated[float, Field(ge=-10_000, le=10_000)]
_Extent = Annotated[float, Field(gt=0, le=1000)]


class WorldObject(Section):
    name: str = Field(min_length=1, max_length=100)
    at: tuple[_Coordinate, _Coordinate, _Coordinate]
    """The middle of its base."""
    size: tuple[_Extent, _Extent, _Extent]
    colour: str = Field(default="#999999", pattern="^#[0-9a-fA-F]{6}$")


class World(Section):
    objects: list[WorldObject] = Field(default=[], max_length=1000)


def load_world(name_or_file: str) -> World:
    built_in = {path.stem: path for path in sorted((config_dir() / "worlds").glob("*.yaml"))}
    path = built_in.get(name_or_file) or Path(name_or_file).expanduser()
    if not path.exists():
        raise SayflyError(
            f"Unknown world {excerpt(name_or_file, 200)}. Give a YAML file, or one of: "
            f"{', '.join(built_in)}."
        )
    return read_yaml(path).parse(World)
