"""The path that a step asks for: a pose and a velocity for each moment of it.

A reference is indexed by the distance flown, so that a drone which falls behind is not left behind.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sayfly.geometry import Pose, Vector

Rows = NDArray[np.float64]

MAX_TRAIL = 1000
"""The segments that are remembered for retracing."""

_NO_LENGTH_M = 1e-6


@dataclass(frozen=True, eq=False)
class Segment:
    """A straight line or a smooth curve, which is flown without slowing for a corner."""

    points: Rows
    """Rows of x, y, z and yaw. Two make a line."""
    yaw_follows: bool = False
    """Whether the yaw keeps pace with the distance. If not, it turns to the last yaw at once."""
    speeds: Vector = field(default_factory=lambda: np.array([math.inf]))
    """The greatest speed at each point, or one for all."""
    overrun_m: float = 0.0
    """The room beyond its end, up to the fence or an object's clearance."""

    @classmethod
    def line(cls, start: Pose, end: Pose, yaw_follows: bool = False) -> "Segment":
        return cls(
            np.array([(pose.x, pose.y, pose.z, pose.yaw) for pose in (start, end)]), yaw_follows
        )

    @property
    def end(self) -> Pose:
        return Pose(*self.points[-1].tolist())

    @cached_property
    def distances(self) -> Vector:
        """From the start to each point."""
        if len(self.points) == 2:  # Most are lines, and their order waits for this.
            start, end = self.points.tolist()
            return np.array([0.0, math.dist(start[:3], end[:3])])
        steps = np.linalg.norm(np.diff(self.points[:, :3], axis=0), axis=1)
        return np.concatenate([[0.0], np.cumsum(steps)])

    @property
    def length_m(self) -> float:
        return float(self.distances[-1])

    @property
    def is_plain(self) -> bool:
        """Whether flying straight at its end flies it."""
        return self.length_m < _NO_LENGTH_M or (len(self.points) == 2 and not self.yaw_follows)

    @cached_property
    def slopes(self) -> Rows:
        """At each point, the change of x, y, z and yaw for each metre flown."""
        distances = self.distances + 1e-9 * np.arange(len(self.points))
        return np.asarray(np.gradient(self.points, distances, axis=0))

    def at(self, distance_m: float) -> tuple[Vector, Vector, float]:
        """The point, the slope and the greatest speed. The velocity is the slope times a speed."""
        last = len(self.points) - 1
        index = min(max(int(self.distances.searchsorted(distance_m)), 1), last)
        before, after = self.distances[index - 1 : index + 1]
        share = min(1.0, max(0.0, (distance_m - before) / max(after - before, 1e-9)))
        point, slope = (
            rows[index - 1] + share * (rows[index] - rows[index - 1])
            for rows in (self.points, self.slopes)
        )
        return point, slope, float(self.speeds[min(index, len(self.speeds) - 1)])

    def after(self, distance_m: float) -> "Segment":
        """What is left of it."""
        later = self.distances > distance_m + _NO_LENGTH_M
        later[-1] = True
        points = np.vstack([self.at(distance_m)[0], self.points[later]])
        return Segment(points, self.yaw_follows)

    def before(self, distance_m: float) -> "Segment":
        """What has been flown of it."""
        earlier = self.points[self.distances < max(distance_m, _NO_LENGTH_M)]
        return Segment(np.vstack([earlier, self.at(distance_m)[0]]), self.yaw_follows)

    def passes(self, pose: Pose, within_m: float) -> bool:
        """For a line."""
        start, line = self.points[0, :3], self.points[-1, :3] - self.points[0, :3]
        share = np.clip((pose.position - start) @ line / max(float(line @ line), 1e-9), 0, 1)
        return math.dist(pose.position, start + share * line) < within_m

    def densified(self, spacing_m: float) -> "Segment":
        count = max(len(self.points), math.ceil(self.length_m / spacing_m) + 1)
        at = np.linspace(0, self.length_m, count)
        columns = [np.interp(at, self.distances, column) for column in self.points.T]
        return self if self.length_m < _NO_LENGTH_M else replace(self, points=np.array(columns).T)

    def seconds(self, speed_mps: float, acceleration_mps2: float, turn_radps: float) -> float:
        """An estimate, with the time to gather speed and to lose it."""
        if len(self.speeds) == 1:
            cruising = self.length_m / min(float(self.speeds[0]), speed_mps)
        else:
            speeds = np.minimum(self.speeds, speed_mps)
            cruising = float((np.diff(self.distances) / speeds[-len(self.points) + 1 :]).sum())
        top = min(speed_mps, math.sqrt(self.length_m * acceleration_mps2))
        turning = 0.0 if self.yaw_follows else abs(self.points[-1, 3] - self.points[0, 3])
        return max(cruising + 1.5 * top / acceleration_mps2, float(turning) / turn_radps)


@dataclass(frozen=True, eq=False)
class Reference:
    """The segments of a step, end to end. The drone slows at each join."""

    segments: tuple[Segment, ...]

    @classmethod
    def through(cls, poses: Iterable[Pose]) -> "Reference":
        return cls(tuple(Segment.line(a, b) for a, b in pairwise(poses)))

    def __add__(self, other: "Reference") -> "Reference":
        return Reference(self.segments + other.segments)

    @property
    def start(self) -> Pose:
        return Pose(*self.segments[0].points[0].tolist())

    @property
    def end(self) -> Pose:
        return self.segments[-1].end

    @cached_property
    def samples(self) -> Rows:
        """Every point, once. The checks and the drawing all use these."""
        return np.concatenate([self.segments[0].points, *(s.points[1:] for s in self.segments[1:])])

    @cached_property
    def length_m(self) -> float:
        return sum(segment.length_m for segment in self.segments)

    def pose_at(self, share: float) -> Pose:
        """After that share of the way, with a radian of turning counted as a metre."""
        way = np.cumsum([0, *np.linalg.norm(np.diff(self.samples, axis=0), axis=1)])
        return Pose(*(float(np.interp(share * way[-1], way, axis)) for axis in self.samples.T))

    def nearest_yaw(self, yaw: float) -> "Reference":
        """The same path, with whole turns added so that it starts nearest to that yaw."""
        offset = np.array([0, 0, 0, math.tau * round((yaw - self.start.yaw) / math.tau)])
        if not offset[3]:
            return self
        return Reference(tuple(replace(s, points=s.points + offset) for s in self.segments))

    def poses(self) -> Iterator[Pose]:
        return (Pose(*row) for row in self.samples.tolist())


def extended(trail: tuple[Segment, ...], flown: Iterable[Segment]) -> tuple[Segment, ...]:
    return (*trail, *(segment for segment in flown if segment.length_m > 0.01))[-MAX_TRAIL:]
