"""Plans: what the language layer gives and the flight layer takes. A plan is a tree of steps."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from sayfly.errors import SayflyError, excerpt
from sayfly.registry.action import Action, installed_actions
from sayfly.registry.slots import Choice, Flag, Name, Number, PlaceName, Value, plain_word

if TYPE_CHECKING:
    from sayfly.flight.reference import Reference

Extent = Literal["small", "large", "open"]

MAX_STEPS = 30
"""In one list of steps."""
MAX_TREE_STEPS, MAX_DEPTH = 200, 5

QUANTITIES = ("distance_m", "duration_s", "speed_mps", "altitude_m", "angle_deg", "heading_deg")
_FIELDS = (*QUANTITIES, "place")
_EXTENT = Choice("extent", options=("small", "large", "open"))


@dataclass(frozen=True)
class Step:
    """An action with only the values that were stated. The flight layer fills in the rest."""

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
    """What a `status` step asks about, or "pause" on a `stop`. It is no part of the plan's JSON."""
    slowly: bool = False
    """At half the usual rate. It is no part of the plan's JSON either."""
    place: str | None = None
    """A name, or a description that is not yet resolved."""
    more: tuple[tuple[str, Value], ...] = ()
    """The values of slots that have no field here, sorted by name. `get` reads any slot."""
    steps: "Plan" = ()
    """Of a composite."""
    way: Literal["up", "down"] | None = field(default=None, compare=False)
    """Which way the words said that a height lies, as "descend to" does. It is not stored."""
    source: str = field(default="", compare=False, repr=False)
    """The file and line of a mission that it was read from. It is not stored."""
    own_action: Action | None = field(default=None, compare=False, repr=False)
    """The lab's action that it names, which wins over an installed one."""
    rest: "Reference | None" = field(default=None, compare=False, repr=False)
    """Of a step that was halted on its way: the path that is left. It is not stored."""
    first_round: "Plan" = field(default=(), compare=False, repr=False)
    """Of a loop that was halted in a round: the rest of that round. It is not stored."""

    @classmethod
    def of(cls, action: str, *steps: "Step", **values: Any) -> "Step":
        """A step with any slots, as in `Step.of("orbit", place="tree", radius_m=4)`."""
        return cls(action, steps=steps).changed(**values)

    def changed(self, **values: Any) -> "Step":
        """A copy with these slots set. None empties one."""
        own = {name: values.pop(name) for name in (*_FIELDS, "extent", "slowly") if name in values}
        more = {
            name: value for name, value in (dict(self.more) | values).items() if value is not None
        }
        return replace(self, **own, more=tuple(sorted(more.items())))

    def get(self, name: str, default: Any = None) -> Any:
        value = getattr(self, name) if name in _FIELDS else dict(self.more).get(name)
        return default if value is None else value

    @property
    def spec(self) -> Action:
        """Raises SayflyError if nothing has registered the action."""
        if spec := self.own_action or installed_actions().get(self.action):
            return spec
        raise SayflyError(f"There is no action {excerpt(self.action)}.")

    @property
    def is_known(self) -> bool:
        return bool(self.own_action) or self.action in installed_actions()

    @property
    def is_stop(self) -> bool:
        return self.action == STOP.action

    @property
    def is_pause(self) -> bool:
        """`pause` is another way to write the stop that pauses."""
        return self in (PAUSE, Step("pause"))

    @property
    def takes_over(self) -> bool:
        """Whether the step needs the drone to itself, and so replaces a move under way."""
        return any(step.is_known and step.spec.takes != "nothing" for step in acting([self]))

    @property
    def flies(self) -> bool:
        """Whether the step takes the drone, for anything but to stop it."""
        return self.takes_over and not self.is_stop

    @property
    def moves(self) -> bool:
        """Whether the step, or one within it, does more with the drone than hold it."""
        return any(step.is_known and step.spec.takes == "flight" for step in acting([self]))

    @property
    def quantities(self) -> dict[str, float]:
        return {name: getattr(self, name) for name in QUANTITIES if getattr(self, name) is not None}

    @property
    def place_slots(self) -> list[str]:
        """The names of its filled slots that refer to an object or a place."""
        slots = self.spec.slots if self.is_known else ()
        return [slot.name for slot in slots if isinstance(slot, PlaceName) and self.get(slot.name)]

    @property
    def new_place(self) -> str | None:
        """The name that the step gives to a place, as `mark` does."""
        return self.place if self.is_known and type(self.spec.slot("place")) is Name else None

    def located(self, fault: str) -> str:
        """What is wrong with the step, after its file and line if it has them."""
        return f"{self.source}: {fault}" if self.source else fault

    def to_dict(self, whole: bool = False) -> dict[str, Any]:
        """`whole` adds what only words a reply or sets a pace, for storing the step."""
        names = ("extent", "place", *(("topic", "slowly") if whole else ()))
        words = {name: getattr(self, name) for name in names if getattr(self, name)}
        data = {"action": self.action, **self.quantities, **words, **dict(self.more)}
        return data | ({"steps": [s.to_dict(whole) for s in self.steps]} if self.steps else {})

    @classmethod
    def from_dict(cls, data: Any, depth: int = 1) -> "Step":
        """Build a step from outside data, refusing one that cannot be flown as written."""
        if not (isinstance(data, Mapping) and isinstance(data.get("action"), str)):
            raise SayflyError("A step needs an action.")
        step = cls(plain_word(data["action"]))
        stated = {str(name): value for name, value in data.items() if value not in (None, "")}
        step = replace(
            step,
            steps=plan_of(stated.pop("steps"), depth + 1) if "steps" in stated else (),
            topic=plain_word(stated.pop("topic")) if "topic" in stated else None,
            slowly=Flag("slowly").parse(stated.pop("slowly", False)),
        )
        del stated["action"]
        step = step.changed(**{name: step._parsed(name, value) for name, value in stated.items()})
        # An unknown or a bare name may be a lab's own action, which only the commander can know.
        if step.steps or (step.is_known and (step != cls(step.action) or step.spec.is_core)):
            step.check()
        return step

    def check(self) -> None:
        """Raises SayflyError unless its values are those that its action takes."""
        stated = {**self.quantities, **dict(self.more)}
        stated |= {name: getattr(self, name) for name in ("extent", "place") if getattr(self, name)}
        for name, value in stated.items():
            self._parsed(name, value)
        is_stored = self.is_known and self.spec.has_stored_steps
        if bool(self.steps) != (self.is_known and self.spec.has_steps) and not is_stored:
            raise SayflyError(
                f"{excerpt(self.action)} {'takes no' if self.steps else 'needs'} steps."
            )
        if not self.is_known:
            return
        if missing := [s.name for s in self.spec.slots if s.required and s.name not in stated]:
            raise SayflyError(f"'{self.action}' needs {missing[0]}.")
        if self.extent and stated.keys() - {"speed_mps", "extent", "frame"}:
            raise SayflyError("A step takes an amount or an extent, not both.")
        self.spec.check(self)

    def _parsed(self, name: str, value: Any) -> Value:
        slot = _EXTENT if name == "extent" else self.spec.slot(name) if self.is_known else None
        if slot:
            return slot.parse(value)
        if not self.is_known:
            return _as_given(name, value)
        takes = ", ".join(slot.name for slot in self.spec.slots) or "nothing"
        raise SayflyError(f"'{self.action}' takes no {excerpt(name)[1:-1]}. It takes: {takes}.")


Plan = tuple[Step, ...]

STOP, LAND = Step("stop"), Step("land")
PAUSE = Step("stop", topic="pause")
"""It brakes as a stop does, but leaves the standing conditions, and is resumed with no question."""


def plan_of(data: Any, depth: int = 1) -> Plan:
    """From a list of steps as outside data. Its size is checked before its content."""
    if not (isinstance(data, list | tuple) and 0 < len(data) <= MAX_STEPS):
        raise SayflyError(f"Give a list of 1 to {MAX_STEPS} steps.")
    if depth > MAX_DEPTH:
        raise SayflyError(f"Steps lie at most {MAX_DEPTH} deep.")
    plan: Plan = ()
    for each in data:
        plan += (Step.from_dict(each, depth),)
        if sum(1 for _ in walk(plan)) > MAX_TREE_STEPS:
            raise SayflyError(f"A plan has at most {MAX_TREE_STEPS} steps in all.")
    return plan


def walk(plan: Iterable[Step]) -> Iterator[Step]:
    """Every step, each before those within it."""
    for step in plan:
        yield step
        yield from walk(step.steps)


def acting(plan: Iterable[Step]) -> Iterator[Step]:
    """Every step that flying the plan would start, and so none that waits for a condition."""
    for step in plan:
        yield step
        if not (step.is_known and step.spec.defers):
            yield from acting(step.steps)


def with_own_actions(plan: Plan, actions: Mapping[str, Action]) -> Plan:
    """Tie each step to the lab's action of its name. Raises SayflyError for a bad value."""
    return tuple(
        PAUSE if step.is_pause and step.action not in actions else _tied(step, actions)
        for step in plan
    )


def _tied(step: Step, actions: Mapping[str, Action]) -> Step:
    """Where a lab has the name of an installed action, a step with values is the installed one."""
    if step.action not in actions or (step.is_known and step != Step(step.action)):
        return replace(step, steps=with_own_actions(step.steps, actions))
    tied = replace(step, own_action=actions[step.action])
    try:
        tied = tied.changed(**{name: tied._parsed(name, value) for name, value in step.more})
        tied.check()
    except SayflyError as error:
        raise SayflyError(step.located(str(error))) from error
    return tied


def _as_given(name: str, value: Any) -> Value:
    """A value of an action that is not known here."""
    if name in QUANTITIES or (isinstance(value, int | float) and not isinstance(value, bool)):
        return Number(name, low=-math.inf).parse(value)
    return Name(name).parse(str(value).lower() if isinstance(value, bool) else value)
