"""Add a pattern's mean offset to a sentence that had no part in it, and see what is nearest."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sayfly.evaluation.geometry.measures import is_nearest
from sayfly.evaluation.patterns.extraction import Edit
from sayfly.evaluation.space import Space


@dataclass(frozen=True)
class Transfer:
    """How often adding a pattern's offset to a sentence leads to its edited form."""

    candidates: int
    with_offset: float
    without_offset: float
    past_the_original: float
    """With the offset, when the unedited sentence is a candidate too."""
    by_pattern: dict[str, float]
    """The last of these, for each pattern."""


def transfer(space: Space, edits: Sequence[Edit]) -> Transfer:
    texts = sorted({text for edit in edits for text in (edit.premise, edit.hypothesis)})
    index, vectors = {text: i for i, text in enumerate(texts)}, space.encode(texts)
    start = np.array([index[edit.premise] for edit in edits])
    end = np.array([index[edit.hypothesis] for edit in edits])
    patterns = np.array([edit.pattern for edit in edits])
    moved = vectors[start]
    groups = {name: np.flatnonzero(patterns == name) for name in dict.fromkeys(patterns.tolist())}
    for rows in groups.values():
        offsets = vectors[end[rows]] - vectors[start[rows]]
        # Leave out every pair that begins with the sentence under test.
        _, kin, counts = np.unique(start[rows], return_inverse=True, return_counts=True)
        own = np.zeros((len(counts), offsets.shape[1]), dtype=np.float32)
        np.add.at(own, kin, offsets)
        others = np.maximum(1, len(rows) - counts[kin])
        moved[rows] += (offsets.sum(axis=0) - own[kin]) / others[:, None]
    original = start[:, None]
    past = is_nearest(moved, vectors, end, original[:, :0])
    return Transfer(
        len(texts),
        float(is_nearest(moved, vectors, end, original).mean()),
        float(is_nearest(vectors[start], vectors, end, original).mean()),
        float(past.mean()),
        {name: float(past[rows].mean()) for name, rows in groups.items()},
    )
