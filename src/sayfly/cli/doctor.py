"""`sayfly doctor`"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from sayfly.cli import options

if TYPE_CHECKING:
    from sayfly.bringup.checks import Finding


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands, "doctor", "name what is missing on this machine, and its cure", run
    )
    speech = options.add_speech_options(parser)
    speech.add_argument(
        "--speech", action="store_true", help="also try the recogniser on synthesised orders"
    )
    speech.add_argument(
        "--mic",
        nargs="?",
        const="",
        metavar="NAME",
        help="try it on your own voice instead: say ten orders, and learn what to change",
    )


def run(arguments: argparse.Namespace) -> int:
    failed = False
    for finding in _findings(arguments):
        failed |= finding.status == "missing"
        if arguments.json:
            options.print_json(asdict(finding))
        else:
            options.print_text(
                f"{finding.status:<8}{finding.check:<16}{finding.detail} {finding.cure}".rstrip()
            )
    return int(failed)


def _findings(arguments: argparse.Namespace) -> Iterator["Finding"]:
    from sayfly.bringup.checks import examine

    yield from examine(lambda: options.settings_of(arguments))
    if arguments.mic is not None:
        from sayfly.evaluation.speech.microphone_check import check_microphone

        yield from check_microphone(options.settings_of(arguments), arguments.mic, _prompt)
    elif arguments.speech:
        from sayfly.evaluation.speech.self_check import check_recogniser

        yield from check_recogniser(options.settings_of(arguments))


def _prompt(text: str) -> None:
    """Apart from the findings, which a program may be reading."""
    print(text, file=sys.stderr, flush=True)
