"""Score one space on choices, analogies and ratings."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy.stats import spearmanr

from sayfly.embedding.encoder import Vectors
from sayfly.evaluation.geometry.items import Analogy, Choice, Items, Rating
from sayfly.evaluation.space import Space

WORD_ANALOGY, SENTENCE_ANALOGY, RELATEDNESS = "word_analogy", "sentence_analogy", "relatedness"
_BLOCK = 512
_TIE = 1e-6


@dataclass(frozen=True)
class Measure:
    """An encoder's score on one geometry task, with its sections and its misses."""

    task: str
    items: int
    score: float | None
    """The share right, or for relatedness Spearman's correlation, which may be undefined."""
    sections: dict[str, "Measure"] = field(default_factory=dict)
    without_offset: float | None = None
    """Of analogies: the share in which d is simply the nearest to c."""
    misses: Sequence[Choice] = ()


def measure(space: Space, items: Items) -> list[Measure]:
    tasks = dict.fromkeys(choice.task for choice in items.choices)
    measures = [_choices(space, [c for c in items.choices if c.task == task]) for task in tasks]
    if items.word_analogies:
        measures.append(_analogies(space, WORD_ANALOGY, items.word_analogies))
    if items.sentence_analogies:
        measures.append(_analogies(space, SENTENCE_ANALOGY, items.sentence_analogies))
    if items.ratings:
        measures.append(_relatedness(space, items.ratings))
    return measures


def is_nearest(
    points: Vectors, candidates: Vectors, wanted: NDArray[np.int64], barred: NDArray[np.int64]
) -> NDArray[np.bool_]:
    """For each point: is its wanted candidate nearer than all but its barred ones? A tie is not."""
    found = []
    for start in range(0, len(points), _BLOCK):
        block = slice(start, start + _BLOCK)
        scores = points[block] @ candidates.T
        rows = np.arange(len(scores))
        scores[rows[:, None], barred[block]] = -np.inf
        own = scores[rows, wanted[block]]
        scores[rows, wanted[block]] = -np.inf
        found.append(own > scores.max(axis=1) + _TIE)
    return np.concatenate(found)


def _choices(space: Space, choices: Sequence[Choice]) -> Measure:
    texts = list({text for choice in choices for text in choice.texts})
    at = dict(zip(texts, space.encode(texts), strict=True))
    misses = [
        choice
        for choice in choices
        if at[choice.sentence] @ at[choice.near]
        <= max(at[choice.sentence] @ at[far] for far in choice.far) + _TIE
    ]
    return Measure(choices[0].task, len(choices), 1 - len(misses) / len(choices), misses=misses)


def _analogies(space: Space, task: str, analogies: Sequence[Analogy]) -> Measure:
    """b - a + c, among the set's own texts but a, b and c, as word2vec's evaluation does."""
    spelt = {text.casefold(): text for analogy in analogies for text in analogy.texts}
    index = {key: i for i, key in enumerate(spelt)}
    vectors = space.encode(list(spelt.values()))
    rows = np.array([[index[text.casefold()] for text in one.texts] for one in analogies])
    a, b, c, d = rows.T
    right = is_nearest(vectors[b] - vectors[a] + vectors[c], vectors, d, rows[:, :3])
    near = is_nearest(vectors[c], vectors, d, rows[:, :3])
    names = np.array([analogy.section for analogy in analogies])
    sections = {
        name: Measure(task, int(own.sum()), float(right[own].mean()))
        for name in dict.fromkeys(analogy.section for analogy in analogies)
        for own in [names == name]
    }
    return Measure(task, len(rows), float(right.mean()), sections, float(near.mean()))


def _relatedness(space: Space, ratings: Sequence[Rating]) -> Measure:
    first = space.encode([rating.first for rating in ratings])
    cosines = (first * space.encode([rating.second for rating in ratings])).sum(axis=1)
    return Measure(
        RELATEDNESS, len(ratings), correlation(cosines.tolist(), [r.relatedness for r in ratings])
    )


def correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Spearman's, or None if either side never varies."""
    if min(len(set(first)), len(set(second))) < 2:
        return None
    value = float(spearmanr(first, second)[0])
    return value if math.isfinite(value) else None
