"""A simulated drone's place among several."""

from dataclasses import dataclass

from sayfly.geometry import Pose

_LANES_M = (0.0, 2.0, -2.0, 4.0, -4.0)
_ROW_M = 3.0


@dataclass(frozen=True)
class SpawnSlot:
    """Which of a fleet's starting spots a simulated drone takes."""

    index: int = 0
    count: int = 1
    partition: str = ""
    """Of the Gazebo that they share, which the first of them runs."""


def start_of(index: int) -> Pose:
    """Abreast, in rows of five, and all facing east."""
    row, lane = divmod(index, len(_LANES_M))
    return Pose(0 - _ROW_M * row, _LANES_M[lane])
