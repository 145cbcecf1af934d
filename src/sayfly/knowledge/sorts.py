"""What sort of word a label is: a kind, a place, a use, or another section of the vocabulary."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.knowledge.shipped import sections, vocabulary
from sayfly.knowledge.space import Space


class Sorter:
    """Tells whether a word is a kind, a place or a use, by ridge regression on its vector."""

    def __init__(self, space: Space) -> None:
        words = vocabulary()
        members = [set(section) for section in sections().values()]
        known = np.array([[word in each for each in members] for word in words], np.float32)
        self._known = dict(zip(words, known, strict=True))
        vectors = space.stored(words)
        centred = vectors - vectors.mean(axis=0)
        ridge = centred.T @ centred + np.eye(vectors.shape[1], dtype=np.float32)
        self._weights = np.linalg.solve(ridge, centred.T @ known)
        self._base = known.mean(axis=0) - vectors.mean(axis=0) @ self._weights

    def guess(self, vectors: Vectors) -> Vectors:
        """From 0 to 1, with a row a word and a column a section."""
        return np.asarray(np.clip(vectors @ self._weights + self._base, 0, 1), np.float32)

    def look_up(self, words: Sequence[str], vectors: Vectors) -> Vectors:
        """The same, but certain of the vocabulary's own words."""
        guesses = zip(words, self.guess(vectors), strict=True)
        return np.array([self._known.get(word, guess) for word, guess in guesses])


@cache
def sorter_of(space: Space) -> Sorter:
    return Sorter(space)
