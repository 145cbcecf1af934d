"""Plans and amounts in a few words."""

from collections.abc import Callable
from itertools import groupby

from sayfly.language.reading.numbers import is_number
from sayfly.language.reading.units import FOOT
from sayfly.plan import Plan, Step

_EXTENTS = {"small": "a little", "large": "a long way", "open": "until told otherwise"}
_POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def read_back(plan: Plan, imperial: bool = False) -> str:
    text = describe_plan(plan, imperial)
    return f"{text[:1].upper()}{text[1:]}."


def describe_plan(plan: Plan, imperial: bool = False) -> str:
    runs = [(describe_step(step, imperial), len(list(same))) for step, same in groupby(plan)]
    return ", then ".join(text if count == 1 else f"{text}, {count} times" for text, count in runs)


def describe_step(step: Step, imperial: bool = False) -> str:
    """A client knows a lab's action only by its name."""
    if step.is_known and (step.own_action or step.spec.is_core or step != Step(step.action)):
        return "the rest of: " * bool(step.rest) + step.spec.describe(step, imperial)
    return step.action.replace("_", " ")


def by_amounts(words: str, speed: str = "at", large: str = "") -> Callable[[Step, bool], str]:
    """The readback of an action that is said as `words` and then its amounts."""
    extents = _EXTENTS | ({"large": large} if large else {})

    def describe(step: Step, imperial: bool) -> str:
        parts = [words]
        if step.altitude_m is not None:
            parts.append(f"to a height of {say_length(step.altitude_m, imperial)}")
        if step.distance_m is not None:
            parts.append(say_length(step.distance_m, imperial))
        if step.angle_deg is not None:
            parts.append(f"{say_number(step.angle_deg)} degrees")
        if step.heading_deg is not None:
            parts.append(say_heading(step.heading_deg))
        if step.duration_s is not None:
            parts.append(f"for {say_number(step.duration_s)} s")
        if step.speed_mps is not None:
            parts.append(f"{speed} {say_length(step.speed_mps, imperial)}/s")
        if step.extent:
            parts.append(extents[step.extent])
        return " ".join([*parts, "slowly"] if step.slowly else parts)

    return describe


def at_speed(step: Step, imperial: bool) -> str:
    speed = f" at {say_length(step.speed_mps, imperial)}/s" if step.speed_mps else ""
    return speed + " slowly" * step.slowly


def say_condition(step: Step, link: str, imperial: bool) -> str:
    """`link` is "if", "when" or "until"."""
    name, level = next((name, float(value)) for name, value in step.more)
    if name.startswith("after"):
        amount = say_duration(level) if name == "after_s" else say_length(level, imperial)
        return f"{'for' if link == 'until' else 'after'} {amount}"
    subject, side, _ = name.split("_")
    amount = f"{say_number(level)}%" if subject == "battery" else say_length(level, imperial)
    return f"{link} the {subject} is {side} {amount}"


def say_duration(seconds: float) -> str:
    return (
        f"{say_number(seconds)} s" if seconds < 120 else f"{say_number(round(seconds / 60, 1))} min"
    )


def say_laps(laps: float) -> str:
    return {1: "", 0.5: "half way round", 2: "twice"}.get(laps, f"{say_number(laps)} times")


def the(name: str) -> str:
    """'Bay 2' and 'point b' take no article."""
    words = name.split() or [name]
    first, last = words[0], words[-1]
    is_led = first.lower() in ("the", "my", "our", "that", "where")
    return name if is_led or is_number(last) or len(last) == 1 else f"the {name}"


def say_number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}" if not 0 < abs(value) < 0.01 else f"{value:.1g}"


def say_length(metres: float, imperial: bool) -> str:
    return f"{say_number(metres / FOOT)} ft" if imperial else f"{say_number(metres)} m"


def say_heading(degrees: float) -> str:
    point, rest = divmod(round(degrees, 1) % 360, 45)
    return f"heading {say_number(round(degrees, 1) % 360)}" if rest else _POINTS[int(point)]
