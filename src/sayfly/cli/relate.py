"""`sayfly relate`"""

import argparse

from sayfly.cli import options, querying


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands, "relate", "say what a thing is, where it is found, or what it is for", run
    )
    relation = parser.add_mutually_exclusive_group()
    relation.add_argument(
        "--relation", choices=("is-a", "found-in", "used-for"), help="is-a, unless you say"
    )
    relation.add_argument(
        "--examples", metavar="FILE", help="a relation of your own: pairs of a name and its answer"
    )
    parser.add_argument(
        "--labels",
        dest="label_file",
        metavar="FILE",
        help="the answers to choose from, in place of our common words",
    )
    querying.add_query_options(parser, "NAME")


def run(arguments: argparse.Namespace) -> int:
    from sayfly.knowledge import Relator, read_labels, read_relation

    examples = None if arguments.examples is None else read_relation(arguments.examples)
    relator = Relator(
        examples or arguments.relation or "is-a",
        None if arguments.label_file is None else read_labels(arguments.label_file),
        method=arguments.query_method,
        space=querying.space_of(arguments),
    )
    return querying.answer_each(arguments, relator.relate)
