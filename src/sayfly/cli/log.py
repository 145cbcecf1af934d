"""`sayfly log`"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sayfly.cli import options
from sayfly.errors import SayflyError, excerpt, printable

_FLIGHT = "a file, or the start of a name that `sayfly log` lists"


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(commands, "log", "list, plot or export flight logs", _list)
    parser.set_defaults(flights=[])
    actions = parser.add_subparsers(metavar="ACTION")
    listing = _add_action(actions, "list", "list the flights (the default)", _list)
    listing.add_argument("flights", nargs="*", metavar="FLIGHT", help=f"{_FLIGHT} (default: all)")
    plot = _add_action(actions, "plot", "draw one flight, its orders and its photos", _plot)
    plot.add_argument("flight", nargs="?", metavar="FLIGHT", help=f"{_FLIGHT} (default: the last)")
    plot.add_argument("--output", metavar="FILE", help="PNG, SVG or PDF (default: FLIGHT.png)")
    export = _add_action(actions, "export", "write utterances for `sayfly eval commands`", _export)
    export.add_argument("flights", nargs="*", metavar="FLIGHT", help=f"{_FLIGHT} (default: all)")
    export.add_argument("--output", metavar="FILE", help="a new file (default: standard output)")


def _add_action(
    actions: "options.Commands", name: str, summary: str, run: Callable[[argparse.Namespace], int]
) -> argparse.ArgumentParser:
    parser = options.add_command(actions, name, summary, run)
    for option in parser._actions:  # Or their defaults would undo what came before the action.
        option.default = argparse.SUPPRESS
    return parser


def _list(arguments: argparse.Namespace) -> int:
    from sayfly.flight_log.summary import summarise

    paths, rows = _flights(arguments, arguments.flights), []
    for path in paths:
        try:
            rows.append(summarise(path))
        except SayflyError as error:  # One damaged log must not hide the others.
            print(f"sayfly: {printable(str(error))}", file=sys.stderr)
    width = max((len(row["flight"]) for row in rows), default=0)
    if rows and not arguments.json:
        print(f"{'flight':<{width}}  vehicle     time     flown  highest  orders  done  photos")
    for row in rows:
        minutes, seconds = divmod(round(row["duration_s"]), 60)
        if arguments.json:
            options.print_json(row)
        else:
            options.print_text(
                f"{row['flight']:<{width}}  {row['vehicle'][:7]:<7} {minutes:5}:{seconds:02} "
                f"{row['distance_m']:7.1f} m {row['max_height_m']:6.1f} m "
                f"{row['orders']:7} {row['done']:5} {len(row['photos']):7}"
                f"{'' if row['ended'] else '  (no end)'}"
            )
            if arguments.flights or row is rows[-1]:
                _list_photos(row["photos"])
    if not paths:
        print("No flight is logged yet.", file=sys.stderr)
    return 0 if len(rows) == len(paths) else 1


def _list_photos(photos: list[dict[str, Any]]) -> None:
    """Numbered as in the plot."""
    for number, photo in enumerate(photos, 1):
        pose = "x {x:.1f}, y {y:.1f}, z {z:.1f} m, yaw {yaw_deg:.0f}"
        parts = [
            f"P{number}",
            photo["time"][11:19],
            photo["subject"],
            "looking down" * (photo["look"] == "down"),
            pose.format(**photo) if "x" in photo else "",
            photo["file"],
        ]
        options.print_text(f"  {'  '.join(filter(None, parts))}")


def _plot(arguments: argparse.Namespace) -> int:
    from sayfly.flight_log.plot import plot_flight

    paths = _flights(arguments, [arguments.flight] if arguments.flight else [])
    if not paths:
        raise SayflyError("No flight is logged yet.")
    if arguments.flight and len(paths) > 1:
        raise SayflyError(
            f"{excerpt(arguments.flight)} begins {len(paths)} names, such as {paths[-1].stem}. "
            "Give one in full."
        )
    output = Path(arguments.output or f"{paths[-1].stem}.png")
    plot_flight(paths[-1], output)
    if arguments.json:
        options.print_json({"flight": paths[-1].stem, "plot": str(output)})
    else:
        options.print_text(f"Wrote {output}")
    return 0


def _export(arguments: argparse.Namespace) -> int:
    from sayfly.flight_log.export import commands_in
    from sayfly.storage.textfile import write_atomically

    if arguments.output and Path(arguments.output).exists():
        raise SayflyError(
            f"{arguments.output} exists, and may hold your corrections. Name another."
        )
    rows = commands_in(_flights(arguments, arguments.flights))
    if not rows:
        raise SayflyError("There is no utterance to export.")
    text = "".join(f"{json.dumps(row)}\n" for row in rows)
    if arguments.output:
        write_atomically(Path(arguments.output), text.encode())
    else:
        sys.stdout.write(text)
    print(f"{len(rows)} utterances. Each `expect` is Sayfly's own: correct it.", file=sys.stderr)
    return 0


def _flights(arguments: argparse.Namespace, names: list[str]) -> list[Path]:
    from sayfly.flight_log.folder import log_folder, logs_in

    folder = log_folder(options.settings_of(arguments).log)
    known, found = logs_in(folder), []
    for name in names:
        if os.sep in name or os.path.exists(name):  # noqa: PTH110 - It takes a name of any length.
            found.append(Path(name))
            continue
        exact = [path for path in known if name in (path.stem, path.name)]
        if not (matches := exact or [path for path in known if path.stem.startswith(name)]):
            raise SayflyError(f"{excerpt(name)} is no file, and no flight in {folder}.")
        found += matches
    return found if names else known
