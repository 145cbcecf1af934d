"""Where a lab's action is sent, and the arguments that fill its message."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from sayfly.errors import SayflyError, excerpt
from sayfly.registry.slots import Choice, Number

TRIGGER = "std_srvs/srv/Trigger"
REFERENCE = re.compile(r"\{([\w.]*)\}")
"""To an argument, as `{angle}` or `{target.x}`."""
OF_A_PLACE = ("x", "y", "z", "frame")

Values = Mapping[str, float | str]


@dataclass(frozen=True)
class Measure(Number):
    """A number in a unit of the lab's choosing."""

    unit: str = ""
    default: float | None = None
    factor: float = 1.0
    """From that unit to the one in which it is sent."""


@dataclass(frozen=True)
class Option(Choice):
    """One of a few words, each of which is sent as a value of its own."""

    sent: tuple[str, ...] = ()
    default: str | None = None


@dataclass(frozen=True)
class Endpoint:
    """A service, topic or action, with the fields of what is sent to it."""

    kind: Literal["service", "topic", "action"]
    name: str
    type: str = TRIGGER
    fields: Mapping[str, Any] = field(default_factory=dict)
    """Nested as in the message. Each leaf is text that may refer to arguments."""
    timeout_s: float = 20.0
    source: str = ""
    """Its file and line."""


def filled_text(template: str, values: Values) -> str:
    def text(found: re.Match[str]) -> str:
        value = values[found[1]]
        return value if isinstance(value, str) else f"{value:.10g}"

    return REFERENCE.sub(text, template)


def filled_number(template: str, values: Values) -> float:
    """The product of the factors between its stars, as in `-{angle} * 0.5`."""
    try:
        return math.prod(
            float(filled_text(factor, values).strip().replace("--", ""))
            for factor in template.split("*")
        )
    except ValueError as error:
        raise SayflyError(f"{excerpt(filled_text(template, values))} is not a number") from error
