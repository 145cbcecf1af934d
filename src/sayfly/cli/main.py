"""The `sayfly` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from sayfly import __version__
from sayfly.cli import (
    adapt,
    bench,
    doctor,
    evaluate,
    fly,
    identify,
    interpret,
    listen,
    log,
    mcp,
    mission,
    preview,
    relate,
    say,
    teach,
)
from sayfly.errors import SayflyError, log_to_stderr
from sayfly.progress import show_progress

FAILED, INTERRUPTED = 1, 130

_COMMANDS = (
    fly,
    say,
    mcp,
    preview,
    mission,
    interpret,
    listen,
    teach,
    log,
    identify,
    relate,
    evaluate,
    adapt,
    bench,
    doctor,
)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sayfly", description="Fly a drone from plain English, with no cloud."
    )
    parser.add_argument("--version", action="version", version=f"sayfly {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in _COMMANDS:
        command.add_to(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    log_to_stderr()
    show_progress()
    # The hub's own bars would be drawn over Sayfly's, and a node's over the prompt.
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(arguments.run(arguments))
    except SayflyError as error:
        print(f"sayfly: {error}", file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(
            os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno()
        )  # Or Python's last flush fails too.
        return FAILED
