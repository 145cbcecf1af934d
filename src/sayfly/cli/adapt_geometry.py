"""`sayfly adapt geometry`"""

import argparse
from pathlib import Path

from sayfly import __version__
from sayfly.cli import options
from sayfly.cli.scoring.studies import files_in
from sayfly.errors import SayflyError

STEPS = 300


def add_to(kinds: "options.Commands") -> None:
    parser = options.add_command(
        kinds, "geometry", "train an encoder for analogies, alignment and polarity", run
    )
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="DATA",
        help="triplets, analogies or YAML word lists, to learn beside the built-in examples",
    )
    parser.add_argument(
        "--output", type=Path, required=True, metavar="FOLDER", help="for the trained model"
    )
    parser.add_argument(
        "--steps",
        type=options.whole_number(1, 1_000_000),
        default=STEPS,
        help="each of about 80 texts (default: %(default)s)",
    )
    options.add_seed_option(parser)
    # What was given before the word `geometry` must not be reset by this parser's defaults.
    for action in parser._actions:
        if action.dest in ("json", "params_file", "set", "model", "device", "seed"):
            action.default = argparse.SUPPRESS


def run(arguments: argparse.Namespace) -> int:
    from sayfly.evaluation.geometry.reading import read_items
    from sayfly.evaluation.pairs import BadRows
    from sayfly.evaluation.report.provenance import sha256
    from sayfly.training.geometry.lexicon import built_in_files, read_lexicon
    from sayfly.training.geometry.saving import check_replaceable, save_model

    if arguments.phrases or arguments.epochs is not None:
        raise SayflyError("--phrases and --epochs are for plain `sayfly adapt`.")
    encoder = options.settings_of(arguments).encoder
    check_replaceable(arguments.output)
    files = [*built_in_files(), *files_in(arguments.files)]
    lists = [path for path in files if path.suffix.lower() in (".yaml", ".yml")]
    tables = [path for path in files if path not in lists]
    lexicon, own = read_lexicon(lists), read_items(tables, BadRows())
    if tables and len(own) == len(own.ratings):
        raise SayflyError("Ratings are for scoring. Training takes triplets and analogies.")
    recipe = {"model": encoder.model, "steps": arguments.steps, "seed": arguments.seed}
    record = {"sayfly": __version__, **recipe, "data": {str(p): sha256(p) for p in files}}

    from sayfly.training.geometry.training import Recipe, train

    model, losses = train(Recipe(lexicon=lexicon, own=own, device=encoder.device, **recipe))
    save_model(model.sentence_model, record, arguments.output)
    if arguments.json:
        rounded = {name: round(loss, 4) for name, loss in losses.items()}
        options.print_json({"output": str(arguments.output), **recipe, "losses": rounded})
    else:
        options.print_text(
            f"Wrote {arguments.output}. Give it to any command as --model {arguments.output}"
        )
    return 0
