"""What the commands share: the options that choose settings, and output."""

import argparse
import json
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from sayfly.errors import SayflyError, excerpt, printable

if TYPE_CHECKING:
    from sayfly.language.interpretation import Interpretation
    from sayfly.settings import Settings

    Commands = argparse._SubParsersAction[argparse.ArgumentParser]

_SHORTHANDS = {
    "model": "encoder.model",
    "device": "encoder.device",
    "method": "language.method",
    "labels": "language.labels",
    "phrases": "language.phrases",
    "engine": "speech.engine",
    "speech_model": "speech.model",
    "addressing": "speech.addressing",
    "call_sign": "speech.call_sign",
    "microphone": "speech.microphone",
    "connect": "mavlink.connect",
}


def add_command(
    commands: "Commands", name: str, summary: str, run: Callable[[argparse.Namespace], int]
) -> argparse.ArgumentParser:
    parser = commands.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )
    parser.set_defaults(run=run)
    parser.add_argument("--json", action="store_true", help="write only JSON, one object a line")
    group = parser.add_argument_group("settings")
    group.add_argument("--params-file", default="", metavar="FILE", help="a YAML file of settings")
    group.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="one setting, such as fence.radius_m=5",
    )
    group.add_argument("--model", help="a sentence-transformers hub name or folder")
    group.add_argument(
        "--device", choices=("auto", "cpu", "cuda", "reference"), help="what runs the encoder"
    )
    return parser


def add_action(
    actions: "Commands", name: str, summary: str, run: Callable[[argparse.Namespace], int]
) -> argparse.ArgumentParser:
    """A command under another, as `list` is under `log`."""
    parser = add_command(actions, name, summary, run)
    for option in parser._actions:  # Or their defaults would undo what came before the action.
        option.default = argparse.SUPPRESS
    return parser


def add_method_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method",
        choices=("adapted", "nearest-label"),
        help="nearest-label is the baseline, which never refuses",
    )
    parser.add_argument(
        "--labels",
        metavar="FILE",
        help="for nearest-label: YAML, from each action to a list of labels",
    )


def add_speech_options(parser: argparse.ArgumentParser) -> "argparse._ArgumentGroup":
    group = parser.add_argument_group("speech")
    group.add_argument("--engine", choices=("moonshine", "vosk"), help="the recogniser")
    group.add_argument("--speech-model", metavar="NAME|FOLDER", help="the recogniser's model")
    return group


def add_addressing_options(group: "argparse._ArgumentGroup", default: str) -> None:
    group.add_argument(
        "--addressing",
        choices=("open", "call_sign", "push_to_talk"),
        help=f"which speech is meant for the drone (default: {default})",
    )
    group.add_argument("--call-sign", metavar="WORD", help="the drone's name (default: drone)")


def add_namespace_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--namespace", default="", help="the ROS namespace of the drone")


def add_expected_world_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--world", default="open", metavar="NAME|FILE", help="whose names to expect (default: open)"
    )


def add_seed_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(0, 2**31), default=0, help="of all that is random (default: 0)"
    )


def overrides_of(arguments: argparse.Namespace) -> dict[str, str]:
    overrides = {}
    for pair in arguments.set:
        key, equals, value = pair.partition("=")
        if not equals:
            raise SayflyError(f"--set takes KEY=VALUE, not {excerpt(pair)}.")
        overrides[key.strip()] = value
    given = {key: getattr(arguments, name, None) for name, key in _SHORTHANDS.items()}
    return overrides | {key: value for key, value in given.items() if value is not None}


def settings_of(arguments: argparse.Namespace, drones: Sequence[str] = ()) -> "Settings":
    from sayfly.settings import load_settings

    namespace = getattr(arguments, "namespace", "")
    settings = load_settings(arguments.params_file, overrides_of(arguments), namespace, "", drones)
    if getattr(arguments, "labels", None) and settings.language.method != "nearest-label":
        raise SayflyError("--labels is for --method nearest-label.")
    return settings


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (
            text.isascii() and text.isdecimal() and len(text) < 12 and low <= int(text) <= high
        ):
            raise argparse.ArgumentTypeError(
                f"{excerpt(text)} is not a whole number from {low} to {high}"
            )
        return int(text)

    return parse


def print_json(record: dict[str, Any]) -> None:
    print(json.dumps(record), flush=True)


def print_text(text: str) -> None:
    print(printable(text), flush=True)


def nearest_phrases(result: "Interpretation") -> list[str]:
    """Why an order was or was not accepted."""
    if not result.candidates:
        return []
    lines = [f"  {c.score:5.2f}  {c.action:<15} {c.phrase}" for c in result.candidates]
    return [*lines, f"  confidence {result.confidence:.2f}, threshold {result.threshold:.2f}"]
