"""`sayfly doctor`"""

import argparse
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
    options.add_speech_options(parser).add_argument(
        "--speech", action="store_true", help="also try the recogniser on synthesised orders"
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
    if arguments.speech:
        from sayfly.evaluation.speech.self_check import check_recogniser

        yield from check_recogniser(options.settings_of(arguments))
