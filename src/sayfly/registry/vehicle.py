"""The specification of a kind of vehicle."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from sayfly.errors import SayflyError, excerpt
from sayfly.registry.action import NAME
from sayfly.registry.discovery import discover

if TYPE_CHECKING:
    from sayfly.settings import Settings
    from sayfly.vehicles.vehicle import Setup, Vehicle


@dataclass(frozen=True, kw_only=True)
class VehicleType:
    """What `--vehicle NAME` starts. The fields with no default are required."""

    name: str
    is_real: bool
    """A real vehicle needs the user's own fence, a yes to take off, and its call sign."""
    open: Callable[["Setup"], "Vehicle"] | None
    """None if Sayfly does not start it."""
    defaults: Path | None = None
    """A settings file that lies between Sayfly's defaults and the user's own."""
    prepare: Callable[[list["Settings"]], None] = lambda settings: None
    """Checks or installs what it needs before any node starts. It gets each drone's settings."""
    keeps_time: bool = False
    """Whether it is a simulator with a clock that the commander should follow."""
    has_window: bool = False
    connects: bool = False
    """Whether it takes `--connect`."""

    def __post_init__(self) -> None:
        if not (NAME.fullmatch(self.name) and isinstance(self.is_real, bool)):
            raise SayflyError(f"The vehicle {self.name!r} needs a plain name, and `is_real`.")

    @property
    def is_our_bridge(self) -> bool:
        """Whether it is a real vehicle that Sayfly itself starts."""
        return self.is_real and self.open is not None


@cache
def installed_vehicles() -> Mapping[str, VehicleType]:
    """The built-in vehicles, and those of the entry point group `sayfly.vehicles`."""
    return discover(VehicleType, "sayfly.vehicles.types", "VEHICLES", "sayfly.vehicles")


def vehicle_type(name: str) -> VehicleType:
    """Raises SayflyError for an unknown name."""
    if name not in (known := installed_vehicles()):
        raise SayflyError(f"Unknown vehicle {excerpt(name)}. Choose from: {', '.join(known)}.")
    return known[name]


def vehicle_or_outsiders(name: str) -> VehicleType:
    """A node that is started by hand may be given any name for a vehicle of the user's own."""
    return installed_vehicles().get(name) or vehicle_type("none")
