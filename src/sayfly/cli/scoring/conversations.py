"""`sayfly eval conversations`"""

import argparse
from dataclasses import asdict
from pathlib import Path

from sayfly.cli import options


def add_to(kinds: "options.Commands") -> None:
    parser = options.add_command(
        kinds, "conversations", "fly conversations in simulated time, and score each turn", run
    )
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="YAML")
    parser.add_argument("--world", default="open", metavar="NAME|FILE", help="(default: open)")


def run(arguments: argparse.Namespace) -> int:
    from sayfly.evaluation.conversations import read_conversations, score_conversation
    from sayfly.preview.previewer import Previewer

    files = [(path, read_conversations(path)) for path in arguments.files]
    previewer = Previewer(options.settings_of(arguments), arguments.world)
    for path, conversations in files:
        turns = [turn for each in conversations for turn in score_conversation(each, previewer)]
        misses = [turn for turn in turns if turn.fault]
        right, wrong = len(turns) - len(misses), sum(miss.is_wrong_motion for miss in misses)
        if arguments.json:
            figures = {"turns": len(turns), "right": right, "wrong_motions": wrong}
            options.print_json({"file": str(path), **figures, "misses": [*map(asdict, misses)]})
            continue
        for miss in misses:
            kind = "WRONG MOTION" if miss.is_wrong_motion else "miss"
            options.print_text(f"{kind}, {miss.conversation}, turn {miss.number}: {miss.text}")
            options.print_text(f"  {miss.fault}. It said: {miss.reply}")
        options.print_text(
            f"{path}: {right} of {len(turns)} turns are right ({right / len(turns):.1%}), "
            f"and {wrong} move the drone wrongly."
        )
    return 0
