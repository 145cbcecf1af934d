"""`sayfly doctor`"""

import argparse
from dataclasses import asdict

from sayfly.cli import options


def add_to(commands: "options.Commands") -> None:
    options.add_command(
        commands, "doctor", "name what is missing on this machine, and its cure", run
    )


def run(arguments: argparse.Namespace) -> int:
    from sayfly.bringup.checks import examine

    failed = False
    for finding in examine(lambda: options.settings_of(arguments)):
        failed |= finding.status == "missing"
        if arguments.json:
            options.print_json(asdict(finding))
        else:
            options.print_text(
                f"{finding.status:<8}{finding.check:<16}{finding.detail} {finding.cure}".rstrip()
            )
    return int(failed)
