"""Stream the records of a flight log."""

import logging
import math
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from sayfly.errors import SayflyError, excerpt
from sayfly.flight.shot import Photo
from sayfly.flight_log.folder import FORMAT, VERSION
from sayfly.flight_log.scene import Scene
from sayfly.geometry import Look, Pose
from sayfly.storage.tables.records import read_objects
from sayfly.storage.yamlfile import validate

_log = logging.getLogger(__name__)

Amount = Annotated[float, Field(ge=-1e12, le=1e12)]


class Record(BaseModel):
    """One line of a flight log. A field that a later release has added is passed over."""

    model_config = ConfigDict(allow_inf_nan=False, frozen=True)
    type: str
    t: Amount


class Header(Record):
    """The first line of a flight log, which says when which drone flew."""

    t: Amount = 0
    started: datetime
    part: int
    drone: str
    vehicle: str


class Understood(Record):
    """A logged sentence, with what the interpreter took it to mean."""

    id: str
    text: str
    status: str
    reason: str
    steps: list[dict[str, Any]]
    proposed: list[dict[str, Any]]
    candidates: list[dict[str, Any]]
    values: list[dict[str, Any]]
    intent: str
    phrase: str


class Outcome(Record):
    """A line of the log that says how an order ended."""

    id: str
    outcome: str


class Track(Record):
    """A logged sample of where the drone was, and how fast it flew."""

    x: Amount
    y: Amount
    z: Amount
    yaw_deg: Amount = 0
    height_m: Amount
    speed_mps: Amount | None


class PhotoTaken(Record):
    """A logged photo. It has no pose if the drone had no odometry."""

    file: str
    time: str
    subject: str
    look: Look
    x: Amount | None = None
    y: Amount = 0
    z: Amount = 0
    yaw_deg: Amount = 0

    def photo(self) -> Photo:
        yaw = math.radians(self.yaw_deg)
        pose = None if self.x is None else Pose(self.x, self.y, self.z, yaw)
        return Photo(self.subject, self.look, pose)


class SceneSeen(Record, Scene):
    """The surroundings, as they were known at one time."""


_KINDS: dict[str, type[Record]] = {
    "header": Header,
    "understood": Understood,
    "outcome": Outcome,
    "track": Track,
    "photo": PhotoTaken,
    "scene": SceneSeen,
}


def read_log(path: Path) -> Iterator[Record]:
    """A `Header` first. Only the last line may be damaged, as a kill or a full disk leaves it."""
    first: Header | None = None
    for where, row in _rows(path):
        if first is None or row.get("type") == "header":
            _check_format(row, where)
        kind = _KINDS.get(str(row.get("type")), Record)
        record = validate(kind, row, lambda _, where=where: where)  # type: ignore[misc]
        if isinstance(record, Header):
            first = first or record
            if (record.started, record.drone) != (first.started, first.drone):
                raise SayflyError(f"{where}: another flight begins here. Give each its own file.")
        yield record
    if first is None:
        raise SayflyError(f"{path} is not a flight log: it has no header.")


def _rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    damaged, has_rows = "", False
    for row in read_objects(path):
        if damaged:
            raise SayflyError(damaged)
        if row.fault:
            damaged = f"{row.where}: {row.fault}. A flight log holds one object a line."
        else:
            has_rows = True
            yield row.where, row.fields
    if damaged and has_rows:
        _log.warning("%s: the last line is cut short, and is left out.", path)


def _check_format(row: dict[str, Any], where: str) -> None:
    if (row.get("type"), row.get("format")) != ("header", FORMAT):
        raise SayflyError(f"{where}: not the header of a flight log.")
    if row.get("version") != VERSION:
        raise SayflyError(
            f"{where}: its version is {excerpt(row.get('version'))}, and this Sayfly reads "
            f"{VERSION}. Upgrade Sayfly."
        )
