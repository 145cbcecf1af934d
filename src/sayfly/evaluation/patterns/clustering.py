"""Cluster the points of an operation, with the number of patterns known or not."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import rankdata
from sklearn import metrics
from sklearn.cluster import AgglomerativeClustering, KMeans
from sklearn.exceptions import ConvergenceWarning

from sayfly.embedding.encoder import Vectors

Labels = NDArray[np.int64]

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


def cluster(points: Vectors, count: int, start: str, seed: int, starts: int = STARTS) -> Labels:
    """k-means, from the best of several random starts or from the clusters of Ward linkage."""
    means = KMeans(count, n_init=starts, random_state=seed)
    if start == "ward":
        merged = AgglomerativeClustering(count, linkage="ward").fit_predict(points)
        centres = np.stack([points[merged == label].mean(axis=0) for label in range(count)])
        means.set_params(init=centres, n_init=1)
    with warnings.catch_warnings():
        # Fewer distinct points than clusters is a finding, and the scores show it.
        warnings.simplefilter("ignore", ConvergenceWarning)
        return np.asarray(means.fit_predict(points))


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


def separations(points: Vectors, most: int, start: str, seed: int) -> list[Separation]:
    """For every count from 2 to `most`, or where those are many, for fewer as they grow."""
    most = min(most, len(points) - 1)
    spaced = np.geomspace(2, max(2, most), _MAX_TRIED).round().astype(int).tolist()
    found = []
    for count in range(2, most + 1) if most <= _MAX_TRIED else sorted(set(spaced)):
        labels = cluster(points, count, start, seed, _SEARCH_STARTS)
        if len(set(labels)) > 1:
            index = float(metrics.davies_bouldin_score(points, labels))
            found.append(Separation(count, index, float(metrics.silhouette_score(points, labels))))
    return found


def best_count(tried: Sequence[Separation]) -> int:
    """Where the two measures disagree, the count that ranks best by both together."""
    if not tried:
        return 1
    ranks = rankdata([s.davies_bouldin for s in tried]) + rankdata([-s.silhouette for s in tried])
    return tried[int(np.argmin(ranks))].clusters
