"""The known objects, as a straight leg meets them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from sayfly.geometry import Vector
from sayfly.world.atlas import Box

_SLACK_M = 0.02


class Obstacles:
    def __init__(self, boxes: Iterable[Box], clearance_m: float, start: Vector) -> None:
        """From a `start` that is already too near an object, a leg may go anywhere no nearer."""
        boxes = list(boxes)
        low, high = (
            np.reshape([getattr(b, end) for b in boxes], (-1, 3)) for end in ("low", "high")
        )
        gaps = np.maximum(low - start, start - high).max(axis=1)
        is_outside = gaps > 0
        margins = np.minimum(clearance_m, gaps - _SLACK_M)[is_outside, None]
        self.boxes = [box for box, counts in zip(boxes, is_outside, strict=True) if counts]
        self.low, self.high = low[is_outside] - margins, high[is_outside] + margins

    def entries(
        self, starts: Vector, ends: Vector, among: list[int] | slice = slice(None)
    ) -> NDArray[np.float64]:
        """For each leg and each object, the share of the leg that is flown before it is met.

        Infinite where it is not met.
        """
        starts, spans = starts[..., None, :], (ends - starts)[..., None, :]
        spans = np.where(np.abs(spans) < 1e-12, 1e-12, spans)
        first, second = (self.low[among] - starts) / spans, (self.high[among] - starts) / spans
        enters = np.maximum(np.minimum(first, second).max(axis=-1), 0)
        leaves = np.minimum(np.maximum(first, second).min(axis=-1), 1)
        return np.where(enters < leaves, enters, np.inf)

    def first_met(self, start: Vector, end: Vector) -> tuple[Box, float] | None:
        """With the share of the leg that is free."""
        entries = self.entries(start, end)
        if not np.isfinite(entries).any():
            return None
        return self.boxes[int(entries.argmin())], float(entries.min())
