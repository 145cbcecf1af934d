"""The public surface: as docs/surface.md lists it, and as the code has it."""

import argparse
import inspect
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]


def blocks(page):
    """For each section of a page, from each name in its block to the words after its colon."""

    def names(block):
        lines = (line.partition(":") for line in block.replace("\n    ", " ").splitlines())
        return {name: words.split() for name, _, words in lines}

    found = re.findall(r"^## (.*?)\n.*?```text\n(.*?)```", page.read_text(), re.S | re.M)
    return {section: names(block) for section, block in found}


@cache
def listed(section):
    """From each name in today's section to the set of its words."""
    return {name: set(words) for name, words in blocks(ROOT / "docs/surface.md")[section].items()}


def commands():
    from sayfly.cli.main import build_parser

    def walk(parser):
        flags = [flag for action in parser._actions for flag in action.option_strings]
        yield parser.prog, [flag for flag in flags if flag not in ("-h", "--help")]
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                for child in action.choices.values():
                    yield from walk(child)

    found = dict(walk(build_parser()))
    common = ["--json", "--params-file", "--set", "--model", "--device"]
    return {
        name: ["COMMON", *(f for f in flags if f not in common)]
        if set(common) <= set(flags)
        else flags
        for name, flags in found.items()
    }


def launch():
    from sayfly.bringup.description import ARGUMENTS

    executables = sorted(path.name for path in (ROOT / "script/nodes").iterdir())
    return {"sayfly.launch.py": list(ARGUMENTS), "executables": executables}


def interfaces():
    def fields(path):
        lines = (line.partition("#")[0].split() for line in path.read_text().splitlines())
        return [f"{words[1]}/{words[0]}" for words in lines if len(words) > 1]

    paths = sorted((ROOT / "ros2_ws/src/sayfly_msgs").glob("*/*.*"), key=lambda p: (p.suffix, p))
    return {path.name: fields(path) for path in paths}


def settings():
    from sayfly.settings import load_settings

    return {name: list(type(section).model_fields) for name, section in load_settings()}


def python_names():
    import sayfly
    from sayfly import client, knowledge
    from sayfly.settings import load_settings

    things = {
        "sayfly.Interpreter": sayfly.Interpreter,
        "sayfly.Interpreter.interpret": sayfly.Interpreter.interpret,
        "sayfly.SayflyError": None,
        "sayfly.Drone": sayfly.Drone,
        **{
            f"{title}.{name}": member
            for title, kind in (
                ("sayfly.Drone", client.Drone),
                ("sayfly.client.Flight", client.Flight),
            )
            for name, member in vars(kind).items()
            if not name.startswith("_")
        },
        **{f"sayfly.client.{n}": getattr(client, n) for n in client.__all__[2:]},
        "sayfly.settings.load_settings": load_settings,
        **{f"sayfly.knowledge.{name}": getattr(knowledge, name) for name in knowledge.__all__},
    }
    return {
        name: [p for p in inspect.signature(thing).parameters if p != "self"]
        if callable(thing)
        else ["constant"]
        for name, thing in things.items()
    }


def extending():
    from sayfly import extending

    return {"sayfly.extending": extending.__all__}


def formats():
    from sayfly.embedding import adapter
    from sayfly.flight_log import folder
    from sayfly.language import taught
    from sayfly.missions import file
    from sayfly.world import home_record, saved_places

    versions = {
        "taught.yaml": taught.VERSION,
        "places.yaml": saved_places.VERSION,
        "missions/*.yaml": file.VERSION,
        "flights/*.jsonl": folder.VERSION,
        "adapters/*.safetensors": adapter.FORMAT,
        "homes/*.json": home_record.Flight.model_fields["version"].default,
    }
    return {name: [str(version)] for name, version in versions.items()}


SECTIONS = {
    "Commands": commands,
    "Launching": launch,
    "Interfaces": interfaces,
    "Settings": settings,
    "Python": python_names,
    "Extending": extending,
    "Stored formats": formats,
}


def assert_fields_are_listed(arguments, rows):
    """Every JSON line that any test reads from a command passes through here."""
    command = " ".join(map(str, arguments)).partition(" -m sayfly ")[2]
    shapes = [
        fields
        for name, fields in listed("JSON").items()
        if f"{command} ".startswith(f"{name.partition(',')[0]} ")
    ]
    for row in rows if shapes else ():
        assert any(fields <= set(row) for fields in shapes), (row, shapes)
