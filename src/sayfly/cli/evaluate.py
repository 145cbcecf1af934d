"""`sayfly eval`"""

from sayfly.cli import options
from sayfly.cli.scoring import commands as score_commands
from sayfly.cli.scoring import conversations, encoders, geometry, knowledge, patterns, speech


def add_to(commands: "options.Commands") -> None:
    parser = commands.add_parser(
        "eval", help="score Sayfly on labelled data", description="Score Sayfly on labelled data."
    )
    kinds = parser.add_subparsers(required=True, metavar="KIND")
    for kind in (score_commands, conversations, speech, knowledge, patterns, geometry, encoders):
        kind.add_to(kinds)
