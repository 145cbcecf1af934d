"""Cosine similarity to the phrases, turned into a confidence for each label."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sayfly.embedding.encoder import Vectors
from sayfly.language.phrases import Phrase

_SOFTNESS = 0.1
"""A label's score is a soft maximum of its phrases' cosines, so that no one phrase decides."""
_SHOWN = 3
_NEGLIGIBLE = 0.005


@dataclass(frozen=True)
class Candidate:
    action: str
    phrase: str
    """The nearest example of that action."""
    score: float
    """Its cosine to what was said."""


@dataclass(frozen=True)
class Match:
    confidence: dict[str, float]
    """Of each label that is in the running, highest first."""
    candidates: tuple[Candidate, ...]

    @property
    def label(self) -> str:
        return next(iter(self.confidence))

    def confidence_in(self, *labels: str) -> float:
        return sum(self.confidence.get(label, 0.0) for label in labels)


class PhraseIndex:
    def __init__(self, phrases: Sequence[Phrase], vectors: Vectors, temperature: float) -> None:
        """`phrases` are grouped by label."""
        self._phrases = phrases
        self._vectors = np.ascontiguousarray(vectors)
        self._temperature = temperature
        starts = [i for i, p in enumerate(phrases) if i == 0 or p.label != phrases[i - 1].label]
        self.labels = [phrases[start].label for start in starts]
        self._edges = np.array([*starts, len(phrases)])

    def match(self, vector: Vectors) -> Match:
        # Not `@`: it would wake a pool of BLAS threads, which then spin beside the encoder's.
        cosines = np.einsum("ij,j->i", self._vectors, vector)
        confidence = softmax(self.scores(cosines) / self._temperature)
        ranked = np.argsort(-confidence)
        return Match(
            {
                self.labels[i]: float(confidence[i])
                for i in ranked[:8]
                if confidence[i] > _NEGLIGIBLE
            },
            tuple(self._nearest(cosines, int(i)) for i in ranked[:_SHOWN]),
        )

    def scores(self, cosines: Vectors) -> NDArray[np.float64]:
        """Of each label, along the last axis."""
        totals = np.add.reduceat(np.exp(cosines / _SOFTNESS), self._edges[:-1], axis=-1)
        return np.asarray(_SOFTNESS * np.log(totals / np.diff(self._edges)), dtype=np.float64)

    def _nearest(self, cosines: Vectors, label: int) -> Candidate:
        start, end = self._edges[label : label + 2]
        best = start + int(cosines[start:end].argmax())
        return Candidate(
            self.labels[label], self._phrases[best].text, round(float(cosines[best]), 4)
        )


def softmax(logits: NDArray[np.float64]) -> NDArray[np.float64]:
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))
