"""`sayfly fly`"""

import argparse
import logging
import os
import signal
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from sayfly.cli import mission, options
from sayfly.errors import SayflyError
from sayfly.progress import task, write_line
from sayfly.registry.vehicle import vehicle_type

if TYPE_CHECKING:
    from sayfly.bringup.description import Options
    from sayfly.bringup.supervisor import Drone
    from sayfly.nodes.operator import Operator
    from sayfly.plan import Plan

_OWN_ODOMETRY_S, _OTHERS_ODOMETRY_S = 300, 5
"""How long to wait for the first odometry."""


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(commands, "fly", "fly a drone from a prompt or a script", run)
    parser.add_argument(
        "--vehicle",
        metavar="NAME",
        default="sim",
        help="sim (the default), gazebo, mavlink, or one that a package adds; none starts no "
        "vehicle: anything that takes cmd_vel and gives odom is one",
    )
    parser.add_argument(
        "--connect", metavar="URL", help="the autopilot of --vehicle mavlink, such as /dev/ttyACM0"
    )
    parser.add_argument(
        "--world",
        default="",
        metavar="NAME|FILE",
        help="open, empty, a YAML file or an SDF file (default: open, or empty if not simulated)",
    )
    parser.add_argument(
        "--console",
        type=options.whole_number(0, 65_535),
        metavar="PORT",
        help="serve the console in a browser; 0 takes any free port",
    )
    parser.add_argument("--gui", action="store_true", help="open Gazebo's window")
    parser.add_argument(
        "--no-knowledge", action="store_true", help="start no knowledge node: only exact names work"
    )
    options.add_namespace_option(parser)
    parser.add_argument(
        "--drones", default="", metavar="NAME,NAME", help="fly several, by these call signs"
    )
    parser.add_argument(
        "--side",
        choices=("both", "ground", "drone"),
        default="both",
        help="start only this machine's share of the nodes (default: both)",
    )
    parser.add_argument("--respawn", action="store_true", help="start again a node that has ended")
    parser.add_argument(
        "--open-network",
        action="store_true",
        help="let other machines find, and so fly, this drone",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--script", metavar="FILE", help="fly each line to its end, then land; - is standard input"
    )
    source.add_argument(
        "--mission", metavar="NAME|FILE", help="fly one mission to its end, then land"
    )
    source.add_argument(
        "--no-input", action="store_true", help="take orders over ROS only, until interrupted"
    )
    parser.add_argument(
        "--keep-going", action="store_true", help="go on after a script line that is not done"
    )
    parser.add_argument(
        "--yes", action="store_true", help="answer yes to a script's or a mission's questions"
    )
    options.add_method_options(parser)
    speech = options.add_speech_options(parser)
    speech.add_argument(
        "--mic",
        nargs="?",
        const="",
        metavar="NAME",
        help="listen to the default microphone, or to one that `sayfly listen --devices` names",
    )
    options.add_addressing_options(speech, "open if simulated, else call_sign")


def run(arguments: argparse.Namespace) -> int:
    from sayfly.bringup.description import Options, call_signs_in
    from sayfly.bringup.network import confine_discovery
    from sayfly.bringup.preparation import build_together, install_packages
    from sayfly.bringup.supervisor import running
    from sayfly.world.description import load_world, world_for

    arguments.microphone = arguments.mic or None
    wanted = Options(
        arguments.vehicle,
        arguments.namespace,
        arguments.params_file,
        arguments.world,
        arguments.gui,
        arguments.open_network,
        options.overrides_of(arguments),
        console=arguments.console,
        mic=arguments.mic is not None,
        knowledge=not (arguments.no_knowledge or arguments.side == "ground"),
        drones=call_signs_in(arguments.drones),
        side=arguments.side,
        respawn=arguments.respawn,
    )
    settings = options.settings_of(arguments, wanted.drones)
    load_world(world_for(wanted.vehicle, wanted.world))
    install_packages(wanted, settings)
    if wanted.console is not None:
        from sayfly.console.access import Access

        Access(settings.console).listen(wanted.console).close()
    if wanted.mic:
        from sayfly.speech.devices import find_device

        find_device("microphone", settings.speech.microphone)
    arguments.no_input |= wanted.side == "drone" and arguments.script is None
    plan = _mission_of(arguments, wanted)
    lines = None if plan else _script_of(arguments)
    if (plan or lines is not None) and (wanted.respawn or wanted.side == "drone"):
        raise SayflyError("A script or a mission goes with neither --respawn nor --side drone.")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, _interrupt)
    os.environ.update(wanted.environment)
    confine_discovery()
    _prepare_the_vehicle(wanted)
    build_together(wanted, settings)
    if settings.language.method == "nearest-label":
        print(
            "nearest-label never refuses, and often flies the wrong way. Keep to simulators.",
            file=sys.stderr,
        )

    from sayfly.cli.flying import prompt, script, voice
    from sayfly.nodes.operator import operating

    # The drone side of a fleet has no dispatcher to watch.
    watched = wanted.namespace_of(
        wanted.drones[0] if wanted.drones and wanted.side == "drone" else ""
    )
    with running(wanted) as drone, operating(watched, drone.check) as operator:
        is_typed = not plan and lines is None and not arguments.no_input
        with task("Starting the nodes", level=logging.DEBUG):
            _wait_for(wanted, drone, operator, with_knowledge=not is_typed)
        if wanted.mic:
            call_sign = (*wanted.drones, settings.speech.call_sign)[0]
            print(voice.how_to_talk(operator.listening, call_sign), file=sys.stderr)
        if plan:
            return script.fly_mission(operator, plan, arguments)
        if lines is not None:
            return script.fly_script(operator, lines, arguments)
        if is_typed:
            return prompt.fly_by_prompt(operator, settings.dialogue.units == "imperial")
        return _serve(operator, arguments.json)


def _prepare_the_vehicle(wanted: "Options") -> None:
    """The nodes would find its faults too, but only after a slow start."""
    from sayfly.settings import load_settings

    file, overrides, vehicle = wanted.params_file, wanted.overrides, wanted.vehicle
    namespaces = map(wanted.namespace_of, wanted.drones or ("",))
    if wanted.side != "ground" and vehicle_type(vehicle).open:
        vehicle_type(vehicle).prepare(
            [load_settings(file, overrides, name, vehicle, wanted.drones) for name in namespaces]
        )


def _wait_for(
    wanted: "Options", drone: "Drone", operator: "Operator", with_knowledge: bool
) -> None:
    """A person can be told that the knowledge node is not up yet. A script would just fail."""
    if wanted.side == "ground":
        write_line("Waiting for the drone side.")
    if (
        with_knowledge
        and wanted.knowledge
        and not operator.wait_for_knowledge(
            lambda: drone.has_ended("knowledge"), wanted.namespace_of()
        )
    ):
        write_line("There is no knowledge node, so only exact names work.")
    if wanted.mic:
        operator.wait_until_listening()
    is_anothers = not vehicle_type(wanted.vehicle).open or wanted.side == "ground"
    operator.wait_until_ready(_OTHERS_ODOMETRY_S if is_anothers else _OWN_ODOMETRY_S)
    drone.note_ready()


def _serve(operator: "Operator", as_json: bool) -> int:
    if not as_json:
        operator.on_reply = options.print_text
        operator.on_speech = lambda text: options.print_text(f"heard> {text}")
    print("Ready. Publish orders on `utterance`. Ctrl-C ends.", file=sys.stderr, flush=True)
    try:
        while True:
            operator.check()
            time.sleep(0.1)
    except KeyboardInterrupt:
        return 0


def _mission_of(arguments: argparse.Namespace, wanted: "Options") -> "Plan":
    """It is read before any node starts, so that a fault in it is found on the ground."""
    if arguments.mission is None:
        return ()
    if len(wanted.drones) > 1:  # They would all fly the one path.
        raise SayflyError("--mission is for one drone. In a script, say: alpha, mission NAME.")
    return mission.checked_plan(arguments.mission, arguments)


def _script_of(arguments: argparse.Namespace) -> Iterable[str] | None:
    from sayfly.storage.textfile import stream_lines

    if arguments.script is None and not arguments.no_input and sys.stdin.isatty():
        if arguments.json:
            raise SayflyError("--json needs --script, --mission or --no-input.")
        return None
    if arguments.no_input:
        return None
    if arguments.script in (None, "-"):
        return stream_lines("-")
    lines = stream_lines(arguments.script)
    # A file is read whole first, so that a fault in reading it is found on the ground.
    return lines if Path(arguments.script).is_fifo() else list(lines)


def _interrupt(*_: object) -> None:
    """Once only, so that a second Ctrl-C cannot cut short the ending of the nodes."""
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_IGN)
    raise KeyboardInterrupt
