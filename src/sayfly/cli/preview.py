"""`sayfly preview`"""

import argparse
import json
import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from sayfly.cli import options
from sayfly.errors import SayflyError, excerpt

if TYPE_CHECKING:
    from sayfly.geometry import Pose
    from sayfly.plan import Plan
    from sayfly.preview.result import Preview

_NOT_ALL_DONE = 3
_FARTHEST_M = 1e7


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
    parser.add_argument(
        "--world", default="open", metavar="NAME|FILE", help="open (the default), empty, or YAML"
    )
    parser.add_argument(
        "--start",
        default="0,0,0,0",
        metavar="X,Y,Z,YAW_DEG",
        help="in a hover if Z is above zero (default: on the ground at the origin, facing east)",
    )
    parser.add_argument("--yes", action="store_true", help="answer yes to any question")
    parser.add_argument("--plot", metavar="FILE", help="draw it, as PNG, SVG or PDF")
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
    from sayfly.preview.previewer import Previewer

    start = _pose_in(arguments.start)
    previewer = Previewer(options.settings_of(arguments), arguments.world, start)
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
    if result.status == "ask" and result.proposed:
        lines.append("  Nothing is flown. --yes answers the question.")
    if preview.path or preview.photos:
        where = "x {x:.2f}, y {y:.2f}, z {z:.2f} m, yaw {yaw_deg:.0f}"
        end = where.format(**pose_fields(finished.pose, digits=2))
        lines.append(f"  {finished.outcome}: {summary_of([preview])}, ending at {end}")
    for line in lines + (options.nearest_phrases(result) if options.is_a_miss(result) else []):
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


def _pose_in(text: str) -> "Pose":
    from sayfly.geometry import Pose, wrap

    try:
        x, y, z, yaw_deg = map(float, text.split(","))
    except ValueError as error:
        raise SayflyError(f"--start takes X,Y,Z,YAW_DEG, not {excerpt(text)}.") from error
    if not all(abs(number) <= _FARTHEST_M for number in (x, y, z, yaw_deg)):
        raise SayflyError(f"--start takes finite numbers of at most {_FARTHEST_M:,.0f}.")
    if z < 0:
        raise SayflyError("--start is under the ground: Z is 0 or more.")
    return Pose(x, y, z, wrap(math.radians(yaw_deg)))
