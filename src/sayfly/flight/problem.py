"""Why a plan was refused or did not finish. The dialogue layer puts it into words."""

from dataclasses import dataclass, field, replace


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
    source: str = field(default="", compare=False)
    """The file and line of the step at fault, if it is a mission's."""

    def located(self, source: str) -> "Problem":
        """The innermost step is the one at fault, so its source is kept."""
        return replace(self, source=self.source or source)


class RefusalError(Exception):
    """A plan may not be flown. `step` is the index of the step at fault."""

    def __init__(self, problem: Problem, step: int = 0) -> None:
        super().__init__(problem.reason)
        self.problem, self.step = problem, step
