"""What is left of a plan that was paused or stopped."""

from dataclasses import dataclass

from sayfly.geometry import Pose
from sayfly.plan import Plan

KeepOuts = tuple[tuple[str, float], ...]
"""The names to keep away from, each with its distance."""


@dataclass(eq=False)
class Halted:
    """The steps that "resume" would fly, with what they were planned under."""

    steps: Plan
    anchor: Pose
    """Where the first of them starts from."""
    keep_outs: KeepOuts
    facing: str
    was_paused: bool | None
    """Only a pause is resumed with no question. None until the order that halted it is read."""
