"""Cluster the points of an operation, with the number of patterns known or not."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.stats import rankdata
from sklearn import metrics

from sayfly.embedding.encoder import Vectors
from sayfly.evaluation.patterns.kmeans import KMeans, Labels

STARTS = 100
_SEARCH_STARTS = 5
"""While the number of clusters is sought. The number that wins gets all the starts."""
_MAX_TRIED = 40


class Agreement(NamedTuple):
    """Three scores of how well the clusters that were found match the known patterns."""

    ari: float
    v_measure: float
    ami: float


@dataclass(frozen=True)
class Separation:
    """How cleanly the points fall apart into a given number of clusters."""

    clusters: int
    davies_bouldin: float
    """Lower is better."""
    silhouette: float


class Clusterer:
    """Clusters one set of points, into any number and from any seed."""

    def __init__(self, points: Vectors, start: str) -> None:
        self.points, self._means = points, KMeans(points)
        self._merges = linkage(points, "ward") if start == "ward" else None

    def cluster(self, count: int, seed: int, starts: int = STARTS) -> Labels:
        """k-means, from the best of several random starts or from the clusters of Ward linkage."""
        if self._merges is None:
            return self._means.best_of(count, starts, seed)
        return self._means.refined(fcluster(self._merges, count, "maxclust") - 1, count)[0]


def agreement(patterns: Sequence[str], labels: Labels) -> Agreement:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)  # That many classes look like a regression.
        return Agreement(
            float(metrics.adjusted_rand_score(patterns, labels)),
            float(metrics.v_measure_score(patterns, labels)),
            float(metrics.adjusted_mutual_info_score(patterns, labels)),
        )


def weighted_inertia(points: Vectors, patterns: Sequence[str]) -> dict[str, float]:
    """The mean squared distance of each pattern's points to their centre, highest first."""
    names = np.array(patterns)
    inertia = {
        name: float(points[names == name].var(axis=0).sum()) for name in dict.fromkeys(patterns)
    }
    return dict(sorted(inertia.items(), key=lambda item: -item[1]))


def separations(clusterer: Clusterer, most: int, seed: int) -> list[Separation]:
    """For every count from 2 to `most`, or where those are many, for fewer as they grow."""
    points = clusterer.points
    most, distances = min(most, len(points) - 1), metrics.pairwise_distances(points)
    spaced = np.geomspace(2, max(2, most), _MAX_TRIED).round().astype(int).tolist()
    found = []
    for count in range(2, most + 1) if most <= _MAX_TRIED else sorted(set(spaced)):
        labels = clusterer.cluster(count, seed, _SEARCH_STARTS)
        if len(set(labels)) > 1:
            index = float(metrics.davies_bouldin_score(points, labels))
            silhouette = metrics.silhouette_score(distances, labels, metric="precomputed")
            found.append(Separation(count, index, float(silhouette)))
    return found


def best_count(tried: Sequence[Separation]) -> int:
    """Where the two measures disagree, the count that ranks best by both together."""
    if not tried:
        return 1
    ranks = rankdata([s.davies_bouldin for s in tried]) + rankdata([-s.silhouette for s in tried])
    return tried[int(np.argmin(ranks))].clusters
