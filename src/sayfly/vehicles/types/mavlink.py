"""PX4 or ArduCopter, over MAVLink."""

from typing import TYPE_CHECKING

from sayfly.errors import SayflyError
from sayfly.registry.vehicle import VehicleType
from sayfly.storage.paths import config_dir

if TYPE_CHECKING:
    from sayfly.settings import Settings
    from sayfly.vehicles.vehicle import Setup, Vehicle


def _open(setup: "Setup") -> "Vehicle":
    from sayfly.vehicles.mavlink.bridge import MavlinkVehicle

    return MavlinkVehicle(setup.settings)


def _check_addresses(drones: list["Settings"]) -> None:
    from sayfly.vehicles.mavlink.address import parse_address

    links = {(parse_address(each.mavlink.connect), each.mavlink.system_id) for each in drones}
    if len(links) < len(drones):
        raise SayflyError("Give each drone its own mavlink.connect, in a settings file.")


VEHICLES = [
    VehicleType(
        name="mavlink",
        is_real=True,
        open=_open,
        defaults=config_dir() / "vehicles/mavlink.yaml",
        prepare=_check_addresses,
        connects=True,
    )
]
