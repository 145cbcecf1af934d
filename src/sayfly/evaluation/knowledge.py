"""Score the knowledge queries by each method, on files of right answers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sayfly.errors import SayflyError
from sayfly.knowledge import (
    Answer,
    Identifier,
    Relator,
    Space,
    read_descriptions,
    read_relation,
)
from sayfly.knowledge.facts import things_called
from sayfly.knowledge.files import holds_descriptions
from sayfly.knowledge.inputs import Pair

METHODS = ("cosine", "paper", "sayfly")
TOP = 5
_DRAWN_EXAMPLES = 7
_SUFFIXES = (".tsv", ".csv", ".yaml", ".yml")

Truth = Mapping[str, Sequence[str]]
"""Each query's right answers."""


@dataclass(frozen=True)
class Trial:
    """One file's queries and right answers, with the examples and labels to answer from."""

    path: Path
    query: str
    """`identify` or `relate`."""
    truth: Truth
    examples: Sequence[Pair] | None
    """None for the shipped ones."""
    labels: Sequence[str] | None
    """None for the shipped vocabulary."""


@dataclass(frozen=True)
class Score:
    """How many queries had a right answer first, and how many had one among the top few."""

    first: int
    """How many queries had a right answer first."""
    in_top: int
    good: int
    """How many answers were called a good match."""
    good_and_right: int
    known: int
    """How many queries are about a thing that the shipped space was trained on."""
    known_and_right: int


def data_files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        tables = [file for file in sorted(path.iterdir()) if file.suffix.lower() in _SUFFIXES]
        if not (found := [file for file in tables if not file.stem.endswith("-examples")]):
            raise SayflyError(f"{path} holds no TSV, CSV or YAML file of queries.")
        yield from found


def trials_of(
    path: Path, examples: Path | None, labels: Sequence[str] | None, rows: slice
) -> list[Trial]:
    """The examples of `x-queries.tsv` are `x-examples.tsv`, unless others are given.

    Only `rows` are asked, but all rows give labels and examples.
    """
    beside = path.with_name(path.name.replace("-queries.", "-examples."))
    examples = examples or (beside if beside != path and beside.is_file() else None)
    describes = holds_descriptions(path)
    read = read_descriptions if describes else read_relation
    truth: dict[str, list[str]] = {}
    for query, answer in read(path):
        truth.setdefault(query, []).append(answer)
    answers = sorted({answer for right in truth.values() for answer in right})
    pairs = read(examples) if examples else None
    asked = dict(list(truth.items())[rows])
    if describes:
        return [Trial(path, "identify", asked, pairs, labels or answers)]
    pairs = pairs or _draw_examples(path, truth)
    shown = {name.casefold() for name, _ in pairs}
    unseen = {name: right for name, right in asked.items() if name.casefold() not in shown}
    if not unseen:
        raise SayflyError(f"{path}: no name is left to ask that is not an example.")
    vocabularies = [labels] if labels else [None, answers]
    return [Trial(path, "relate", unseen, pairs, words) for words in vocabularies]


def score_trial(trial: Trial, method: str, space: Space) -> Score:
    ask: Callable[[str], Answer]
    if trial.query == "identify":
        identifier = Identifier(trial.labels or (), trial.examples, method=method, space=space)
        ask = partial(identifier.identify, top=TOP)
    else:
        relator = Relator(trial.examples or (), trial.labels, method=method, space=space)
        ask = partial(relator.relate, top=TOP)
    rows = []
    for query, right in trial.truth.items():
        wanted, answer = {answer.casefold() for answer in right}, ask(query)
        hits = [match.label.casefold() in wanted for match in answer.matches]
        first, good = any(hits[:1]), answer.good_match
        known = bool(things_called(right[0] if trial.query == "identify" else query))
        rows.append((first, any(hits), good, good and first, known, known and first))
    return Score(*(sum(map(bool, column)) for column in zip(*rows, strict=True)))


def _draw_examples(path: Path, truth: Truth) -> list[Pair]:
    """Evenly spaced through the file, so that every run draws the same."""
    names = list(truth)
    if len(names) <= _DRAWN_EXAMPLES:
        raise SayflyError(f"{path}: too few rows to draw {_DRAWN_EXAMPLES} from. Give --examples.")
    drawn = [
        names[(2 * i + 1) * len(names) // (2 * _DRAWN_EXAMPLES)] for i in range(_DRAWN_EXAMPLES)
    ]
    return [(name, truth[name][0]) for name in drawn]
