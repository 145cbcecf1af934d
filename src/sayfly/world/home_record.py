"""The home of the flight under way, kept on disk for a commander that is restarted in the air."""

import os
import time
from typing import Literal

from pydantic import BaseModel, ValidationError

from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.storage.paths import data_dir
from sayfly.storage.textfile import read_text, write_atomically

VALID_S = 600


class Flight(BaseModel, frozen=True, allow_inf_nan=False):
    """What a commander that restarts in the air must know, above all where home is."""

    version: Literal[1] = 1
    vehicle: str
    frame: str
    home: tuple[float, float, float, float]
    """x, y, z and yaw."""
    engaged: bool
    frame_in_doubt: bool

    @property
    def home_pose(self) -> Pose:
        return Pose(*self.home)


class HomeRecord:
    """Keeps the home of the flight under way on disk, in case the commander restarts."""

    def __init__(self, namespace: str) -> None:
        domain = os.environ.get("ROS_DOMAIN_ID") or "0"
        name = ".".join(filter(None, [domain, *namespace.split("/")]))
        self.path = data_dir() / "homes" / f"{name}.json"

    def read(self) -> Flight | None:
        """None unless a flight was under way a short while ago."""
        try:
            if abs(time.time() - self.path.stat().st_mtime) > VALID_S:
                return None
            return Flight.model_validate_json(read_text(self.path))
        except (OSError, SayflyError, ValidationError):
            return None

    def write(self, flight: Flight | None) -> None:
        if flight:
            write_atomically(self.path, flight.model_dump_json().encode())
            return
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise SayflyError(f"Cannot remove {self.path}: {error.strerror}.") from error
