"""What the commands that study encoders share: several models, data files and a report."""

import argparse
import logging
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from sayfly.cli import options
from sayfly.errors import SayflyError, printable

if TYPE_CHECKING:
    from sayfly.evaluation.report.document import Section
    from sayfly.evaluation.space import Space

_log = logging.getLogger(__name__)

_SOURCES = {
    "patterns": "SNLI (nlp.stanford.edu/projects/snli) and MultiNLI "
    "(cims.nyu.edu/~sbowman/multinli)",
    "geometry": "questions-words.txt (github.com/tmikolov/word2vec), SemAntoNeg "
    "(github.com/teemuvh/antonym-substitution), SICK (marcobaroni.org/composes/sick.html) and, for "
    "clauses, MultiNLI (cims.nyu.edu/~sbowman/multinli)",
    "knowledge": "THINGS (things-initiative.org) and ConceptNet (conceptnet.io), as tables",
    "commands": "your own commands, labelled",
}


def add_study(
    kinds: "options.Commands", name: str, summary: str, run: Callable[[argparse.Namespace], int]
) -> argparse.ArgumentParser:
    parser = options.add_command(kinds, name, summary, run)
    group = parser.add_argument_group("models and report", conflict_handler="resolve")
    group.add_argument(
        "--model",
        dest="models",
        action="extend",
        nargs="+",
        metavar="MODEL",
        help="sentence-transformers hub names or folders, to set side by side",
    )
    group.add_argument(
        "--output",
        type=Path,
        default=Path("sayfly-report"),
        metavar="FOLDER",
        help=f"for {name}.html, .csv and .json (default: %(default)s)",
    )
    parser.set_defaults(report=name)
    return parser


def data_files(given: Sequence[Path], sample: str) -> list[Path]:
    """A folder stands for the files in it, and nothing for our own sample."""
    if not given:
        _log.warning("%s", _sample_warning(sample))
    return files_in(given) if given else _sample(sample)


def _sample_warning(sample: str) -> str:
    return (
        f"No data was given for {sample}, so this is a small sample of our own writing, and its "
        f"scores mean little. For a real study, give {_SOURCES[sample]}."
    )


def warn_of_samples(files: Sequence[Path]) -> list["Section"]:
    """For the top of a report."""
    from sayfly.evaluation.report.document import Section

    samples = [name for name in _SOURCES if not set(files).isdisjoint(_sample(name))]
    return [Section("Only a sample", " ".join(map(_sample_warning, samples)))] if samples else []


def _sample(name: str) -> list[Path]:
    from sayfly.storage.paths import config_dir, share_dir

    if name == "commands":
        return [share_dir() / "benchmarks/commands/development.jsonl"]
    return files_in([config_dir() / "samples" / name])


def files_in(paths: Sequence[Path]) -> list[Path]:
    from sayfly.storage.tables.lines import NOT_DATA

    files = []
    for path in paths:
        inside = sorted(path.iterdir()) if path.is_dir() else []
        inside = [p for p in inside if p.is_file() and not p.name.lower().startswith(NOT_DATA)]
        if path.is_dir() and not inside:
            raise SayflyError(f"The folder {path} holds no data file.")
        if path.exists() and not (inside or path.is_file()):
            raise SayflyError(f"{path} is not a plain file. The report hashes it, so save it.")
        files += inside or [path]
    return list(dict.fromkeys(files))


def spaces_of(arguments: argparse.Namespace) -> list["Space"]:
    """Everything that can be refused is, before any slow work."""
    from sayfly.evaluation.space import Space
    from sayfly.storage.textfile import check_writable

    check_writable(arguments.output / f"{arguments.report}.html")
    encoder = options.settings_of(arguments).encoder
    if "encoder.precision" not in options.overrides_of(arguments):
        # The noise of int8 is large beside the difference between two like sentences.
        encoder = encoder.model_copy(update={"precision": "float32"})
    models = dict.fromkeys(arguments.models or [encoder.model])
    for model in models:
        if not model.strip() or Path(model).is_file():
            raise SayflyError(f"'{printable(model)}' is not a model. Put files before --model.")
    return [Space(encoder.model_copy(update={"model": model})) for model in models]


def warn_of_data(spaces: Sequence["Space"], files: Sequence[Path]) -> list["Section"]:
    from sayfly.evaluation.report.document import Section
    from sayfly.evaluation.report.provenance import sha256
    from sayfly.training.geometry.saving import training_hashes

    warnings = [
        f"{space.name} was trained on {path}, which flatters its scores."
        for space in spaces
        if (hashes := training_hashes(space.folder))
        for path in files
        if sha256(path) in hashes
    ]
    for warning in warnings:
        _log.warning("%s", printable(warning))
    trained = [Section("Trained on the test", " ".join(warnings))] if warnings else []
    return [*warn_of_samples(files), *trained]


def finish(arguments: argparse.Namespace, title: str, sections: Sequence["Section"]) -> None:
    from sayfly.evaluation.report.document import Document
    from sayfly.evaluation.report.writing import terminal_lines, write_report

    document = Document(arguments.report, title, sections)
    page = write_report(document, arguments.output)
    if not arguments.json:
        for line in terminal_lines(document):
            options.print_text(line)
    _log.info("Wrote %s, with CSV and JSON beside it.", printable(str(page)))


def command_line() -> list[str]:
    return ["sayfly", *sys.argv[1:]]
