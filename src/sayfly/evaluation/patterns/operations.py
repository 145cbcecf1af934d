"""The ways to turn a premise's vector and a hypothesis's into one point."""

from collections.abc import Callable

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.evaluation.space import unit

_SMALLEST_DIVISOR = 1e-6


def _divide(premises: Vectors, hypotheses: Vectors) -> Vectors:
    divisors = np.copysign(np.maximum(np.abs(hypotheses), _SMALLEST_DIVISOR), hypotheses)
    return np.asarray(premises / divisors, dtype=np.float32)


OPERATIONS: dict[str, Callable[[Vectors, Vectors], Vectors]] = {
    "subtract": np.subtract,
    "add": np.add,
    "multiply": np.multiply,
    "divide": _divide,
    "unit": lambda premises, hypotheses: unit(premises - hypotheses),
}
