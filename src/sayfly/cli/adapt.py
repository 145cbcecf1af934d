"""`sayfly adapt`"""

import argparse
from dataclasses import asdict
from pathlib import Path

from sayfly.cli import adapt_geometry, adapt_knowledge, options

EPOCHS, EPOCHS_TO_ADD = 12, 1
_OWN_WEIGHT = 20


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands, "adapt", "train the reader for an encoder, from the examples", run
    )
    parser.add_argument(
        "--phrases", metavar="PATH", help="a YAML file or folder to add to the built-in phrases"
    )
    parser.add_argument(
        "--output",
        type=Path,
        metavar="FILE",
        help="by default in your data folder, where it is found",
    )
    parser.add_argument(
        "--epochs",
        type=options.whole_number(0, 100),
        help=f"0 trains only the heads (default: {EPOCHS}, or {EPOCHS_TO_ADD} to add phrases)",
    )
    options.add_seed_option(parser)
    others = parser.add_subparsers(metavar="[geometry|knowledge]", title="or instead")
    adapt_geometry.add_to(others)
    adapt_knowledge.add_to(others)


def run(arguments: argparse.Namespace) -> int:
    from sayfly.embedding.model_source import ModelSource
    from sayfly.language.phrases import load_phrases, phrase_digest, users_phrases
    from sayfly.language.space import shipped_adapter, users_adapter
    from sayfly.storage.textfile import check_writable

    settings = options.settings_of(arguments)
    phrases = load_phrases(settings.language.phrases)
    output = arguments.output or users_adapter(settings.encoder.model)
    check_writable(output)

    from sayfly.training.reader.examples import of_phrase
    from sayfly.training.reader.training import Recipe, adapt, written_examples

    model, extra = settings.encoder.model, settings.language.phrases
    own = [of_phrase(phrase) for phrase in users_phrases(extra) if phrase.words]
    start = ModelSource(model, shipped_adapter(model) if own or arguments.epochs == 0 else None)
    usual = EPOCHS_TO_ADD if start.adapter else EPOCHS
    epochs = usual if arguments.epochs is None else arguments.epochs
    digest = phrase_digest(extra)
    recipe = Recipe(start, written_examples(), phrases, digest, epochs, arguments.seed)
    result = adapt(recipe, output, own * _OWN_WEIGHT)
    if arguments.json:
        options.print_json({"output": str(output), **asdict(result)})
    else:
        options.print_text(
            f"Wrote {output}. Of {result.phrases} parts held back, {result.right:.1%} "
            "got the right "
            f"label, with a calibration error of {result.calibration_error:.1%}."
        )
    return 0
