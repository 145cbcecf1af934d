"""Why a plan was refused or did not finish. The dialogue layer puts it into words."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """A reason code, with the figures that its sentence needs."""

    reason: str
    """A code for programs. docs/flight.md lists them."""
    excess: float = 0.0
    """By how much a limit would be passed."""
    limit: float = 0.0
    detail: str = ""
    """Which edge of the fence, or a vehicle's own words."""


class RefusalError(Exception):
    """A plan may not be flown. `step` is the index of the step at fault."""

    def __init__(self, problem: Problem, step: int = 0) -> None:
        super().__init__(problem.reason)
        self.problem, self.step = problem, step
