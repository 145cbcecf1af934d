"""Sentence pairs from SNLI, MultiNLI or any table of two columns."""

import logging
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from sayfly.errors import SayflyError
from sayfly.evaluation.records import Record, read_records

_log = logging.getLogger(__name__)

MAX_SENTENCE_CHARACTERS = 5_000
UNLABELLED = "unlabelled"
_PAIR_COLUMNS = (
    ("sentence1", "sentence2"),
    ("premise", "hypothesis"),
    ("sentence_1", "sentence_2"),
    ("sentence_a", "sentence_b"),
    ("text1", "text2"),
    ("first", "second"),
    ("source", "target"),
    ("before", "after"),
    ("original", "edited"),
    (0, 1),
)
_LABEL_COLUMNS = ("gold_label", "label", "entailment_label", 2)
PAIR_COLUMN_NAMES = {name for pair in _PAIR_COLUMNS for name in pair if isinstance(name, str)}
_LOCATED, _LOGGED = 1_000, 10
_HEAD_ROWS = 50
_NLI_LABELS = ("entailment", "neutral", "contradiction")


class Pair(NamedTuple):
    premise: str
    hypothesis: str
    label: str


@dataclass
class BadRows:
    count: int = 0
    first: list[tuple[str, str]] = field(default_factory=list)
    """Where, and what is wrong."""

    def add(self, record: Record, fault: str) -> None:
        self.count += 1
        if self.count <= _LOCATED:
            self.first.append((record.where, fault))

    def log(self) -> None:
        for where, fault in self.first[:_LOGGED]:
            _log.warning("%s: %s.", where, fault)
        if self.count:
            _log.warning("Bad rows skipped: %d.", self.count)


def read_pairs(paths: Iterable[Path], bad: BadRows) -> Iterator[Pair]:
    for path in paths:
        good, faults, first = 0, 0, "it is empty"
        for record in _with_the_label_last(read_records(path, PAIR_COLUMN_NAMES)):
            pair = pair_in(record)
            if isinstance(pair, Pair):
                good += 1
                yield pair
                continue
            bad.add(record, pair)
            first = first if faults else f"line {record.line}: {pair}"
            faults += 1
            if not good and faults == _LOCATED:
                break
        if not good:
            raise SayflyError(f"{path} holds no sentence pairs ({first}).")


def _with_the_label_last(records: Iterator[Record]) -> Iterator[Record]:
    """A table with no header may have its label in any column."""
    head = list(islice(records, _HEAD_ROWS))
    rows = [r for r in head if not r.fault and r.fields.keys() in ({0, 1}, {0, 1, 2})]
    label = _label_column(rows) if rows else 2
    order = [*(column for column in range(3) if column != label), label]
    moves = {column: place for place, column in enumerate(order)} if label != 2 else {}
    for record in chain(head, records):
        if moves:
            record = record._replace(fields={moves.get(k, k): v for k, v in record.fields.items()})
        yield record


def _label_column(rows: list[Record]) -> int:
    columns = [[row.fields[i].lower() for row in rows if i in row.fields] for i in range(3)]
    known = [i for i in range(3) if 2 * sum(c in _NLI_LABELS for c in columns[i]) > len(rows)]
    if known and (known[-1] == 2 or columns[2]):
        return known[-1]
    words = [max((len(cell.split()) for cell in cells), default=0) for cells in columns]
    kinds = [len(set(cells)) for cells in columns]
    for i in (0, 1):
        if i in known or (words[i] <= 2 and (words[2] > 2 or 2 * kinds[i] <= kinds[2])):
            raise SayflyError(
                f"{rows[0].where}: column {i + 1} looks like a label or an id, and not a "
                "sentence. Add a header, and name two columns sentence1 and sentence2."
            )
    return 2


def pair_in(record: Record) -> Pair | str:
    """Or what is wrong with the row."""
    fields = record.fields
    if record.fault:
        return record.fault
    if 3 in fields or (2 in fields and fields.get(0, "0").isdigit()):
        return "not two sentences and a label; name two columns sentence1 and sentence2"
    for first, second in _PAIR_COLUMNS:
        if first in fields or second in fields:
            premise, hypothesis = fields.get(first), fields.get(second)
            if fault := fault_in(premise) or fault_in(hypothesis):
                return fault
            label = next((fields[name] for name in _LABEL_COLUMNS if name in fields), None)
            label = UNLABELLED if label in (None, "", "-", -1) else str(label)[:40].lower()
            return Pair(str(premise), str(hypothesis), " ".join(label.split()))
    return "no sentence1 and sentence2"


def as_typed(text: str) -> str:
    """With single spaces, and as it was before a word processor curled its quotation marks."""
    if not text.isascii():
        text = re.sub("[\u201c\u201d]", '"', re.sub("[\u2018\u2019]", "'", text))
        text = unicodedata.normalize("NFC", re.sub("[\u200b\ufeff]", "", text))
    return " ".join(text.split())


def fault_in(sentence: Any) -> str:
    if not isinstance(sentence, str) or not sentence.strip():
        return "a sentence is missing"
    if len(sentence) > MAX_SENTENCE_CHARACTERS:
        return f"a sentence is longer than {MAX_SENTENCE_CHARACTERS:,} characters"
    if not sentence.isascii() and any("\ud800" <= letter <= "\udfff" for letter in sentence):
        return "a sentence holds half of a character"
    return ""
