"""A quadcopter in Gazebo."""

from typing import TYPE_CHECKING

from sayfly.registry.vehicle import VehicleType

if TYPE_CHECKING:
    from sayfly.vehicles.vehicle import Setup, Vehicle


def _open(setup: "Setup") -> "Vehicle":
    from sayfly.vehicles.gazebo.quadcopter import GazeboVehicle

    return GazeboVehicle(setup.settings, setup.world, setup.has_window, setup.slot)


def _install(_: object) -> None:
    from sayfly.vehicles.gazebo.installation import ensure_gazebo

    ensure_gazebo()


VEHICLES = [
    VehicleType(
        name="gazebo", is_real=False, open=_open, prepare=_install, keeps_time=True, has_window=True
    )
]
