"""Conditions on the battery, the height, the time and the distance flown."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sayfly.errors import SayflyError
from sayfly.flight.leg import Situation
from sayfly.flight.problem import Problem, RefusalError
from sayfly.plan import Step
from sayfly.registry.slots import Number

if TYPE_CHECKING:
    from sayfly.flight.drone_state import DroneState

MAX_STANDING = 10

LEVELS = (
    Number("battery_below_percent", low=1, high=100),
    Number("battery_above_percent", low=0, high=99),
    Number("height_above_m", low=0),
    Number("height_below_m", low=0),
)
SPANS = (Number("after_s", high=86_400), Number("after_m", high=1e6))


@dataclass(frozen=True)
class Condition:
    """The condition of a step, with the time and the distance at which it began to count."""

    step: Step
    since_s: float
    since_m: float

    @classmethod
    def starting(cls, step: Step, drone: "DroneState", now: float) -> "Condition":
        return cls(step, now, drone.flown_m)

    def holds(self, drone: "DroneState", now: float) -> bool:
        name, level = stated(self.step)
        if name.startswith("battery"):
            is_under = name == "battery_below_percent"
            return (drone.battery.is_under if is_under else drone.battery.is_over)(level / 100)
        if name.startswith("height"):
            return not drone.odometry.fault(now) and is_height(self.step, drone.height_m)
        return self.left(drone, now) <= 0

    def left(self, drone: "DroneState", now: float) -> float:
        """Of its time or its distance."""
        name, level = stated(self.step)
        return level - (now - self.since_s if name == "after_s" else drone.flown_m - self.since_m)


def stated(step: Step) -> tuple[str, float]:
    """The one condition of a step. Raises SayflyError if it has none, or several."""
    found = [slot.name for slot in (*LEVELS, *SPANS) if step.get(slot.name) is not None]
    if len(found) != 1:
        names = ", ".join(slot.name for slot in step.spec.slots)
        raise SayflyError(f"'{step.action}' needs exactly one of: {names}.")
    return found[0], step.get(found[0])


def check(step: Step) -> None:
    stated(step)


def check_measurable(step: Step, start: Situation) -> None:
    if stated(step)[0].startswith("battery") and start.charge is None:
        raise RefusalError(Problem("no_battery"))


def is_height(step: Step, height_m: float) -> bool:
    name, level = stated(step)
    return height_m > level if name == "height_above_m" else height_m < level
