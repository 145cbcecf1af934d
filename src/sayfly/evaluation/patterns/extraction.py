"""Find the frequent patterns of a corpus, holding only two hashes for each pair."""

import tempfile
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sayfly.errors import SayflyError
from sayfly.evaluation.pairs import BadRows, read_pairs
from sayfly.evaluation.patterns.pattern import IDENTITY
from sayfly.evaluation.patterns.workers import described

MAX_PAIRS = 20_000
"""To cluster: the silhouette compares each with every other."""
_TOP, _LABELS, _TOP_CANDIDATES = 10, 6, 200


class Edit(NamedTuple):
    """A pair of sentences, with the pattern of words that turns one into the other."""

    pattern: str
    label: str
    premise: str
    hypothesis: str


@dataclass(frozen=True)
class Extraction:
    """The frequent patterns of a corpus, with their pairs and the counts of what was read."""

    edits: list[Edit]
    """The distinct pairs of the patterns that were kept, commonest pattern first."""
    sizes: dict[str, int]
    top_by_label: dict[str, list[tuple[str, int]]]
    """The identity is among these, as in the paper's Figure 3."""
    rows: int
    distinct: int
    bad: BadRows


def extract(paths: Sequence[Path], min_pairs: int) -> Extraction:
    bad, patterns, pairs = BadRows(), array("q"), array("q")
    # Nearly every pattern occurs once, and which do is known only at the end, so they wait on disk.
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace", newline="\n") as spool:
        for pattern, label, sentences in described(read_pairs(paths, bad)):
            patterns.append(hash(pattern))
            pairs.append(hash(sentences))
            spool.write(f"{pattern}\t{label}\t{sentences}\n")
        bad.log()
        wanted, distinct = _wanted_rows(np.asarray(patterns), np.asarray(pairs), min_pairs)
        spool.seek(0)
        found = [Edit(*line[:-1].split("\t")) for line in compress(spool, wanted)]
    counts = _ranked(edit.pattern for edit in found if edit.pattern != IDENTITY)
    sizes = {pattern: count for pattern, count in counts if count >= min_pairs}
    kept = (edit for edit in found if edit.pattern in sizes)
    edits = sorted(kept, key=lambda e: (-sizes[e.pattern], e.pattern, e.premise, e.hypothesis))
    top = {
        label: _ranked(edit.pattern for edit in found if edit.label == label)[:_TOP]
        for label, _ in sorted(_ranked(edit.label for edit in found)[:_LABELS])
    }
    return Extraction(edits, sizes, top, len(pairs), distinct, bad)


def _wanted_rows(
    patterns: NDArray[np.int64], pairs: NDArray[np.int64], min_pairs: int
) -> tuple[NDArray[np.bool_], int]:
    """The first of each pair whose pattern is kept or may be listed, and how many pairs differ."""
    firsts = np.unique(pairs, return_index=True)[1]
    _, kinds, counts = np.unique(patterns[firsts], return_inverse=True, return_counts=True)
    sizes = counts[kinds]
    kept = int(((sizes >= min_pairs) & (patterns[firsts] != hash(IDENTITY))).sum())
    if kept > MAX_PAIRS:
        raise SayflyError(
            f"{kept:,} pairs have a pattern that occurs {min_pairs} times or more, and the limit "
            f"is {MAX_PAIRS:,}. Raise --min-pairs, or give fewer pairs."
        )
    listed = max(2, np.sort(counts)[-_TOP_CANDIDATES:][0])
    wanted = np.zeros(len(pairs), dtype=bool)
    wanted[firsts[sizes >= min(min_pairs, listed)]] = True
    return wanted, len(firsts)


def _ranked(names: Iterable[str]) -> list[tuple[str, int]]:
    return sorted(Counter(names).items(), key=lambda item: (-item[1], item[0]))
