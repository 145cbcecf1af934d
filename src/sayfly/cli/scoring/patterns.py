"""`sayfly eval patterns`"""

import argparse
from pathlib import Path

from sayfly.cli import options
from sayfly.cli.scoring import studies
from sayfly.errors import SayflyError


def add_to(kinds: "options.Commands") -> None:
    parser = studies.add_study(
        kinds, "patterns", "see whether like edits of sentences are like moves of vectors", run
    )
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="PAIRS",
        help="SNLI, MultiNLI or any table of two columns; by default a small sample",
    )
    add_pattern_options(parser)
    parser.add_argument(
        "--seeds",
        type=options.whole_number(1, 100),
        default=3,
        metavar="N",
        help="how many seeds, from --seed up, give the spread (default: %(default)s)",
    )
    parser.add_argument(
        "--explore",
        choices=("subtract", "add", "multiply", "divide", "unit"),
        default="subtract",
        help="the operation to plot, and to cluster with no count given (default: %(default)s)",
    )
    parser.add_argument(
        "--noisy",
        type=options.whole_number(0, 10_000),
        metavar="N",
        help="how many patterns of highest inertia to remove first (default: 7 in 60)",
    )


def add_pattern_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--min-pairs",
        type=options.whole_number(2, 10**9),
        default=20,
        metavar="N",
        help="keep the patterns that have this many distinct pairs (default: %(default)s)",
    )
    parser.add_argument(
        "--start",
        choices=("random", "ward"),
        default="random",
        help="of k-means: the best of 100, as in the paper, or the clusters of Ward linkage",
    )
    options.add_seed_option(parser)


def run(arguments: argparse.Namespace) -> int:
    from sayfly.evaluation.patterns.extraction import extract

    files = studies.data_files(arguments.files, "patterns")
    spaces = studies.spaces_of(arguments)
    found = extract(files, arguments.min_pairs)

    from sayfly.evaluation.patterns.reporting import pattern_sections
    from sayfly.evaluation.patterns.study import Method, check_enough, study
    from sayfly.evaluation.report.provenance import provenance

    check_enough(found, arguments.min_pairs)
    if (arguments.noisy or 0) > len(found.sizes) - 2:
        raise SayflyError(f"--noisy must leave two of the {len(found.sizes)} patterns.")
    seeds = range(arguments.seed, arguments.seed + arguments.seeds)
    method = Method(arguments.start, seeds, arguments.explore, arguments.noisy)
    results = []
    for space in spaces:
        results.append(study(space, found.edits, method))
        for operation, (first, *_) in results[-1].agreements.items() if arguments.json else ():
            options.print_json(
                {
                    "model": space.name,
                    "operation": operation,
                    "patterns": len(found.sizes),
                    "pairs": len(found.edits),
                    **{name: round(value, 4) for name, value in first._asdict().items()},
                }
            )
    sections = [*studies.warn_of_samples(files), *pattern_sections(found, results, method)]
    sections.append(provenance(studies.command_line(), seeds, files, spaces))
    studies.finish(arguments, "Sentence patterns in the embedding space", sections)
    return 0
