"""`sayfly identify`"""

import argparse

from sayfly.cli import options, querying


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands, "identify", "find the label that a description is of", run
    )
    parser.add_argument(
        "--labels",
        dest="label_file",
        required=True,
        metavar="FILE",
        help="the labels to choose from: a list, CSV, TSV or YAML",
    )
    parser.add_argument(
        "--examples", metavar="FILE", help="pairs of a description and its label, in place of ours"
    )
    querying.add_query_options(parser, "DESCRIPTION")


def run(arguments: argparse.Namespace) -> int:
    from sayfly.knowledge import Identifier, read_descriptions, read_labels

    identifier = Identifier(
        read_labels(arguments.label_file),
        None if arguments.examples is None else read_descriptions(arguments.examples),
        method=arguments.query_method,
        space=querying.space_of(arguments),
    )
    return querying.answer_each(arguments, identifier.identify)
