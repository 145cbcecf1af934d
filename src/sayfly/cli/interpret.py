"""`sayfly interpret`"""

import argparse
import json
from typing import TYPE_CHECKING

from sayfly.cli import options

if TYPE_CHECKING:
    from sayfly.language.interpretation import Interpretation


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands, "interpret", "show what a sentence would do, and why, with no drone", run
    )
    parser.add_argument(
        "text", nargs="*", metavar="TEXT", help="without it, each line of standard input"
    )
    options.add_method_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from sayfly.language.interpreter import Interpreter
    from sayfly.storage.textfile import stream_lines

    interpreter = Interpreter(options.settings_of(arguments))
    for text in [" ".join(arguments.text)] if arguments.text else stream_lines("-"):
        result = interpreter.interpret(text)
        if arguments.json:
            options.print_json(result.to_dict())
        else:
            _show(result)
    return 0


def _show(result: "Interpretation") -> None:
    lines = [
        f"> {result.text}",
        f"{result.status}: {result.reply or 'not meant for the drone.'}",
        *(f"  {json.dumps(step)}" for step in result.steps),
        *(
            f"  {v.name} = {v.value:g}, from {v.text!r} at {v.span[0]}-{v.span[1]}"
            for v in result.values
        ),
        *options.nearest_phrases(result),
    ]
    for line in lines:
        options.print_text(line)
