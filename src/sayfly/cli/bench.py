"""`sayfly bench`"""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import Any

from sayfly.cli import options


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands,
        "bench",
        "time the interpreter beside its peers, or with --all every stage of a flight",
        run,
    )
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="sentences, as for `eval commands`; by default our own",
    )
    parser.add_argument(
        "--sentences",
        type=options.whole_number(1, 10**6),
        default=400,
        help="the most to time (default: %(default)s)",
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help="also each stage, and the real nodes' delays, start and memory (a few minutes)",
    )


def run(arguments: argparse.Namespace) -> int:
    from sayfly.evaluation.commands import read_commands
    from sayfly.evaluation.speed import time_beside_encode
    from sayfly.storage.paths import share_dir

    files = arguments.files or [share_dir() / "benchmarks/commands/held-out.jsonl"]
    texts = list(dict.fromkeys(command.text for path in files for command in read_commands(path)))
    timings = time_beside_encode(options.settings_of(arguments), texts, arguments.sentences)
    for timing in timings:
        if arguments.json:
            options.print_json(asdict(timing))
        else:
            options.print_text(
                f"{timing.name:<28} median {timing.median_ms:6.2f} ms   99% "
                f"{timing.p99_ms:6.2f} ms   "
                f"{timing.speedup:4.1f}x   ({timing.backend}; {timing.sentences} sentences)"
            )
    if arguments.all:
        from sayfly.cli.timing.everything import time_everything

        for row in time_everything(arguments, texts):
            if arguments.json:
                options.print_json(row)
            else:
                options.print_text(_line_of(row))
    return 0


def _line_of(row: dict[str, Any]) -> str:
    if "resident_mb" in row:
        return f"{row['name']:<40} {row['resident_mb']} MB"
    line = "{name:<40} median {median_ms:7.2f} ms   99% {p99_ms:7.2f}   "
    line += "99.9% {p999_ms:7.2f}   of {count}"
    return line.format(**row) + (f"   {row['speedup']:.1f}x" if "speedup" in row else "")
