"""Everything that is measured on one encoder's space of operations."""

import logging
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.manifold import TSNE
from threadpoolctl import threadpool_limits

from sayfly.embedding.encoder import Vectors
from sayfly.errors import SayflyError, printable
from sayfly.evaluation.patterns import clustering
from sayfly.evaluation.patterns.clustering import Agreement, Clusterer, Separation
from sayfly.evaluation.patterns.extraction import Edit, Extraction
from sayfly.evaluation.patterns.operations import OPERATIONS
from sayfly.evaluation.patterns.transfer import Transfer, transfer
from sayfly.evaluation.space import Space

_log = logging.getLogger(__name__)

_NOISY_SHARE = 7 / 60
"""As many as the paper removed."""


@dataclass(frozen=True)
class Method:
    """The options that say how a study of patterns clusters its points."""

    start: str
    """Of k-means: `random` or `ward`."""
    seeds: Sequence[int]
    """The first gives the scores, and all give their spread."""
    explored: str = "subtract"
    """The operation that is plotted, and clustered with no count given."""
    noisy: int | None = None


@dataclass(frozen=True)
class Discovery:
    """The clusters that are found without knowing the patterns, once noisy ones are dropped."""

    inertia: dict[str, float]
    noisy: list[str]
    separations: list[Separation]
    clusters: dict[Edit, int]
    """Numbered from 1, largest first."""

    def members(self, sizes: dict[str, int]) -> dict[int, list[str]]:
        """Each as `two X -> X (52/56)`."""
        counts = Counter((number, edit.pattern) for edit, number in self.clusters.items())
        listed: dict[int, list[str]] = {n: [] for n in sorted(set(self.clusters.values()))}
        for (number, pattern), count in counts.most_common():
            listed[number].append(f"{pattern} ({count}/{sizes[pattern]})")
        return listed


@dataclass(frozen=True)
class Study:
    """All the results of the study of patterns for one encoder."""

    model: str
    agreements: dict[str, list[Agreement]]
    """By operation, then by seed."""
    discovery: Discovery
    transfer: Transfer
    layout: Vectors
    """Where t-SNE puts each edit."""


def check_enough(extraction: Extraction, min_pairs: int) -> None:
    if len(extraction.sizes) < 2:
        raise SayflyError(
            f"Clustering needs two patterns, and the {extraction.distinct:,} distinct pairs hold "
            f"{len(extraction.sizes)} with {min_pairs} pairs or more. "
            "Lower --min-pairs, or give more pairs."
        )


def study(space: Space, edits: Sequence[Edit], method: Method) -> Study:
    points, began = _points(space, edits, method.explored), time.monotonic()
    stages = len(OPERATIONS) + 2

    def report(done: int, doing: str) -> None:
        left_s = (time.monotonic() - began) * (stages - done) / max(done, 1)
        left = f", about {max(left_s, 1):.0f} s left" if done else ""
        _log.info(
            "%s: %s (%d of %d%s).",
            printable(space.name.rpartition("/")[2]),
            doing,
            done + 1,
            stages,
            left,
        )

    agreements = {}
    for done, name in enumerate(OPERATIONS):
        report(done, f"clustering by {name}")
        agreements[name] = score(space, edits, name, method)
    with threadpool_limits(1):
        report(stages - 2, "looking for clusters")
        discovery = _discover(points, edits, method)
        report(stages - 1, "laying out the plots")
        layout = _layout(points, method.seeds[0])
    return Study(space.name, agreements, discovery, transfer(space, edits), layout)


def score(space: Space, edits: Sequence[Edit], operation: str, method: Method) -> list[Agreement]:
    points, patterns = _points(space, edits, operation), [edit.pattern for edit in edits]
    with threadpool_limits(1):  # A pool of threads spins, and crawls beside other work.
        clusterer = Clusterer(points, method.start)
        return [
            clustering.agreement(patterns, clusterer.cluster(len(set(patterns)), seed))
            for seed in (method.seeds[:1] if method.start == "ward" else method.seeds)
        ]


def _points(space: Space, edits: Sequence[Edit], operation: str) -> Vectors:
    premises = space.encode([edit.premise for edit in edits])
    return OPERATIONS[operation](premises, space.encode([edit.hypothesis for edit in edits]))


def _discover(points: Vectors, edits: Sequence[Edit], method: Method) -> Discovery:
    inertia = clustering.weighted_inertia(points, [edit.pattern for edit in edits])
    count = round(_NOISY_SHARE * len(inertia)) if method.noisy is None else method.noisy
    noisy = list(inertia)[:count]
    rows = [i for i, edit in enumerate(edits) if edit.pattern not in noisy]
    clusterer, seed = Clusterer(points[rows], method.start), method.seeds[0]
    tried = clustering.separations(clusterer, len(inertia), seed)
    labels = clusterer.cluster(clustering.best_count(tried), seed).tolist()
    numbers = {label: n for n, (label, _) in enumerate(Counter(labels).most_common(), 1)}
    clusters = {edits[row]: numbers[label] for row, label in zip(rows, labels, strict=True)}
    return Discovery(inertia, noisy, tried, clusters)


def _layout(points: Vectors, seed: int) -> Vectors:
    if not np.ptp(points, axis=0).any():  # t-SNE cannot start from points that all coincide.
        return np.zeros((len(points), 2), dtype=np.float32)
    perplexity = min(30.0, (len(points) - 1) / 3)
    return np.asarray(TSNE(perplexity=perplexity, random_state=seed).fit_transform(points))
