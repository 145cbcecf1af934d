"""`sayfly preview`"""

import argparse
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from sayfly.cli import options
from sayfly.errors import SayflyError

if TYPE_CHECKING:
    from sayfly.plan import Plan
    from sayfly.preview.previewer import Previewer
    from sayfly.preview.result import Preview

_NOT_ALL_DONE = 3


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands, "preview", "show the path that an order would fly, with no drone", run
    )
    parser.add_argument(
        "text",
        nargs="*",
        metavar="TEXT",
        help="without it, each line of standard input, afresh from the start",
    )
    parser.add_argument("--script", metavar="FILE", help="orders that follow one another")
    parser.add_argument("--steps", metavar="JSON", help="one typed step, or a list of them")
    add_flight_options(parser)
    options.add_method_options(parser)


def add_flight_options(parser: argparse.ArgumentParser) -> None:
    """Those that `show` reads."""
    add_start_options(parser)
    parser.add_argument("--yes", action="store_true", help="agree to a plan that asks first")
    parser.add_argument("--plot", metavar="FILE", help="draw it, as PNG, SVG or PDF")


def add_start_options(parser: argparse.ArgumentParser) -> None:
    """Those that `open_previewer` reads."""
    parser.add_argument(
        "--world",
        default="open",
        metavar="NAME|FILE",
        help="open (the default), empty, YAML or SDF",
    )
    parser.add_argument(
        "--start",
        default="0,0,0,0",
        metavar="X,Y,Z,YAW_DEG",
        help="in a hover if Z is above zero (default: on the ground at the origin, facing east)",
    )
    # Or argparse would take the value of `--start -3,2,0,0` for an option.
    parser._negative_number_matcher = re.compile(r"-\.?\d")


def run(arguments: argparse.Namespace) -> int:
    from sayfly.cli.flying.script_lines import orders_in
    from sayfly.storage.textfile import stream_lines

    if bool(arguments.text) + (arguments.script is not None) + (arguments.steps is not None) > 1:
        raise SayflyError("Give only one of TEXT, --script and --steps.")
    if arguments.script is not None:
        all_done = show(orders_in(stream_lines(arguments.script)), arguments, in_turn=True)
        return 0 if all_done else _NOT_ALL_DONE
    if arguments.steps is not None:
        show([(1, _plan_in(arguments.steps))], arguments)
    else:
        lines = [" ".join(arguments.text)] if arguments.text else stream_lines("-")
        show(enumerate(lines, 1), arguments)
    return 0


def show(
    orders: Iterable[tuple[int, "str | Plan"]], arguments: argparse.Namespace, in_turn: bool = False
) -> bool:
    """Preview each order, which comes with the number of its line. Whether all were done."""
    previewer = open_previewer(arguments)
    plot = None
    if arguments.plot is not None:
        from sayfly.preview.plot import PreviewPlot

        plot = PreviewPlot(Path(arguments.plot), previewer, in_turn)
    all_done = True
    for index, (number, order) in enumerate(orders):
        if index and not in_turn:
            previewer.start_afresh()
        preview = previewer.fly(order, arguments.yes)
        all_done &= preview.finished.outcome == "done"
        if arguments.json:
            options.print_json({**preview.to_dict(), "line": number})
        else:
            _describe(preview)
        if plot:
            plot.add(preview)
    if plot:
        plot.save()
        if not arguments.json:
            options.print_text(f"Wrote {arguments.plot}")
    return all_done


def _describe(preview: "Preview") -> None:
    from sayfly.geometry import pose_fields
    from sayfly.preview.result import summary_of

    finished, result = preview.finished, preview.finished.result
    lines = [f"> {result.text}"] * bool(result.text)
    lines.append(f"  {finished.reply or 'That was not meant for the drone.'}")
    if result.status == "ask" and result.proposed and result.reason != "unsure":
        lines.append("  Nothing is flown. --yes answers the question.")
    if preview.path or preview.photos:
        where = "x {x:.2f}, y {y:.2f}, z {z:.2f} m, yaw {yaw_deg:.0f}"
        end = where.format(**pose_fields(finished.pose, digits=2))
        lines.append(f"  {finished.outcome}: {summary_of([preview])}, ending at {end}")
    for line in lines:
        options.print_text(line)


def _plan_in(text: str) -> "Plan":
    from sayfly.plan import plan_of

    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise SayflyError(f"--steps is not JSON: {error}.") from error
    try:
        return plan_of([data] if isinstance(data, dict) else data)
    except SayflyError as error:
        raise SayflyError(f"--steps: {error}") from error


def open_previewer(arguments: argparse.Namespace) -> "Previewer":
    from sayfly.preview.previewer import Previewer
    from sayfly.preview.start import start_at

    try:
        start = start_at(arguments.start)
    except SayflyError as error:
        raise SayflyError(f"--start {error}") from error
    return Previewer(options.settings_of(arguments), arguments.world, start)
