"""What `identify`, `relate` and `eval knowledge` share."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING

from sayfly.cli import options
from sayfly.errors import SayflyError

if TYPE_CHECKING:
    from sayfly.knowledge import Answer, Space


def add_query_options(parser: argparse.ArgumentParser, query: str) -> None:
    parser.add_argument(
        "queries",
        nargs="*",
        metavar=query,
        help="each is a query; with none, each line of standard input is",
    )
    parser.add_argument(
        "--method",
        dest="query_method",
        choices=("sayfly", "paper", "cosine"),
        default="sayfly",
        help="paper is the published offset formula; cosine uses no offset",
    )
    parser.add_argument(
        "--top",
        type=options.whole_number(1, 1000),
        default=5,
        metavar="K",
        help="how many matches (default 5)",
    )


def space_of(arguments: argparse.Namespace) -> "Space":
    """A settings file's `encoder.model` is the commander's, so only the command line changes it."""
    from sayfly.knowledge import open_space

    model = options.overrides_of(arguments).get("encoder.model", "")
    return open_space(model, options.settings_of(arguments).encoder)


def answer_each(arguments: argparse.Namespace, ask: Callable[[str, int], "Answer"]) -> int:
    """Every line gets one answer, so that output lines up with input."""
    from sayfly.knowledge import Answer
    from sayfly.storage.textfile import stream_lines

    for query in arguments.queries or stream_lines("-"):
        try:
            answer, fault = ask(query, arguments.top), ""
        except SayflyError as error:
            answer, fault = Answer(query, (), good_match=False), str(error)
        if arguments.json:
            options.print_json(answer.to_dict() | ({"error": fault} if fault else {}))
        elif query.strip():
            _show(answer, fault)
    return 0


def _show(answer: "Answer", fault: str) -> None:
    options.print_text(f"> {answer.query[:200]}")
    if not answer.good_match:
        options.print_text(fault or f"No good match.{' The nearest:' if answer.matches else ''}")
    for match in answer.matches:
        options.print_text(f"  {match.score:5.2f}  {match.label}")
