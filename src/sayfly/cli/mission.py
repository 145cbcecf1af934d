"""`sayfly mission`"""

import argparse
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from sayfly.cli import options, preview
from sayfly.cli.world_names import add_world_option, names_in
from sayfly.errors import SayflyError, excerpt, printable

if TYPE_CHECKING:
    from sayfly.missions.file import Mission
    from sayfly.plan import Plan
    from sayfly.registry.action import Action

_NAME_OR_FILE = "a mission's name, or a path that holds a slash or ends in .yaml"


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(commands, "mission", "list, show, save or preview missions", _list)
    actions = parser.add_subparsers(metavar="ACTION")
    options.add_action(actions, "list", "list the missions (the default)", _list)
    show = options.add_action(actions, "show", "check a mission, and show its steps", _show)
    show.add_argument("name", metavar="NAME|FILE", help=_NAME_OR_FILE)
    save = options.add_action(actions, "save", "store a plan under a name", _save)
    save.add_argument("name", metavar="NAME", help='such as "evening round"')
    save.add_argument("text", nargs="*", metavar="TEXT", help='such as "take off, then go up"')
    save.add_argument("--steps", metavar="JSON", help="typed steps, in place of TEXT")
    save.add_argument("--about", default="", metavar="TEXT", help="a note on what it is for")
    save.add_argument("--yes", action="store_true", help="replace a mission of that name")
    add_world_option(save)
    remove = options.add_action(actions, "remove", "delete a mission's file", _remove)
    remove.add_argument("name", metavar="NAME")
    shown = options.add_action(actions, "preview", "show the path of a mission", _preview)
    shown.add_argument("name", metavar="NAME|FILE", help=_NAME_OR_FILE)
    preview.add_flight_options(shown)


def checked_plan(name_or_file: str, arguments: argparse.Namespace) -> "Plan":
    """The steps that fly a mission: its name, or those of a file from elsewhere."""
    from sayfly.missions.expansion import mission_step

    _, mission = _checked(name_or_file, arguments)
    return mission.plan if _is_a_path(name_or_file) else (mission_step(name_or_file),)


def _list(arguments: argparse.Namespace) -> int:
    from sayfly.missions.folder import MissionFolder

    folder, own_actions, faults = MissionFolder(), _own_actions(arguments), 0
    for path in folder.files():
        try:
            mission = _read(path, own_actions)
        except SayflyError as error:  # One damaged file must not hide the others.
            print(f"sayfly: {printable(str(error))}", file=sys.stderr)
            faults += 1
        else:
            _report(arguments, path, mission, _title(path, mission))
    if not folder.files():
        print(f"There is no mission in {folder.path} yet.", file=sys.stderr)
    return 1 if faults else 0


def _show(arguments: argparse.Namespace) -> int:
    path, mission = _checked(arguments.name, arguments)
    _report(arguments, path, mission, _title(path, mission), *_outline(mission.plan))
    return 0


def _save(arguments: argparse.Namespace) -> int:
    from sayfly.language.readback import describe_plan
    from sayfly.language.reflex import demands_stop
    from sayfly.missions.expansion import expanded
    from sayfly.missions.file import Mission
    from sayfly.missions.folder import MissionFolder

    folder, name = MissionFolder(), arguments.name.strip()
    if bool(arguments.text) == (arguments.steps is not None):
        raise SayflyError("Give either an order in words or --steps JSON.")
    if demands_stop(f"mission {name}"):
        raise SayflyError(f"Saying {excerpt(name)} would stop the drone. Choose another name.")
    old = folder.replaced_by(name)
    mission = Mission(name, _plan_to_save(arguments), arguments.about.strip())
    expanded(mission.plan, folder, _own_actions(arguments), saved_as=name)
    if old and old.plan != mission.plan and not arguments.yes:
        raise SayflyError(f"There is already a mission {excerpt(name)}. Pass --yes to replace it.")
    path = folder.save(mission, may_replace=arguments.yes)
    saved = folder.read(name)
    _report(arguments, path, saved, f"{name}: {describe_plan(saved.plan)}. Stored in {path}")
    return 0


def _plan_to_save(arguments: argparse.Namespace) -> "Plan":
    from sayfly.language.json_line import read_json_steps
    from sayfly.plan import plan_of

    if arguments.steps is not None:
        return plan_of(read_json_steps(arguments.steps))

    from sayfly.language.interpreter import Interpreter

    settings = options.settings_of(arguments)
    names = names_in(arguments.world, settings)
    result = Interpreter(settings).interpret(" ".join(arguments.text), names)
    if result.reason == "stop":
        raise SayflyError("Not saved. Those words only stop the drone.")
    if not result.plan or result.intent:
        why = result.reply if result.status in ("ask", "refused") else "That is no whole order."
        raise SayflyError(f"Not saved. {why}")
    return result.plan


def _remove(arguments: argparse.Namespace) -> int:
    from sayfly.missions.folder import MissionFolder

    path = MissionFolder().remove(arguments.name)
    if arguments.json:
        options.print_json({"removed": arguments.name, "file": str(path)})
    else:
        options.print_text(f"Removed {path}")
    return 0


def _preview(arguments: argparse.Namespace) -> int:
    preview.show([(1, checked_plan(arguments.name, arguments))], arguments)
    return 0


def _is_a_path(name_or_file: str) -> bool:
    """Never by whether it exists, so that a stray file cannot stand in for a mission."""
    from sayfly.missions.folder import SUFFIXES

    return os.sep in name_or_file or name_or_file.lower().endswith(SUFFIXES)


def _checked(name_or_file: str, arguments: argparse.Namespace) -> "tuple[Path, Mission]":
    from sayfly.missions.folder import MissionFolder

    path = Path(name_or_file) if _is_a_path(name_or_file) else MissionFolder().path_of(name_or_file)
    return path, _read(path, _own_actions(arguments))


def _read(path: Path, own_actions: Mapping[str, "Action"]) -> "Mission":
    """With its actions, and the missions within it, checked."""
    from sayfly.missions.expansion import expanded
    from sayfly.missions.file import MissionFile
    from sayfly.missions.folder import MissionFolder

    mission = MissionFile(path).read()
    expanded(mission.plan, MissionFolder(), own_actions)
    return mission


def _own_actions(arguments: argparse.Namespace) -> Mapping[str, "Action"]:
    from sayfly.language.lab_actions import read_lab_actions

    return read_lab_actions(options.settings_of(arguments).language.actions).by_name


def _title(path: Path, mission: "Mission") -> str:
    about = " ".join(mission.about.split())
    return f"{mission.name} ({path.name}){f': {about}' if about else ''}"


def _outline(plan: "Plan") -> Iterator[str]:
    from sayfly.language.readback import describe_step

    return (f"{number:3}. {describe_step(step)}" for number, step in enumerate(plan, 1))


def _report(arguments: argparse.Namespace, path: Path, mission: "Mission", *lines: str) -> None:
    if arguments.json:
        steps = [step.to_dict(whole=True) for step in mission.plan]
        record = {"name": mission.name, "about": mission.about, "file": str(path), "steps": steps}
        options.print_json(record)
    else:
        for line in lines:
            options.print_text(line)
