"""The names of objects and places, for a command that reads an order with no drone."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sayfly.settings import Settings


def add_world_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--world",
        default="open",
        metavar="NAME|FILE",
        help="the world whose names the order may use, beside the saved places (default: open)",
    )


def names_in(world: str, settings: "Settings") -> list[str]:
    from sayfly.world.description import load_world
    from sayfly.world.saved_places import SavedPlaces

    saved = SavedPlaces(settings.places.file).read(settings.ros.odom_frame)
    return [*load_world(world).atlas().names, *(place.name for place in saved)]
