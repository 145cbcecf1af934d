"""Settings as ROS parameters: declared, described and read-only."""

from collections.abc import Mapping
from typing import Any

from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node
from rclpy.parameter import Parameter

from sayfly.bringup.description import ARGUMENTS, call_signs_in
from sayfly.settings import Settings, load_settings
from sayfly.settings.loading import NODE_PARAMETERS, uses_sim_time
from sayfly.storage.yamlfile import Section, validate
from sayfly.world.description import world_for


class Arguments(Section):
    """The parameters that say how a node was launched, and are not settings."""

    params_file: str = ""
    vehicle: str
    world: str = ARGUMENTS["world"][0]
    gui: bool = False
    drones: str = ""
    gazebo_partition: str = ""

    @property
    def call_signs(self) -> tuple[str, ...]:
        return call_signs_in(self.drones)


def read_parameters(
    node: Node, default_vehicle: str, flies: bool = False
) -> tuple[Settings, Arguments]:
    """The node must have declared its overrides automatically, so that a misspelt one is seen."""
    given = {
        name: parameter.value
        for name, parameter in node.get_parameters_by_prefix("").items()
        if name not in NODE_PARAMETERS and not name.startswith("qos_overrides.")
    }
    for name in given:
        node.undeclare_parameter(name)
    own = {name: given.pop(name) for name in Arguments.model_fields if name in given}
    arguments = validate(Arguments, {"vehicle": default_vehicle, **own}, lambda _: "Parameter")
    arguments = arguments.model_copy(
        update={"world": world_for(arguments.vehicle, arguments.world)}
    )
    vehicle = arguments.vehicle if flies else ""
    path, namespace, drones = arguments.params_file, node.get_namespace(), arguments.call_signs
    settings = load_settings(path, given, namespace, vehicle, drones)
    if path and uses_sim_time(path, namespace, drones):
        node.set_parameters([Parameter("use_sim_time", value=True)])
    about = {name: text for name, (_, text) in ARGUMENTS.items()}
    about["gazebo_partition"] = "what the vehicles of one Gazebo world share"
    _declare(node, arguments.model_dump(), about)
    for prefix, section in settings:
        about = {
            f"{prefix}.{name}": info.description
            for name, info in type(section).model_fields.items()
        }
        _declare(node, {f"{prefix}.{name}": value for name, value in section}, about)
    return settings, arguments


def _declare(node: Node, values: Mapping[str, Any], descriptions: Mapping[str, str]) -> None:
    for name, value in values.items():
        descriptor = ParameterDescriptor(description=descriptions[name], read_only=True)
        node.declare_parameter(name, value, descriptor, ignore_override=True)
