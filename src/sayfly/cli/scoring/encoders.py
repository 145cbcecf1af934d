"""`sayfly eval encoders`"""

import argparse
from dataclasses import asdict
from pathlib import Path

from sayfly.cli import options
from sayfly.cli.scoring import studies
from sayfly.cli.scoring.patterns import add_pattern_options

_FIELDS = ("patterns", "geometry", "knowledge", "commands")


def add_to(kinds: "options.Commands") -> None:
    parser = studies.add_study(
        kinds, "encoders", "compare encoders on patterns, geometry, knowledge and commands", run
    )
    for field in _FIELDS:
        parser.add_argument(
            f"--{field}",
            action="extend",
            nargs="+",
            type=Path,
            default=[],
            metavar="DATA",
            help=f"as `sayfly eval {field}` reads it; by default a sample of our own",
        )
    add_pattern_options(parser)


def run(arguments: argparse.Namespace) -> int:
    from sayfly.evaluation import knowledge
    from sayfly.evaluation.commands import read_commands
    from sayfly.evaluation.comparison.commands import command_tasks
    from sayfly.evaluation.comparison.knowledge import knowledge_trials
    from sayfly.evaluation.comparison.reporting import comparison_sections
    from sayfly.evaluation.comparison.scoring import Data, figures
    from sayfly.evaluation.geometry.reading import read_items
    from sayfly.evaluation.pairs import BadRows
    from sayfly.evaluation.patterns.extraction import extract
    from sayfly.evaluation.patterns.study import Method, check_enough
    from sayfly.evaluation.report.provenance import provenance

    files = {field: studies.data_files(getattr(arguments, field), field) for field in _FIELDS}
    spaces = studies.spaces_of(arguments)
    trials = knowledge_trials(list(knowledge.data_files(arguments.knowledge)) or files["knowledge"])
    commands = [command for path in files["commands"] for command in read_commands(path)]
    tasks, items = command_tasks(commands, arguments.seed), read_items(files["geometry"], BadRows())
    found = extract(files["patterns"], arguments.min_pairs)
    check_enough(found, arguments.min_pairs)
    data = Data(found.edits, Method(arguments.start, [arguments.seed]), items, trials, tasks)
    every_file = [path for paths in files.values() for path in paths]
    warnings = studies.warn_of_data(spaces, every_file)
    results = {}
    for space in spaces:
        results[space.name] = figures(space, data)
        for figure in results[space.name] if arguments.json else ():
            score = None if figure.score is None else round(figure.score, 4)
            options.print_json({"model": space.name, **asdict(figure), "score": score})
    record = provenance(studies.command_line(), [arguments.seed], every_file, spaces)
    sections = [*warnings, *comparison_sections(results), record]
    studies.finish(arguments, "Encoders side by side", sections)
    return 0
