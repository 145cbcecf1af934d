"""The known objects, as a straight leg meets them."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sayfly.geometry import Vector
from sayfly.world.atlas import Box

_SLACK_M = 0.02
_BLOCK = 64


class Obstacles:
    """The objects' boxes, grown by the clearance."""

    def __init__(self, kept: list[tuple[Box, float]], start: Vector) -> None:
        """Each box comes with its clearance. From a `start` within one, a leg may go no nearer."""
        boxes, clearance_m = [box for box, _ in kept], np.array([gap for _, gap in kept])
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

    def first_on(self, points: Vector) -> Box | None:
        """The first object that a path through the points meets."""
        for entries, near in self._by_blocks(points[:-1], points[1:]):
            if (met := np.isfinite(entries).any(axis=1)).any():
                return self.boxes[near[int(entries[met.argmax()].argmin())]]
        return None

    def free_shares(self, starts: Vector, ends: Vector) -> Vector:
        """For each line, the share of it that is flown before it meets anything."""
        blocks = self._by_blocks(starts, ends)
        return np.concatenate([entries.min(axis=1, initial=1.0) for entries, _ in blocks])

    def _by_blocks(self, starts: Vector, ends: Vector) -> Iterator[tuple[Vector, list[int]]]:
        """The entries of a few lines at a time, for only the objects that are near those."""
        for first in range(0, len(starts), _BLOCK):
            a, b = starts[first : first + _BLOCK], ends[first : first + _BLOCK]
            low, high = np.minimum(a, b).min(axis=0), np.maximum(a, b).max(axis=0)
            near = np.flatnonzero(((self.low <= high) & (self.high >= low)).all(axis=1)).tolist()
            yield self.entries(a, b, near), near
