"""The nodes of one drone. The launch file and `sayfly fly` both start what this describes."""

import os
import re
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sayfly.bringup.network import OPEN_NETWORK, radio_environment
from sayfly.errors import SayflyError, excerpt
from sayfly.registry.vehicle import vehicle_type
from sayfly.speech.addressing import check_call_signs

RESPAWN_DELAY_S = 1.0
SIDES = ("both", "ground", "drone")

ARGUMENTS = {
    "vehicle": ("sim", "sim, gazebo, mavlink, or none for a vehicle of your own"),
    "namespace": ("", "the ROS namespace of this drone"),
    "params_file": ("", "a YAML file of settings"),
    "world": ("", "open, empty, or a YAML or SDF file; by default open if simulated, else empty"),
    "connect": ("", "the autopilot of the mavlink vehicle: a serial device, or UDP or TCP address"),
    "gui": ("false", "open Gazebo's window"),
    "mic": ("false", "listen to a microphone, and speak the replies"),
    "console": ("", "serve the console in a browser on this port"),
    "knowledge": ("true", "start the node that finds a thing from its description"),
    "drones": ("", "call signs, such as alpha,bravo: a drone in a namespace of its own for each"),
    "side": ("both", "both, or this machine's share of the nodes: ground or drone"),
    "respawn": ("false", "start again a node that has ended"),
    "open_network": ("false", "let other machines find, and so fly, this drone"),
}
"""The default and the description of each."""

_SWITCHES = ("gui", "mic", "knowledge", "respawn", "open_network")
_NAMESPACE = re.compile(r"/?([A-Za-z_]\w{0,63}(/[A-Za-z_]\w{0,63}){0,2}/?)?", re.ASCII)

Parameters = dict[str, str | bool]


@dataclass(frozen=True)
class Options:
    """The choices of `sayfly fly` or of the launch file, checked against one another."""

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
    drones: tuple[str, ...] = ()
    side: str = "both"
    respawn: bool = False
    console: int | None = None
    """Its port."""

    def __post_init__(self) -> None:
        kind = vehicle_type(self.vehicle)
        check_namespace(self.namespace)
        if self.gui and not kind.has_window:
            raise SayflyError("Only the gazebo vehicle has a window.")
        if "mavlink.connect" in self.overrides and not kind.connects:
            raise SayflyError("Only the mavlink vehicle connects to an autopilot.")
        if "mavlink.connect" in self.overrides and len(self.drones) > 1:
            raise SayflyError("Give each drone its own mavlink.connect, in a settings file.")
        check_call_signs(self.drones)
        if self.side not in SIDES:
            raise SayflyError(
                f"Unknown side {excerpt(self.side)}. Choose from: {', '.join(SIDES)}."
            )
        if self.side != "both" and not (self.open_network or os.environ.get(OPEN_NETWORK) == "1"):
            raise SayflyError(
                f"The {self.side} side must reach another machine, so anyone on the network can "
                "fly the drone. Agree with --open-network, or open_network:=true."
            )
        if self.side == "drone" and self.mic:
            raise SayflyError("The microphone belongs to the ground side.")
        if self.side == "drone" and self.console is not None:
            raise SayflyError("The console belongs to the ground side.")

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
            overrides={"mavlink.connect": values["connect"]} if values.get("connect") else {},
            mic=switches["mic"] == "true",
            knowledge=switches["knowledge"] == "true",
            drones=call_signs_in(values.get("drones", "")),
            side=values.get("side", "both"),
            respawn=switches["respawn"] == "true",
            console=_port(values.get("console", "")),
        )

    @property
    def environment(self) -> dict[str, str]:
        is_open = self.open_network or self.side != "both"
        return {OPEN_NETWORK: "1", **radio_environment()} if is_open else {}

    def namespace_of(self, drone: str = "") -> str:
        return "/" + "/".join(filter(None, [self.namespace.strip("/"), drone]))


@dataclass(frozen=True)
class NodeDescription:
    """How to start one node: its name, parameters, remappings and namespace."""

    name: str
    parameters: Parameters
    remappings: dict[str, str]
    is_essential: bool = True
    """Whether its end ends the others. A drone that has gone deaf can still be typed to."""
    namespace: str = ""
    """Beneath the namespace of the whole: the call sign of one drone of several."""
    is_needed_to_start: bool = True


def check_namespace(namespace: str) -> None:
    if not _NAMESPACE.fullmatch(namespace):
        raise SayflyError(
            f"{excerpt(namespace)} is not a ROS namespace. Use letters, digits and _."
        )


def call_signs_in(text: str) -> tuple[str, ...]:
    names = tuple(text[:1000].lower().replace(",", " ").split())
    check_call_signs(names)
    return names


def describe(options: Options) -> list[NodeDescription]:
    """In the order in which they should be ended."""
    params_file = options.params_file and str(Path(options.params_file).expanduser().absolute())
    shared: Parameters = {
        "vehicle": options.vehicle,
        "params_file": params_file,
        "world": options.world,
        **options.overrides,
    }
    if options.drones:
        shared["drones"] = ",".join(options.drones)
    on_board = [] if options.side == "ground" else _on_board(options, shared)
    return on_board + ([] if options.side == "drone" else _on_the_ground(options, shared))


def _on_board(options: Options, shared: Parameters) -> list[NodeDescription]:
    kind = vehicle_type(options.vehicle)
    # Each drone's simulator keeps its own time.
    clock = {"/clock": "clock"} if kind.keeps_time else {}
    # A fleet shares what it knows of the world.
    root = options.namespace_of().rstrip("/")
    common = {
        name: f"{root}/{name}" for name in ("identify", "relate", "objects") if options.drones
    }
    for_commander = shared | ({"use_sim_time": True} if kind.keeps_time else {})
    for_vehicle = shared | {"gui": options.gui}
    if kind.keeps_time and options.drones:
        for_vehicle["gazebo_partition"] = f"sayfly-{uuid.uuid4().hex}"
    drones = options.drones or ("",)
    nodes = [NodeDescription("commander", for_commander, clock | common, True, d) for d in drones]
    if kind.open:
        # The first drone's vehicle runs the Gazebo that the others join, so it is ended last.
        nodes += [NodeDescription("vehicle", for_vehicle, clock, True, d) for d in drones[::-1]]
    if options.knowledge:
        nodes.append(NodeDescription("knowledge", shared, {}, False, is_needed_to_start=False))
    return nodes


def _on_the_ground(options: Options, shared: Parameters) -> list[NodeDescription]:
    nodes = [NodeDescription("dispatcher", shared, {})] if options.drones else []
    if options.side == "ground":
        # What flies at the other end is unknown, and may be real.
        shared = shared | {"vehicle": "none"}
        nodes.append(NodeDescription("station", shared, {}))
    if options.mic:
        nodes.append(NodeDescription("listener", shared, {}, False))
        nodes.append(NodeDescription("speaker", shared, {}, False))
    if options.console is not None:
        port: Parameters = {"console.port": str(options.console)}
        nodes.append(NodeDescription("console", shared | port, {}, False))
        if not options.mic:  # For the browser's microphone only.
            deaf = shared | {"speech.microphone": "none"}
            nodes.append(NodeDescription("listener", deaf, {}, False, is_needed_to_start=False))
    return nodes


def _port(text: str) -> int | None:
    if text and not (re.fullmatch(r"[0-9]{1,5}", text) and int(text) < 65_536):
        raise SayflyError(f"console is a port from 0 to 65535, not {excerpt(text)}.")
    return int(text) if text else None
