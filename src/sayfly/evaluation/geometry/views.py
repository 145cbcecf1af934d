"""Two direct looks at a space: distances between sentences, and words against two axes."""

from collections.abc import Sequence

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.errors import SayflyError, excerpt
from sayfly.evaluation.space import Space, unit


def cosine_distances(space: Space, pairs: Sequence[Sequence[str]]) -> list[float]:
    first, second = (space.encode(side) for side in zip(*pairs, strict=True))
    return [max(0.0, 1 - float(cosine)) for cosine in (first * second).sum(axis=1)]


def project(space: Space, words: Sequence[str], axes: Sequence[str]) -> Vectors:
    """A row for each word. An axis is a text, or `from..to` for the direction between two."""
    return space.encode(words) @ np.stack([_direction(space, axis) for axis in axes]).T


def _direction(space: Space, axis: str) -> Vectors:
    ends = [end.strip() for end in axis.split("..")]
    if len(ends) > 2 or not all(ends):
        raise SayflyError(f"An axis is a text, or two as in cold..hot, not {excerpt(axis)}.")
    vectors = space.encode(ends)
    return unit(vectors[-1] - vectors[:-1].sum(axis=0))
