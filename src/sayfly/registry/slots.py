"""The typed values that a step may carry."""

import math
import re
from dataclasses import dataclass
from typing import Any

from sayfly.errors import SayflyError, excerpt

MAX_PLACE_CHARACTERS = 100

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}

Value = float | str | bool


@dataclass(frozen=True)
class Slot:
    """One named value of an action. A name ends in its unit, as `radius_m` does."""

    name: str
    required: bool = False

    def parse(self, value: Any) -> Value:
        """From a file or a message, where a number may be text. Raises SayflyError."""
        raise NotImplementedError


@dataclass(frozen=True)
class Number(Slot):
    """A finite number. It is above zero unless `low` says otherwise."""

    low: float | None = None
    high: float = math.inf
    whole: bool = False

    def parse(self, value: Any) -> float:
        try:
            number = float(value) if not isinstance(value, bool) else float("")
        except (TypeError, ValueError, OverflowError) as error:
            raise SayflyError(f"{self.name} must be a number, not {excerpt(value)}.") from error
        if not math.isfinite(number) or (self.low is None and number <= 0):
            above = " above zero" if self.low is None else ""
            raise SayflyError(f"{self.name} must be a finite number{above}, not {number}.")
        if not (self.low or 0) <= number <= self.high or (self.whole and number % 1):
            kind = "a whole number" if self.whole else "a number"
            span = f"from {self.low or 0:g} to {self.high:g}"
            raise SayflyError(f"{self.name} must be {kind} {span}, not {number:g}.")
        return number


@dataclass(frozen=True)
class Choice(Slot):
    """One of a few words."""

    options: tuple[str, ...] = ()

    def parse(self, value: Any) -> str:
        if plain_word(value) not in self.options:
            *others, last = self.options
            options = f"{', '.join(others)} or {last}" if others else last
            raise SayflyError(f"{self.name} must be {options}, not {excerpt(value)}.")
        return plain_word(value)


@dataclass(frozen=True)
class Flag(Slot):
    """True or false."""

    def parse(self, value: Any) -> bool:
        if (truth := _TRUTHS.get(str(value).lower())) is None:
            raise SayflyError(f"{self.name} is true or false, not {excerpt(value)}.")
        return truth


@dataclass(frozen=True)
class Name(Slot):
    """A name that the step gives to something, or that is no place."""

    def parse(self, value: Any) -> str:
        text = value if isinstance(value, str) else ""
        if not (0 < len(text.strip()) <= MAX_PLACE_CHARACTERS and text.isprintable()):
            raise SayflyError(f"A {self.name} has 1 to {MAX_PLACE_CHARACTERS} characters of text.")
        return text


@dataclass(frozen=True)
class PlaceName(Name):
    """An object or a place. A description is resolved to a name before the step is planned."""


DISTANCE, DURATION, SPEED = Number("distance_m"), Number("duration_s"), Number("speed_mps")
ALTITUDE, ANGLE = Number("altitude_m"), Number("angle_deg")
HEADING = Number("heading_deg", low=-math.inf)


def plain_word(value: Any) -> str:
    """The same for `Return home` and `return_home`."""
    return re.sub(r"[\s-]+", "_", str(value).strip().lower())
