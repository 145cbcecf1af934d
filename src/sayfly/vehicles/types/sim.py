"""The embedded drone."""

from typing import TYPE_CHECKING

from sayfly.registry.vehicle import VehicleType

if TYPE_CHECKING:
    from sayfly.vehicles.vehicle import Setup, Vehicle


def _open(setup: "Setup") -> "Vehicle":
    from sayfly.vehicles.sim import SimVehicle
    from sayfly.vehicles.spawn_slot import start_of

    boxes = setup.world.atlas().boxes.values()
    vehicle = SimVehicle(setup.settings.sim, boxes, start_of(setup.slot.index))
    vehicle.scenery = setup.world.objects
    return vehicle


VEHICLES = [VehicleType(name="sim", is_real=False, open=_open)]
