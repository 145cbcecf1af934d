"""Plans: what the language layer gives and the flight layer takes."""

import math
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from sayfly.errors import SayflyError, excerpt

Extent = Literal["small", "large", "open"]

MAX_STEPS = 30

RELATIVE_MOVES = ("forward", "backward", "left", "right", "up", "down")
COMPASS_MOVES = ("north", "east", "south", "west")
MOVES = (*RELATIVE_MOVES, *COMPASS_MOVES)
TURNS = ("turn_left", "turn_right")
SPEED_CHANGES = ("faster", "slower", "set_speed")

ACTIONS: Mapping[str, tuple[str, ...]] = {
    "takeoff": ("altitude_m",),
    "land": (),
    "return_home": (),
    "stop": (),
    "wait": ("duration_s",),
    **dict.fromkeys(MOVES, ("distance_m", "duration_s", "speed_mps")),
    "altitude": ("altitude_m",),
    **dict.fromkeys(TURNS, ("angle_deg",)),
    "turn_around": (),
    "face": ("heading_deg",),
    **dict.fromkeys(SPEED_CHANGES, ("speed_mps",)),
    "photo": (),
    "status": (),
}
"""The quantities that each built-in action may carry."""

PLACE_ACTIONS = ("goto", "mark")
"""Built-in only with a `place`, since a lab may have its own action of either name."""
MAX_PLACE_CHARACTERS = 100

QUANTITIES = ("distance_m", "duration_s", "speed_mps", "altitude_m", "angle_deg", "heading_deg")

_PAIRS = (
    ("forward", "backward"),
    ("left", "right"),
    ("up", "down"),
    ("north", "south"),
    ("east", "west"),
    ("turn_left", "turn_right"),
    ("faster", "slower"),
)
OPPOSITES: Mapping[str, str] = {**dict(_PAIRS), **{b: a for a, b in _PAIRS}}

HARMLESS = ("stop", "wait", "status", "photo", "slower")

_REQUIRED = {"altitude": "altitude_m", "face": "heading_deg", "set_speed": "speed_mps"}
_BESIDE_A_MOVE = (*SPEED_CHANGES, "photo", "status")
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}


@dataclass(frozen=True)
class Step:
    """An action with only the quantities that were stated. The flight layer fills in the rest."""

    action: str
    distance_m: float | None = None
    duration_s: float | None = None
    speed_mps: float | None = None
    altitude_m: float | None = None
    """Above home."""
    angle_deg: float | None = None
    heading_deg: float | None = None
    """Compass: north 0, east 90."""
    extent: Extent | None = None
    """A vague amount."""
    topic: str | None = None
    """What a `status` step asks about. It words the reply and is no part of the plan's JSON."""
    slowly: bool = False
    """At half the usual rate. It is no part of the plan's JSON either."""
    place: str | None = None
    """Of `goto` and `mark`: a name, or in a `goto` that is not yet resolved, a description."""
    way: Literal["up", "down"] | None = field(default=None, compare=False)
    """Which way the words said that a height lies, as "descend to" does. It is not stored."""

    @property
    def takes_over(self) -> bool:
        """Whether the step needs the drone to itself, and so replaces a move under way."""
        if self.place:
            return self.action == "goto"
        return self.action in ACTIONS and self.action not in _BESIDE_A_MOVE

    @property
    def flies(self) -> bool:
        """Whether the step takes the drone, for anything but to stop it."""
        return self.takes_over and self.action != "stop"

    @property
    def quantities(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in QUANTITIES if getattr(self, name) is not None}

    def is_one_of(self, actions: Collection[str]) -> bool:
        """Or else a `goto` or a `mark`, which every drone has."""
        return self.action in actions or self.place is not None

    def to_dict(self) -> dict[str, Any]:
        words = {name: getattr(self, name) for name in ("extent", "place") if getattr(self, name)}
        return {"action": self.action, **self.quantities, **words}

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Step":
        """Build a step from outside data, refusing one that cannot be flown as written."""
        if not isinstance(data.get("action"), str):
            raise SayflyError("A step needs an action.")
        if unknown := set(data) - {each.name for each in fields(cls) if each.compare}:
            raise SayflyError(f"A step has no field {excerpt(min(unknown))}.")
        numbers: dict[str, Any] = {
            name: _number(name, data[name]) for name in QUANTITIES if name in data
        }
        slowly = _TRUTHS.get(str(data.get("slowly") or False).lower())
        if slowly is None:
            raise SayflyError(f"slowly is true or false, not {excerpt(data['slowly'])}.")
        words: dict[str, Any] = {
            name: _word(data[name]) for name in ("extent", "topic") if data.get(name)
        }
        place = data.get("place") or None
        step = cls(_word(data["action"]), **numbers, **words, slowly=slowly, place=place)
        step.check()
        return step

    def check(self) -> None:
        stated = self.quantities
        self._check_place()
        for name, value in stated.items():
            if name not in ACTIONS.get(self.action, ()):
                why = "" if self.action in ACTIONS else ", since it is no built-in move"
                raise SayflyError(f"{excerpt(self.action)} takes no {name}{why}.")
            if not math.isfinite(value) or (name != "heading_deg" and value <= 0):
                raise SayflyError(f"{name} must be a finite number above zero, not {value}.")
        if self.action in _REQUIRED and _REQUIRED[self.action] not in stated:
            raise SayflyError(f"'{self.action}' needs {_REQUIRED[self.action]}.")
        if "distance_m" in stated and "duration_s" in stated:
            raise SayflyError("A move takes a distance or a duration, not both.")
        if self.extent and stated.keys() - {"speed_mps"}:
            raise SayflyError("A step takes an amount or an extent, not both.")
        if self.extent not in (None, "small", "large", "open"):
            raise SayflyError(f"extent must be small, large or open, not {excerpt(self.extent)}.")

    def _check_place(self) -> None:
        if self.place is None:
            return
        if self.action not in PLACE_ACTIONS or self.extent:
            raise SayflyError("Only goto and mark take a place, and they take no amount.")
        place = self.place if isinstance(self.place, str) else ""
        if not (0 < len(place.strip()) <= MAX_PLACE_CHARACTERS and place.isprintable()):
            raise SayflyError(f"A place has 1 to {MAX_PLACE_CHARACTERS} characters of text.")


Plan = tuple[Step, ...]


def _word(value: Any) -> str:
    """The same for `Return home` and `return_home`."""
    return re.sub(r"[\s-]+", "_", str(value).strip().lower())


def _number(name: str, value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError) as error:
        raise SayflyError(f"{name} must be a number, not {excerpt(value)}.") from error
