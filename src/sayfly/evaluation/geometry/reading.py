"""Read any mixture of geometry files, telling each one's kind by its content."""

import hashlib
import logging
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

from sayfly.errors import SayflyError
from sayfly.evaluation.geometry.items import SEMANTONEG, Analogy, Choice, Items
from sayfly.evaluation.geometry.negation import clause_triplet
from sayfly.evaluation.geometry.sick import SCORE_COLUMNS, add_rated_pairs
from sayfly.evaluation.pairs import PAIR_COLUMN_NAMES, BadRows, as_typed, fault_in, read_pairs
from sayfly.evaluation.records import Record, line_fault, read_lines, read_records

_log = logging.getLogger(__name__)

MAX_ROWS = 200_000
"""Of one file. A corpus of pairs streams, and has no limit."""
_MAX_CLAUSES = 600
_TRIPLET_COLUMNS = (("sentence", "near", "far"), ("anchor", "positive", "negative"), (0, 1, 2))
_ANALOGY_COLUMNS = (("a", "b", "c", "d"), (0, 1, 2, 3))
_COLUMN_NAMES = {*PAIR_COLUMN_NAMES, *_TRIPLET_COLUMNS[0], *_TRIPLET_COLUMNS[1], *"abcd"}
_LABEL = re.compile(r"entailment|neutral|contradiction|[-\d.,]+", re.IGNORECASE)
"""A column like this is no sentence."""
_HEAD_ROWS = 20


def read_items(paths: Sequence[Path], bad: BadRows) -> Items:
    items, clauses = Items(), set[Choice]()
    for path in paths:
        before, faults = len(items), len(bad.first)
        records = _google_records(path) or read_records(path, _COLUMN_NAMES)
        head = list(islice(records, _HEAD_ROWS))
        kinds = [kind for record in head if (kind := _kind(record.fields))]
        kind = max(sorted(set(kinds)), key=kinds.count, default="")
        if kind == "pairs":
            clauses |= _clauses_in(path, bad)
            continue
        if kind:
            _add(kind, _limited(chain(head, records), path), items, bad)
        if len(items) == before:
            faulty = [*bad.first[faults:], *((r.where, r.fault) for r in head if r.fault)]
            cause = f"{': '.join(faulty[0])}, and" if faulty else f"{path}:"
            raise SayflyError(
                f"{cause} no row is usable. A table needs the columns sentence, near and far; "
                "or a, b, c and d; or sentence1 and sentence2."
            )
    bad.log()
    # By hash, so that the choice does not depend on the order of the files.
    chosen = sorted(clauses, key=lambda choice: hashlib.sha256(choice.sentence.encode()).digest())
    items.choices += chosen[:_MAX_CLAUSES]
    if paths and not items:
        raise SayflyError("No file gave a triplet, an analogy or a rating.")
    return items


def _clauses_in(path: Path, bad: BadRows) -> set[Choice]:
    texts = (as_typed(text) for pair in read_pairs([path], bad) for text in pair[:2])
    clauses = set(filter(None, map(clause_triplet, texts)))
    if not clauses:
        _log.warning(
            "%s holds pairs with no `relatedness` column, and no sentence in it reports a clause "
            "as 'She said it was late' does, so it adds nothing.",
            path,
        )
    return clauses


def _google_records(path: Path) -> Iterator[Record] | None:
    """Four words a line, under lines such as `: currency`."""
    head = [line for _, lines in read_lines(path) for _, line in islice(lines, _HEAD_ROWS)]
    rows = [line for line in head if not line.lstrip().startswith((":", "#"))]
    fitting = sum(len(row.split()) == 4 and not {*row.strip()} & {*",;|{"} for row in rows)
    has_sections = any(line.lstrip().startswith(":") for line in head)
    is_spaced = not any("\t" in row.strip() for row in rows)
    return _four_words(path) if 2 * fitting > len(rows) and (has_sections or is_spaced) else None


def _four_words(path: Path) -> Iterator[Record]:
    for source, lines in read_lines(path):
        section = path.stem
        for number, line in lines:
            words = line.split()
            if words[0].startswith(":") and not line_fault(line):
                section = line.strip().lstrip(": \t")
            elif not words[0].startswith("#"):
                fault = line_fault(line) or ("" if len(words) == 4 else "not four words")
                fields = {"section": section, **dict(zip("abcd", words, strict=False))}
                yield Record(source, number, fields, fault)


def _kind(fields: dict[Any, Any]) -> str:
    if "input" in fields and "sentences" in fields:
        return "choices"
    if _cells(fields, _ANALOGY_COLUMNS):
        return "analogies"
    has_a_label = any(_LABEL.fullmatch(str(fields.get(column))) for column in range(3))
    if _cells(fields, _TRIPLET_COLUMNS) and not has_a_label:
        return "triplets"
    if fields.keys() & PAIR_COLUMN_NAMES and fields.keys() & SCORE_COLUMNS:
        return "ratings"
    return "pairs" if fields.keys() & PAIR_COLUMN_NAMES or 1 in fields else ""


def _cells(fields: dict[Any, Any], layouts: Sequence[Sequence[Any]]) -> list[Any]:
    names = next((names for names in layouts if all(name in fields for name in names)), ())
    return [] if len(names) in fields else [fields[name] for name in names]


def _limited(records: Iterator[Record], path: Path) -> list[Record]:
    rows = list(islice(records, MAX_ROWS + 1))
    if len(rows) > MAX_ROWS:
        raise SayflyError(f"{path} has more rows than the limit of {MAX_ROWS:,}.")
    return rows


def _add(kind: str, records: list[Record], items: Items, bad: BadRows) -> None:
    if kind == "ratings":
        add_rated_pairs(records, items, bad)
        return
    for record in records:
        fields = record.fields
        layouts = _ANALOGY_COLUMNS if kind == "analogies" else _TRIPLET_COLUMNS
        cells = _candidates(fields) if kind == "choices" else _cells(fields, layouts)
        group = str(fields.get("section") or fields.get("task") or "")[:60]
        faults = map(fault_in, cells) if cells else [f"does not fit a file of {kind}"]
        if fault := record.fault or max(faults):
            bad.add(record, fault)
            continue
        texts = [as_typed(cell) for cell in cells]
        if kind != "analogies":
            task = group.lower() or (SEMANTONEG if kind == "choices" else "triplets")
            items.choices.append(Choice(task, texts[0], texts[1], tuple(texts[2:])))
        elif any(text.count(" ") > 1 for text in texts):
            items.sentence_analogies.append(Analogy(group or "sentences", *texts))
        else:
            items.word_analogies.append(Analogy(group or "words", *texts))


def _candidates(fields: dict[Any, Any]) -> list[Any]:
    """Of a row of SemAntoNeg: the sentence, its paraphrase, then the others."""
    options, label = fields.get("sentences"), str(fields.get("label")).removesuffix(".0")
    if not isinstance(options, list) or len(options) < 2:
        return []
    if label not in map(str, range(len(options))):
        return []
    others = list(options)
    return [fields.get("input"), others.pop(int(label)), *others]
