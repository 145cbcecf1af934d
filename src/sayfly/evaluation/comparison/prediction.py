"""Whether encoders that rank high on one measure rank high on another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np
from scipy.stats import rankdata

from sayfly.evaluation.geometry.measures import correlation

MIN_MODELS = 4
"""With fewer, even a perfect agreement of ranks is likely by chance."""
_MAX_ORDERS = 50_000


@dataclass(frozen=True)
class Prediction:
    """How well the encoders' ranks on one measure agree with their ranks on another."""

    correlation: float
    """Spearman's."""
    p_value: float
    """The share of all orders of the models that agree as well, or better."""


def prediction(measure: Sequence[float], outcome: Sequence[float]) -> Prediction | None:
    """By permutation, because the usual approximation is far too hopeful for a few models."""
    found = correlation(measure, outcome)
    if found is None or len(measure) < MIN_MODELS:
        return None
    first, second = rankdata(measure), rankdata(outcome)
    if math.factorial(len(second)) <= _MAX_ORDERS:
        orders = np.array(list(permutations(second)))
    else:
        shuffled = np.random.default_rng(0).permuted(np.tile(second, (_MAX_ORDERS, 1)), axis=1)
        orders = np.vstack([second, shuffled])
    return Prediction(found, float((orders @ first >= second @ first - 1e-9).mean()))
