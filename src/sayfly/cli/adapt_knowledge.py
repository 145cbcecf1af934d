"""`sayfly adapt knowledge`"""

import argparse
from pathlib import Path

from sayfly.cli import options
from sayfly.errors import SayflyError

STEPS, STEPS_TO_ADD = 600, 60


def add_to(kinds: "options.Commands") -> None:
    parser = options.add_action(
        kinds, "knowledge", "train the space of identify and relate, with your own pairs", run
    )
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="PAIRS",
        help="tables headed description, label; or one relation a file, headed source, targets",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=argparse.SUPPRESS,
        metavar="FILE",
        help="by default in your data folder, where it is found",
    )
    parser.add_argument(
        "--steps",
        type=options.whole_number(1, 1_000_000),
        help=f"each of about 450 texts (default: {STEPS}, or {STEPS_TO_ADD} to add pairs)",
    )
    parser.add_argument("--seed", type=options.whole_number(0, 2**31), default=argparse.SUPPRESS)


def run(arguments: argparse.Namespace) -> int:
    from sayfly.embedding.model_source import ModelSource
    from sayfly.knowledge import DEFAULT_MODEL, facts, read_descriptions, read_relation, space
    from sayfly.knowledge.files import holds_descriptions
    from sayfly.storage.textfile import check_writable

    if arguments.phrases or arguments.epochs is not None:
        raise SayflyError("--phrases and --epochs are for plain `sayfly adapt`.")
    model = arguments.model or options.settings_of(arguments).knowledge.model or DEFAULT_MODEL
    output = arguments.output or space.users_adapter(model)
    check_writable(output)
    files = [(path, holds_descriptions(path)) for path in arguments.files]
    described = [pair for path, describes in files if describes for pair in read_descriptions(path)]
    own = [read_relation(path) for path, describes in files if not describes]
    relations = list(facts.other_relations())
    relations += own * (len(relations) // max(1, len(own)) + 1)  # As often as all of ours.
    start = ModelSource(model, space.shipped_adapter(model) if files else None)
    steps = arguments.steps or (STEPS_TO_ADD if start.adapter else STEPS)

    from sayfly.training.knowledge.lessons import Lessons
    from sayfly.training.knowledge.training import train

    lessons = Lessons(facts.things(), relations, described, arguments.seed)
    loss = train(start, lessons, steps, arguments.seed, output)
    if arguments.json:
        options.print_json({"output": str(output), "steps": steps, "loss": round(loss, 4)})
    else:
        options.print_text(f"Wrote {output}.")
    return 0
