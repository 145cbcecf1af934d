"""`sayfly eval knowledge`"""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from sayfly.cli import options, querying

if TYPE_CHECKING:
    from sayfly.evaluation.knowledge import Score, Trial

_HALVES = {"odd": slice(0, None, 2), "even": slice(1, None, 2)}


def add_to(kinds: "options.Commands") -> None:
    parser = options.add_command(
        kinds, "knowledge", "score identify and relate beside plain cosine and the paper", run
    )
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="a table headed description, label or source, targets; or a folder of them",
    )
    parser.add_argument("--examples", type=Path, metavar="FILE", help="example pairs for all")
    parser.add_argument(
        "--labels", dest="label_file", metavar="FILE", help="the answers to choose from"
    )
    parser.add_argument(
        "--half", choices=tuple(_HALVES), help="score every second query: tune on one half"
    )


def run(arguments: argparse.Namespace) -> int:
    from sayfly.evaluation.knowledge import METHODS, data_files, score_trial, trials_of
    from sayfly.knowledge import read_labels

    labels = None if arguments.label_file is None else read_labels(arguments.label_file)
    rows = _HALVES.get(arguments.half, slice(None))
    trials = [
        trial
        for path in data_files(arguments.paths)
        for trial in trials_of(path, arguments.examples, labels, rows)
    ]
    space = querying.space_of(arguments)
    if not arguments.json:
        heads = "".join(f"{method:>15}" for method in METHODS)
        options.print_text(f"{'first answer right':<30}{'labels':>7}{'rows':>6}{heads}")
    for trial in (trial for trial in trials if trial.truth):
        scores = {method: score_trial(trial, method, space) for method in METHODS}
        (_print_record if arguments.json else _show)(trial, scores)
    return 0


def _print_record(trial: "Trial", scores: dict[str, "Score"]) -> None:
    options.print_json(
        {
            "file": str(trial.path),
            "query": trial.query,
            "labels": trial.labels and len(trial.labels),
            "rows": len(trial.truth),
            "methods": {method: asdict(score) for method, score in scores.items()},
        }
    )


def _show(trial: "Trial", scores: dict[str, "Score"]) -> None:
    rows, labels = len(trial.truth), len(trial.labels) if trial.labels else "ours"
    cells = [f"{score.first} ({score.first / rows:.1%})" for score in scores.values()]
    figures = "".join(f"{cell:>15}" for cell in cells)
    options.print_text(f"{trial.path.name[:29]:<30}{labels:>7}{rows:>6}{figures}")
    ours = scores["sayfly"]
    parts = (
        ("trained on", ours.known_and_right, ours.known),
        ("not trained on", ours.first - ours.known_and_right, rows - ours.known),
        ("good matches", ours.good_and_right, ours.good),
    )
    options.print_text(f"  sayfly: {'; '.join(f'{name} {a} of {b}' for name, a, b in parts)}")
