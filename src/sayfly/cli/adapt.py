"""`sayfly adapt`"""

import argparse
from dataclasses import asdict
from pathlib import Path

from sayfly.cli import adapt_geometry, options

EPOCHS = 7


def add_to(commands: "options.Commands") -> None:
    parser = options.add_command(
        commands, "adapt", "train the adapted space for an encoder, from the phrases", run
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
        help=f"0 trains only the head (default: {EPOCHS})",
    )
    options.add_seed_option(parser)
    adapt_geometry.add_to(parser.add_subparsers(metavar="[geometry]", title="or instead"))


def run(arguments: argparse.Namespace) -> int:
    from sayfly.language.phrases import load_phrases, phrase_digest
    from sayfly.language.space import users_adapter
    from sayfly.storage.textfile import check_writable

    settings = options.settings_of(arguments)
    phrases = load_phrases(settings.language.phrases)
    output = arguments.output or users_adapter(settings.encoder.model)
    check_writable(output)

    from sayfly.training.adapter.training import Recipe, adapt

    digest = phrase_digest(settings.language.phrases)
    epochs = EPOCHS if arguments.epochs is None else arguments.epochs
    result = adapt(Recipe(settings.encoder.model, phrases, digest, epochs, arguments.seed), output)
    if arguments.json:
        options.print_json({"output": str(output), **asdict(result)})
    else:
        options.print_text(
            f"Wrote {output}. Of {result.phrases} phrases held back, {result.right:.1%} "
            "got the right "
            f"label, with a calibration error of {result.calibration_error:.1%}."
        )
    return 0
