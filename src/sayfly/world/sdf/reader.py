"""Reads an SDF world: its objects, where the drone starts, and what could not be read."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sayfly.errors import SayflyError, excerpt
from sayfly.geometry import Pose, Vector
from sayfly.world.atlas import MAX_OBJECTS, Box, Place
from sayfly.world.earth import EarthFrame, Fix
from sayfly.world.sdf.document import Tag, read_document
from sayfly.world.sdf.models import Model, read_models
from sayfly.world.sdf.objects import FLOOR_M, Thing, over_origin, spoken_name, things_of
from sayfly.world.sdf.resources import search_folders
from sayfly.world.sdf.saved_state import apply_state
from sayfly.world.sdf.solids import Solid, solids_in

START_FRAME = "sayfly_start"

_DRONE_M = 0.3
"""The room that a drone needs around and above the spot where it stands."""
_MAX_NAMED = 30


@dataclass(frozen=True)
class SdfWorld:
    """What was read of an SDF world. Positions are from `origin`, along the world's axes."""

    path: Path
    document: Tag
    """With any saved state applied."""
    origin: tuple[float, float, float]
    """Where the first drone starts, in the world's own frame."""
    boxes: list[tuple[Box, str]]
    """Each with its colour."""
    places: list[Place]
    floors: list[Box]
    """What a drone can start on."""
    unread: list[str]
    """Each model that is not avoided, or only in part, with the cause."""
    loose: list[str]
    """The names of the objects that are not static."""
    earth: EarthFrame | None

    def floor_at(self, start: Pose) -> float | None:
        """Its height, or None where no floor is known."""
        return max((box.high[2] for box in self.floors if _is_near(box, start, 0)), default=None)

    def obstruction(self, start: Pose) -> str:
        """A sentence on what stands where a drone would start, or nothing."""
        for box, _ in self.boxes:
            if box.low[2] < _DRONE_M and _is_near(box, start, _DRONE_M):
                x, y = self.origin[0] + start.x, self.origin[1] + start.y
                return (
                    f"{self.path}: {excerpt(box.name)} stands where a drone starts, at x {x:g}, "
                    f"y {y:g}. Move it, or give the world a clear spot on its floor, such as "
                    f'<frame name="{START_FRAME}"><pose>-3 0 0 0 0 0</pose></frame>.'
                )
        return ""

    def warnings(self) -> list[str]:
        said = []
        if self.unread:
            said.append(
                f"{self.path.name}: these could not be read, and are NOT AVOIDED: "
                f"{_listed(self.unread)}."
            )
        if self.loose:
            said.append(
                f"{self.path.name}: these are not static, and are avoided only where they start: "
                f"{_listed(self.loose)}."
            )
        return [*said, *filter(None, [self.obstruction(Pose())])]


def read_sdf(path: Path) -> SdfWorld:
    document = read_document(path)
    worlds = list(document.children("world")) if document.tag == "sdf" else []
    if len(worlds) != 1:
        raise document.fault(
            f"there should be one <world> inside <sdf>, and there are {len(worlds)}"
            + (". To fly around a model, <include> it in a world" if not worlds else "")
        )
    apply_state(worlds[0])
    world = read_models(worlds[0], search_folders(path))
    solids = list(solids_in(world, np.eye(4)))
    origin = _origin(world, solids)
    things = list(things_of(solids, origin))
    unread = [(spoken_name(name), why) for name, why in world.unread]
    for thing in things:
        if thing.faults:
            share = "in part: " if len(thing.parts) else ""
            unread.append((thing.name, share + ", ".join(thing.faults)))
    flat = (box.tolist() for thing in things for box in thing.flat if box[1, 2] >= -FLOOR_M)
    return SdfWorld(
        path,
        document,
        tuple(origin.tolist()),
        _boxes(things, path),
        [pad for thing in things if (pad := thing.pad())][:MAX_OBJECTS],
        [Box("floor", tuple(low), tuple(high)) for low, high in flat],
        [f"{name} ({why})" for name, why in unread],
        [thing.name for thing in things if len(thing.parts) and not thing.is_static],
        _earth(worlds[0], origin),
    )


def _origin(world: Model, solids: list[Solid]) -> Vector:
    """The start frame or the world's origin, set down on the floor."""
    frame = next((tag for tag in world.tag.children("frame") if tag.name == START_FRAME), None)
    start = np.zeros(3) if frame is None else world.pose_of(frame)[:3, 3]
    parts = [box for top in solids for it in top.family() for part, _ in it.parts for box in part]
    boxes = np.reshape(parts, (-1, 2, 3)) - start
    tops = boxes[over_origin(boxes), 1, 2]
    # A start frame that is high above every known floor may well be on a mesh.
    lowest = -math.inf if frame is None else -FLOOR_M
    rise = max((top for top in tops if lowest <= top <= FLOOR_M + 1e-6), default=0.0)
    return np.array([*start[:2], start[2] + rise])


def _boxes(things: list[Thing], path: Path) -> list[tuple[Box, str]]:
    """If there are too many, the models with the most parts become one box each."""
    boxes = [thing.boxes(as_one=False) for thing in things]
    excess = sum(map(len, boxes)) - MAX_OBJECTS
    for index in sorted(range(len(things)), key=lambda index: -len(boxes[index])):
        if excess > 0:
            fewer = things[index].boxes(as_one=True)
            excess -= len(boxes[index]) - len(fewer)
            boxes[index] = fewer
    if excess > 0:
        raise SayflyError(
            f"{path}: it needs {MAX_OBJECTS + excess:,} boxes, and the limit is {MAX_OBJECTS:,}."
        )
    return [box for some in boxes for box in some]


def _earth(world: Tag, origin: Vector) -> EarthFrame | None:
    tag = world.child("spherical_coordinates")
    if tag is None or tag.word("surface_model") not in ("", "EARTH_WGS84"):
        return None
    names = ("latitude_deg", "longitude_deg", "elevation", "heading_deg")
    latitude, longitude, elevation, heading_deg = (tag.numbers(name, 0)[0] for name in names)
    if not (latitude or longitude):  # What Gazebo saves for a world that is nowhere.
        return None
    if not (fix := Fix(latitude, longitude, elevation)).is_valid:
        raise tag.fault("<spherical_coordinates> is no position on the earth")
    return EarthFrame(fix, tuple((-origin).tolist()), math.radians(90 - heading_deg))


def _is_near(box: Box, pose: Pose, gap: float) -> bool:
    """Seen from above."""
    return all(box.low[i] - gap <= at <= box.high[i] + gap for i, at in enumerate((pose.x, pose.y)))


def _listed(names: list[str]) -> str:
    more = len(names) - _MAX_NAMED
    return ", ".join(names[:_MAX_NAMED]) + (f", and {more} more" if more > 0 else "")
