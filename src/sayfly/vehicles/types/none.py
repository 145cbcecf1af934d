"""A vehicle of the user's own, which takes `cmd_vel` and gives `odom`. It may be real."""

from sayfly.registry.vehicle import VehicleType

VEHICLES = [VehicleType(name="none", is_real=True, open=None)]
