"""`sayfly eval geometry`"""

import argparse
from pathlib import Path

from sayfly.cli import options
from sayfly.cli.scoring import studies
from sayfly.errors import SayflyError

_MAX_WORDS = 300
_WORDS = (
    "oven,kettle,fridge,toaster,frying pan,spoon,sink,towel,shower,toothbrush,soap,mirror,bed,"
    "pillow,wardrobe,sofa,television,lawnmower"
)


def add_to(kinds: "options.Commands") -> None:
    parser = studies.add_study(
        kinds, "geometry", "score encoders on negation, clauses, analogies and relatedness", run
    )
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="DATA",
        help="files or folders of triplets, analogies, SemAntoNeg, SICK or NLI pairs; "
        "by default a small sample",
    )
    parser.add_argument(
        "--distance",
        action="append",
        nargs=2,
        type=_text,
        metavar="SENTENCE",
        help="a pair for the distance table, in place of the paper's; may be repeated",
    )
    parser.add_argument(
        "--words",
        nargs="+",
        type=_text,
        default=_WORDS.split(","),
        metavar="WORD",
        help="words or phrases to plot (default: household things)",
    )
    parser.add_argument(
        "--axes",
        nargs=2,
        type=_text,
        default=["kitchen", "bathroom"],
        metavar=("X", "Y"),
        help="each a text, or a direction such as cold..hot (default: kitchen bathroom)",
    )


def run(arguments: argparse.Namespace) -> int:
    from sayfly.evaluation.geometry.reading import read_items
    from sayfly.evaluation.pairs import BadRows

    words, axes = list(dict.fromkeys(arguments.words)), arguments.axes
    if len(words) > _MAX_WORDS:
        raise SayflyError(f"--words takes at most {_MAX_WORDS}, which is all that a plot can name.")
    files, bad = studies.data_files(arguments.files, "geometry"), BadRows()
    spaces = studies.spaces_of(arguments)
    items = read_items(files, bad)

    from sayfly.evaluation.geometry import reporting, views
    from sayfly.evaluation.geometry.measures import measure
    from sayfly.evaluation.report.provenance import provenance
    from sayfly.evaluation.report.published import DISTANCE_PAIRS

    warnings = studies.warn_of_data(spaces, files)
    pairs = arguments.distance or DISTANCE_PAIRS
    places, distances, measures = {}, {}, {}
    for space in spaces:
        places[space.name] = views.project(space, words, axes)
        distances[space.name] = views.cosine_distances(space, pairs)
        measures[space.name] = measure(space, items)
        for one in measures[space.name] if arguments.json else ():
            score = None if one.score is None else round(one.score, 4)
            options.print_json(
                {"model": space.name, "task": one.task, "items": one.items, "score": score}
            )
    sections = [
        *warnings,
        reporting.score_section(measures, bad),
        reporting.distance_section(pairs, distances),
        reporting.projection_section(words, axes, places),
        provenance(studies.command_line(), [], files, spaces),
    ]
    studies.finish(arguments, "The geometry of the embedding space", sections)
    return 0


def _text(argument: str) -> str:
    text = " ".join(argument.split())
    if not (0 < len(text) <= 1_000 and text.isprintable()):
        raise argparse.ArgumentTypeError("a text has 1 to 1,000 printable characters")
    return text
