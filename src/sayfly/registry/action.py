"""The specification of an action. All other code asks it, and never compares names."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Literal, get_args

from sayfly.errors import SayflyError
from sayfly.registry.discovery import discover
from sayfly.registry.endpoint import Endpoint
from sayfly.registry.slots import Slot

if TYPE_CHECKING:
    from sayfly.flight.behaviour import Behaviour, Context
    from sayfly.flight.leg import Leg, Situation
    from sayfly.flight.planner import Planner
    from sayfly.plan import Plan, Step

Risk = Literal["harmless", "motion", "risky"]
Takes = Literal["nothing", "hover", "flight"]
Trouble = Literal["failsafe", "fence_breach", "defect"]

NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
ANY_TROUBLE: frozenset[Trouble] = frozenset(get_args(Trouble))


def cannot_be_undone(leg: "Leg") -> None:
    return None


def nothing_to_undo(leg: "Leg") -> "Plan":
    return ()


def no_direction(leg: "Leg") -> None:
    return None


@dataclass(frozen=True, kw_only=True, eq=False)
class Action:
    """Everything that Sayfly knows of one kind of step. The fields with no default are required."""

    name: str
    risk: Risk
    """Sets the confidence that words need, and whether a mistake counts as a wrong motion."""
    takes: Takes
    """What it needs of the drone. `nothing` runs beside a move; the others replace the move."""
    describe: Callable[["Step", bool], str]
    """The readback, in feet if the second argument is true."""
    plan: Callable[["Step", "Situation", "Planner"], "Leg"]
    """Where the step leads from a situation. It raises RefusalError if it cannot be flown."""
    behaviour: Callable[["Leg", "Context", float], "Behaviour"]
    """Starts flying the leg at the given time."""
    reverse: Callable[["Leg"], "Plan | None"]
    """The steps that undo a finished leg. None if it cannot be undone."""
    slots: tuple[Slot, ...] = ()
    check: Callable[["Step"], None] = lambda step: None
    """Raises SayflyError if the step's values do not go together."""
    has_steps: bool = False
    """Whether it is a composite, with steps of its own."""
    has_stored_steps: bool = False
    """Whether its steps are those of the mission that its slot `name` names."""
    defers: bool = False
    """Whether its steps are flown some time later, and are no part of the plan under way."""
    is_planned_once: bool = False
    """Whether its leg holds from any start, since the steps within it are planned again."""
    prepare: Callable[["Step", "Plan", "Situation", "Planner"], "Situation"] | None = None
    """Changes the start of the whole plan that holds the step, as a keep-out does."""
    remark: Callable[["Leg", bool], str] = lambda leg, imperial: ""
    """A sentence for the readback that needs the planned leg."""
    needs_air: bool = True
    """For an action that takes `flight`: whether it is refused on the ground."""
    confirmations: Callable[["Leg", "Planner", bool], Iterable[tuple[str, str]]] = lambda *_: ()
    """What a user must say yes to first, each as a reason code and a sentence."""
    despite: frozenset[Trouble] | None = None
    """The troubles in which it is still taken. By default all if it takes `nothing`, else none."""
    direction: Callable[["Leg"], "Step | None"] | None = no_direction
    """The step that "a bit more" goes on with. None makes follow-ups pass over this action."""
    opposite: str = ""
    """The action that "the other way" flies."""
    family: Literal["", "move", "turn", "speed"] = ""
    """Actions of a family take the same words and amounts."""
    is_repeatable: bool = True
    """Whether "again" may mean it."""
    is_read_back: bool = True
    phrases: tuple[str, ...] = ()
    """What a user may say for it, unless the encoder was trained on it."""
    is_trained: bool = False
    """Whether it has phrases in `config/phrases`, on which the encoder was trained."""
    is_core: bool = False
    """Whether its name is closed to labs and packages."""
    service: str = ""
    """A `std_srvs/Trigger` that the commander lets its behaviour call, under the action's name."""
    endpoint: Endpoint | None = None
    """Where an action of a lab's file is sent."""

    def __post_init__(self) -> None:
        if not NAME.fullmatch(self.name):
            raise SayflyError(f"An action needs a name like lights_on, not {self.name!r}.")
        for part in ("describe", "plan", "behaviour", "reverse"):
            if not callable(getattr(self, part)):
                raise SayflyError(f"The action {self.name} lacks its `{part}`.")
        for part, kind in (("risk", Risk), ("takes", Takes)):
            if getattr(self, part) not in get_args(kind):
                options = ", ".join(get_args(kind))
                raise SayflyError(f"The `{part}` of the action {self.name} is one of: {options}.")

    def slot(self, name: str) -> Slot | None:
        return next((slot for slot in self.slots if slot.name == name), None)

    def is_taken_despite(self, trouble: Trouble) -> bool:
        return self.takes == "nothing" if self.despite is None else trouble in self.despite


@cache
def installed_actions() -> Mapping[str, Action]:
    """The built-in actions, and those of the entry point group `sayfly.actions`."""
    return discover(Action, "sayfly.actions", "ACTIONS", "sayfly.actions")


def lab_action(
    name: str, endpoint: Endpoint, phrases: Iterable[str] = (), slots: Iterable[Slot] = ()
) -> Action:
    """An action that sends a message, as those of a lab's file do."""
    make: Callable[..., Action] = import_module("sayfly.actions._lab").lab_action
    return make(name, endpoint, tuple(phrases), tuple(slots))
