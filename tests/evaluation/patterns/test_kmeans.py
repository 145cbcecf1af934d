import numpy as np
import pytest
from sklearn.cluster import KMeans as Reference

from sayfly.evaluation.patterns import kmeans


def inertia(points, labels):
    return sum(
        np.square(points[labels == n] - points[labels == n].mean(0)).sum() for n in {*labels}
    )


@pytest.mark.parametrize("stored", [0, 6000])
def test_it_clusters_as_tightly_as_scikit_learn(stored, monkeypatch):
    monkeypatch.setattr(kmeans, "_MAX_STORED", stored)
    chance = np.random.default_rng(0)
    points = chance.normal(size=(12, 8))[chance.integers(12, size=300)] + chance.normal(
        0, 0.6, (300, 8)
    )
    labels = kmeans.KMeans(points).best_of(12, 20, seed=0)
    theirs = Reference(12, n_init=20, random_state=0).fit(points).inertia_
    assert inertia(points, labels) == pytest.approx(theirs, rel=0.02)


def test_points_that_coincide_make_fewer_clusters():
    points = np.repeat(np.eye(2, dtype=np.float32), 4, axis=0)
    labels = kmeans.KMeans(points).best_of(5, 3, seed=0).tolist()
    assert labels == [labels[0]] * 4 + [labels[-1]] * 4
    assert labels[0] != labels[-1]
