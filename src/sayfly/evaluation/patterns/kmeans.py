"""k-means from many starts at once. It works on dot products, which all the starts share."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from sayfly.embedding.encoder import Vectors

Labels = NDArray[np.int64]
_Floats = NDArray[np.float64]

_MAX_STORED = 6000
"""Of more points, the dot products would take over 300 MB, and are worked out as needed."""
_MAX_ROUNDS = 300


class KMeans:
    """Greedy k-means++ seeding and Lloyd's rounds, as in scikit-learn."""

    def __init__(self, points: Vectors) -> None:
        self._points = points - points.mean(axis=0, dtype=np.float64)
        self._norms = np.square(self._points).sum(axis=1)
        self._dots = self._points @ self._points.T if len(points) <= _MAX_STORED else None

    def best_of(self, count: int, starts: int, seed: int) -> Labels:
        seeds = self._seeds(count, starts, np.random.default_rng(seed))
        runs = (self.refined(self._distances(row).argmin(axis=0), count) for row in seeds)
        return min(runs, key=lambda run: run[1])[0]

    def refined(self, labels: Labels, count: int) -> tuple[Labels, float]:
        """With the sum of squared distances. A round costs only the points that change cluster."""
        everyone = np.arange(len(labels))
        sums = self._summed(labels, everyone, np.ones(len(labels)), count)
        for _ in range(_MAX_ROUNDS):
            sizes = np.bincount(labels, minlength=count)
            shares = 1 / np.maximum(sizes, 1)
            lengths = np.bincount(labels, sums[labels, everyone], count) * shares**2
            costs = sums * (-2 * shares)[:, None]
            costs += np.where(sizes, lengths, np.inf)[:, None]
            least = costs.min(axis=0)
            if not len(moved := np.flatnonzero(least < costs[labels, everyone])):
                break
            old, labels = labels[moved], labels.copy()
            labels[moved] = costs[:, moved].argmin(axis=0)
            signs = np.repeat([1.0, -1.0], len(moved))
            sums += self._summed(np.append(labels[moved], old), np.tile(moved, 2), signs, count)
        return labels, float((least + self._norms).sum())

    def _seeds(self, count: int, starts: int, chance: np.random.Generator) -> Labels:
        """A row of points for each start. Each is the best of a few that are drawn by distance."""
        chosen, each = [chance.integers(len(self._norms), size=starts)], np.arange(starts)
        nearest = self._distances(chosen[0])
        for _ in range(count - 1):
            totals = nearest.cumsum(axis=1)
            draws = chance.random((starts, 2 + int(np.log(count)))) * totals[:, -1:]
            tried = np.array(list(map(np.searchsorted, totals, draws)))
            after = np.minimum(self._distances(tried), nearest[:, None])
            best = after.sum(axis=2).argmin(axis=1)
            chosen.append(tried[each, best])
            nearest = after[each, best]
        return np.stack(chosen, axis=1)

    def _distances(self, indices: Labels) -> _Floats:
        """Squared, from each of these points to every point."""
        rows = self._points[indices] @ self._points.T if self._dots is None else self._dots[indices]
        rows *= -2
        rows += self._norms
        rows += self._norms[indices, None]
        return np.asarray(np.maximum(rows, 0, out=rows))

    def _summed(self, labels: Labels, members: Labels, signs: _Floats, count: int) -> _Floats:
        """For each cluster, the dot product of every point with the sum of these members."""
        weights = sparse.csr_array((signs, (labels, members)), (count, len(self._norms)))
        if self._dots is None:
            return np.asarray(weights @ self._points @ self._points.T)
        return np.asarray(weights @ self._dots)
