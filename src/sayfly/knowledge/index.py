"""The labels nearest to a point."""

from collections.abc import Callable, Sequence

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.knowledge.answer import Match
from sayfly.knowledge.space import unit

_FULL_SCAN_UP_TO = 20_000
_SKETCH_WIDTH = 192
_SHORTLIST = 1000


class LabelIndex:
    """Finds the labels whose vectors are nearest to a point, quickly even in a long list.

    A scan is bound by memory, so a long list is scanned along its principal axes only. The
    shortlist from that scan is then scored exactly.
    """

    def __init__(
        self, labels: Sequence[str], vectors: Vectors, penalties: Vectors | None = None
    ) -> None:
        self._labels, self._vectors = labels, vectors
        self._penalties = np.zeros(len(labels), np.float32) if penalties is None else penalties
        self._axes: Vectors | None = None
        self._sketches = vectors
        if len(labels) > _FULL_SCAN_UP_TO:
            sample = vectors[:: len(labels) // 10_000]
            axes = np.linalg.eigh(sample.T @ sample)[1][:, -_SKETCH_WIDTH:]
            self._axes = np.ascontiguousarray(axes, dtype=np.float32)
            self._sketches = vectors @ self._axes

    def nearest(
        self, point: Vectors, top: int, penalty: Callable[[str], float] = lambda _: 0.0
    ) -> tuple[Match, ...]:
        """`penalty` is never negative, so it is asked only of labels that could still place."""
        point = unit(point)
        rough = self._sketches @ (point if self._axes is None else point @ self._axes)
        count = min(top + _SHORTLIST, len(rough))
        rows = np.sort(np.argpartition(self._penalties - rough, count - 1)[:count])
        scores = self._vectors[rows] @ point - self._penalties[rows]
        best: list[tuple[float, str]] = []
        for i in np.argsort(-scores, kind="stable"):
            if len(best) == top and scores[i] <= best[-1][0]:
                break
            label = self._labels[rows[i]]
            best.append((float(scores[i]) - penalty(label), label))
            best = sorted(best, key=lambda pair: -pair[0])[:top]
        return tuple(Match(label, round(min(score, 1.0), 4)) for score, label in best)
