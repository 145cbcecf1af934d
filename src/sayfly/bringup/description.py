"""The nodes of one drone. The launch file and `sayfly fly` both start what this describes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sayfly.bringup.network import OPEN_NETWORK
from sayfly.errors import SayflyError, excerpt

VEHICLES = ("sim", "gazebo", "none")

ARGUMENTS = {
    "vehicle": ("sim", "sim, gazebo, or none for a vehicle of your own"),
    "namespace": ("", "the ROS namespace of this drone"),
    "params_file": ("", "a YAML file of settings"),
    "world": ("", "open, empty or a YAML file; by default open if simulated, and else empty"),
    "gui": ("false", "open Gazebo's window"),
    "mic": ("false", "listen to a microphone, and speak the replies"),
    "console": ("", "serve the console in a browser on this port"),
    "knowledge": ("true", "start the node that finds a thing from its description"),
    "open_network": ("false", "let other machines find, and so fly, this drone"),
}
"""The default and the description of each."""

_SWITCHES = ("gui", "mic", "knowledge", "open_network")
_NAMESPACE = re.compile(r"/?([A-Za-z_]\w{0,63}(/[A-Za-z_]\w{0,63}){0,2}/?)?", re.ASCII)

Parameters = dict[str, str | bool]


@dataclass(frozen=True)
class Options:
    vehicle: str = "sim"
    namespace: str = ""
    params_file: str = ""
    world: str = ""
    gui: bool = False
    open_network: bool = False
    overrides: Mapping[str, str] = field(default_factory=dict)
    """Of single settings, by dotted name."""
    mic: bool = False
    knowledge: bool = False
    console: int | None = None
    """Its port."""

    def __post_init__(self) -> None:
        if self.vehicle not in VEHICLES:
            raise SayflyError(
                f"Unknown vehicle {excerpt(self.vehicle)}. Choose from: {', '.join(VEHICLES)}."
            )
        if not _NAMESPACE.fullmatch(self.namespace):
            raise SayflyError(
                f"{excerpt(self.namespace)} is not a ROS namespace. Use letters, digits and _."
            )
        if self.gui and self.vehicle != "gazebo":
            raise SayflyError("Only the gazebo vehicle has a window.")

    @classmethod
    def from_strings(cls, values: Mapping[str, str]) -> "Options":
        switches = {name: values.get(name, "false").lower() for name in _SWITCHES}
        for name, value in switches.items():
            if value not in ("true", "false"):
                raise SayflyError(f"{name} is true or false, not {excerpt(value)}.")
        vehicle, namespace, params_file, world = (values[name] for name in list(ARGUMENTS)[:4])
        return cls(
            vehicle,
            namespace,
            params_file,
            world,
            switches["gui"] == "true",
            switches["open_network"] == "true",
            mic=switches["mic"] == "true",
            knowledge=switches["knowledge"] == "true",
            console=_port(values.get("console", "")),
        )

    @property
    def environment(self) -> dict[str, str]:
        return {OPEN_NETWORK: "1"} if self.open_network else {}


@dataclass(frozen=True)
class NodeDescription:
    name: str
    parameters: Parameters
    remappings: dict[str, str]
    is_essential: bool = True
    """Whether its end ends the others. A drone that has gone deaf can still be typed to."""


def describe(options: Options) -> list[NodeDescription]:
    """In the order in which they should be ended."""
    params_file = options.params_file and str(Path(options.params_file).expanduser().absolute())
    shared: Parameters = {
        "vehicle": options.vehicle,
        "params_file": params_file,
        "world": options.world,
        **options.overrides,
    }
    in_gazebo = options.vehicle == "gazebo"
    # Each drone's Gazebo keeps its own time.
    remappings = {"/clock": "clock"} if in_gazebo else {}
    commander = NodeDescription(
        "commander", shared | ({"use_sim_time": True} if in_gazebo else {}), remappings
    )
    nodes = [commander]
    if options.vehicle != "none":
        nodes.append(NodeDescription("vehicle", shared | {"gui": options.gui}, remappings))
    if options.knowledge:
        nodes.append(NodeDescription("knowledge", shared, {}, False))
    if options.mic:
        nodes.append(NodeDescription("listener", shared, {}, False))
        nodes.append(NodeDescription("speaker", shared, {}, False))
    if options.console is not None:
        port: Parameters = {"console.port": str(options.console)}
        nodes.append(NodeDescription("console", shared | port, {}, False))
        if not options.mic:  # For the browser's microphone only.
            deaf: Parameters = {"speech.microphone": "none"}
            nodes.append(NodeDescription("listener", shared | deaf, {}, False))
    return nodes


def _port(text: str) -> int | None:
    if text and not (re.fullmatch(r"[0-9]{1,5}", text) and int(text) < 65_536):
        raise SayflyError(f"console is a port from 0 to 65535, not {excerpt(text)}.")
    return int(text) if text else None
