"""Cosine similarity to the phrases, turned into a confidence for each label."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sayfly.embedding.encoder import Vectors
from sayfly.language.phrases import Phrase

_SOFTNESS = 0.1
"""A label's score is a soft maximum of its phrases' cosines, so that no one phrase decides."""
_HOPELESS = 0.55
"""A label whose mean cosine is this far behind cannot matter, so its phrases are skipped."""
_SHOWN = 3
_NEGLIGIBLE = 0.005


@dataclass(frozen=True)
class Candidate:
    """An action that a part may mean, with its nearest example phrase and their cosine."""

    action: str
    phrase: str
    """The nearest example of that action."""
    score: float
    """Its cosine to what was said."""


@dataclass(frozen=True)
class Match:
    """The likeliest actions for a part, and how confident the choice is."""

    confidence: dict[str, float]
    """Of each label that is in the running, highest first."""
    candidates: tuple[Candidate, ...]

    @property
    def label(self) -> str:
        return next(iter(self.confidence))


class PhraseIndex:
    """Compares a part's vector with those of the example phrases, to rank the actions."""

    def __init__(self, phrases: Sequence[Phrase], vectors: Vectors, temperature: float) -> None:
        """`phrases` are grouped by label."""
        self._phrases = phrases
        self._temperature = temperature
        starts = [i for i, p in enumerate(phrases) if i == 0 or p.label != phrases[i - 1].label]
        self.labels = [phrases[start].label for start in starts]
        self._starts = starts
        self._columns = [np.ascontiguousarray(block.T) for block in np.split(vectors, starts[1:])]
        self.means = np.stack([block.mean(axis=1) for block in self._columns])

    def match(self, vector: Vectors) -> Match:
        means = (self.means @ vector).tolist()
        by_mean = sorted(range(len(means)), key=means.__getitem__, reverse=True)
        cut = means[by_mean[0]] - _HOPELESS
        running = sorted(
            label for n, label in enumerate(by_mean) if n < _SHOWN or means[label] >= cut
        )
        # Not `@`: it would wake a pool of BLAS threads, which then spin beside the encoder's.
        cosines = [np.einsum("ji,j->i", self._columns[label], vector) for label in running]
        scores = [_score(row) / self._temperature for row in cosines]
        best = max(scores)
        weights = [math.exp(score - best) for score in scores]
        total = sum(weights)
        confidence = [weight / total for weight in weights]
        ranked = sorted(range(len(running)), key=confidence.__getitem__, reverse=True)
        return Match(
            {
                self.labels[running[i]]: confidence[i]
                for i in ranked[:8]
                if confidence[i] > _NEGLIGIBLE
            },
            tuple(self._nearest(running[i], cosines[i]) for i in ranked[:_SHOWN]),
        )

    def scores(self, vectors: Vectors) -> NDArray[np.float64]:
        """Of every label, for each of many vectors."""
        return np.array([[_score(row) for row in vectors @ block] for block in self._columns]).T

    def _nearest(self, label: int, cosines: Vectors) -> Candidate:
        best = int(cosines.argmax())
        phrase = self._phrases[self._starts[label] + best]
        return Candidate(phrase.label, phrase.text, round(float(cosines[best]), 4))


def _score(cosines: Vectors) -> float:
    return _SOFTNESS * math.log(float(np.exp(cosines / _SOFTNESS).sum()) / len(cosines))


def softmax(logits: NDArray[Any]) -> NDArray[Any]:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
