"""The places that a user has marked, in a file that they may also edit."""

import math
from collections.abc import Callable
from pathlib import Path

from pydantic import Field

from sayfly.errors import SayflyError
from sayfly.geometry import Pose, wrap
from sayfly.storage.listfile import ListFile
from sayfly.storage.paths import data_dir
from sayfly.storage.yamlfile import Section, validate
from sayfly.world.atlas import Place, name_key
from sayfly.world.description import Coordinate
from sayfly.world.earth import EarthPose, Fix

VERSION = 2
"""Version 1 is the same without `fix`. It is read as it is, and rewritten at its next change."""
MAX_PLACES = 1000
UNNAMED = "unnamed, of "
"""What opens an origin that the user gave no name. No later run is known to share it."""

_HEADER = "# Places marked in Sayfly. You may edit this file. Positions are in metres.\n"


def simulated_origin(world: str, gps_origin: tuple[float, ...] = ()) -> str:
    """Simulated flights share an origin if they are in one world, at one place on the earth."""
    where = f" at {', '.join(map(str, gps_origin))}" if gps_origin else ""
    return f"simulated {Path(world).stem}{where}"


class _Fix(Section):
    latitude_deg: float = Field(ge=-90, le=90)
    longitude_deg: float = Field(ge=-180, le=180)
    altitude_m: float = Field(ge=-100_000, le=100_000)
    heading_deg: float = Field(default=0, ge=-360, le=360)

    @property
    def pose(self) -> EarthPose:
        fix = Fix(self.latitude_deg, self.longitude_deg, self.altitude_m)
        return EarthPose(fix, self.heading_deg)


class _Entry(Section):
    name: str = Field(min_length=1, max_length=100)
    origin: str
    frame: str
    at: tuple[Coordinate, Coordinate, Coordinate]
    yaw_deg: float = Field(default=0, ge=-360, le=360)
    fix: _Fix | None = None


class _File(Section):
    version: int
    places: list[_Entry] = Field(default=[], max_length=MAX_PLACES)


class SavedPlaces:
    """Reads and changes `places.yaml`, rereading it first so that no other edit is lost."""

    def __init__(self, file: str = "", origin: str = "") -> None:
        self.path = Path(file).expanduser() if file else data_dir() / "places.yaml"
        self._file = ListFile(self.path, "places", VERSION, _HEADER, oldest=1)
        self._origin, self.stamp = origin, self._file.stamp

    def read(self, frame: str) -> list[Place]:
        """Of two with one name, that of the present origin, or else the later."""
        places: dict[str, Place] = {}
        for entry in sorted(self._entries(), key=lambda entry: self._is_here(entry, frame)):
            other = "" if self._is_here(entry, frame) else f"{entry.origin}, frame {entry.frame}"
            pose = Pose(*entry.at, math.radians(entry.yaw_deg))
            on_earth = entry.fix.pose if entry.fix else None
            places[name_key(entry.name)] = Place(entry.name, pose, other, on_earth)
        return list(places.values())

    def save(self, place: Place, frame: str) -> None:
        pose = place.pose
        fields = {
            "name": place.name,
            "origin": self._origin,
            "frame": frame,
            "at": (round(pose.x, 3), round(pose.y, 3), round(pose.z, 3)),
            "yaw_deg": round(math.degrees(wrap(pose.yaw)), 1),
            "fix": _fields_of(place.on_earth) if place.on_earth else None,
        }
        new = validate(_Entry, fields, lambda _: f"Cannot save it in {self.path}")

        def is_replaced(old: _Entry) -> bool:
            is_ours = self._is_here(old, frame) or old.origin.startswith(UNNAMED)
            return is_ours and name_key(old.name) == name_key(new.name)

        self._change(lambda entries: [*(e for e in entries if not is_replaced(e)), new])

    def forget(self, name: str, frame: str) -> None:
        """Only the one that `read` gives."""

        def remove(entries: list[_Entry]) -> list[_Entry]:
            named = [entry for entry in entries if name_key(entry.name) == name_key(name)]
            last = sorted(named, key=lambda entry: self._is_here(entry, frame))[-1:]
            return [entry for entry in entries if entry not in last]

        self._change(remove)

    def _is_here(self, entry: _Entry, frame: str) -> bool:
        return (entry.origin, entry.frame) == (self._origin, frame)

    def _entries(self) -> list[_Entry]:
        file = self._file.read()
        return file.parse(_File).places if file else []

    def _change(self, edit: Callable[[list[_Entry]], list[_Entry]]) -> None:
        with self._file.locked():
            entries = [e.model_dump(mode="json", exclude_none=True) for e in edit(self._entries())]
            if len(entries) > MAX_PLACES:
                raise SayflyError(f"The limit is {MAX_PLACES} saved places. Forget one first.")
            self._file.write(entries)


def _fields_of(pose: EarthPose) -> dict[str, float]:
    """To about a millimetre."""
    return {
        "latitude_deg": round(pose.fix.latitude_deg, 8),
        "longitude_deg": round(pose.fix.longitude_deg, 8),
        "altitude_m": round(pose.fix.altitude_m, 3),
        "heading_deg": round(pose.heading_deg, 1),
    }
