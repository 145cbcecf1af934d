"""`sayfly say`"""

import argparse
import signal
from dataclasses import asdict

from sayfly.cli import options

_NOT_DONE = 3


def add_to(commands: "options.Commands") -> None:
    summary = "give one order to a drone that is already running, and wait for its end"
    parser = options.add_command(commands, "say", summary, run)
    parser.add_argument("text", nargs="+", metavar="TEXT", help="words, or steps as JSON")
    parser.add_argument("--yes", action="store_true", help="agree to a plan that asks first")
    options.add_namespace_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from sayfly.client import Drone

    for number in (signal.SIGTERM, signal.SIGHUP):  # So that the drone brakes, as at Ctrl-C.
        signal.signal(number, signal.default_int_handler)
    text = " ".join(arguments.text)
    # One name for every run, so that "again" and "yes" follow on from the last.
    with Drone(arguments.namespace, timeout_s=10, name="sayfly-say") as drone:
        outcome = drone.fly(text, arguments.yes)
    if arguments.json:
        options.print_json({"text": text, **asdict(outcome)})
    else:
        options.print_text(outcome.reply)
    return 0 if outcome else _NOT_DONE
