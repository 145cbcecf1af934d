"""A part under one label, with all that a binder needs to make its steps."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Any

from sayfly.language.amounts import Amounts
from sayfly.language.doubt import Doubt, DoubtError, question
from sayfly.language.part import Part
from sayfly.language.places import check_plausible, names_in, without_top
from sayfly.language.reading.tokens import Tokens
from sayfly.plan import Plan, Step, walk


@dataclass(frozen=True)
class Context:
    """The text around a part."""

    text: str
    tokens: Tokens
    known: Collection[str] = ()
    """The keys of the world's names."""
    earlier: Plan = ()
    """The steps of the parts before it."""
    it: str = ""
    """The place that was named before this text."""


@dataclass
class Order:
    """Gives a binder the part's amounts, flags and places, and collects its doubts."""

    label: str
    part: Part
    context: Context
    amounts: Amounts = field(init=False)

    def __post_init__(self) -> None:
        self.amounts = Amounts(self.part, self.context.text, self.context.tokens)

    @cached_property
    def flags(self) -> frozenset[str]:
        return self.part.flags(self.label)

    def named(self, *roles: str) -> list[str]:
        return [name for role, name in names_in(self.part, self.context.text) if role in roles]

    def places(self, *roles: str) -> list[str]:
        """Those that it names, or else the last that the text named, as "it" is."""
        named = self.named(*(roles or ("p", "home")))
        if self.label == "survey" or "above" in self.flags:
            named = [without_top(name, self.context.known) for name in named]
        for name in named:
            check_plausible(name, self.context.known)
        if not (named or self.last_named):
            raise self.missing("which_place")
        return [name for name, _ in groupby(named)] or self.last_named[-1:]

    @cached_property
    def last_named(self) -> list[str]:
        places = (self.context.it, *(step.place for step in walk(self.context.earlier)))
        is_cut_off = self.part.tokens[-1].text in ("the", "to", "a", "around")  # "Go to the".
        return [place for place in places if place and not is_cut_off]

    @property
    def has_a_place(self) -> bool:
        return bool(self.named("p", "home") or self.last_named)

    def step(self, action: str, **values: Any) -> Step:
        """With the part's speed and pace, if the action takes them."""
        step = Step.of(action, **values)
        if step.spec.slot("speed_mps") and "speed_mps" not in values:
            step = step.changed(speed_mps=self._speed)
        is_paced = step.spec.family != "speed" and step.spec.risk == "motion"
        return replace(step, slowly=is_paced and self.part.has("slowly"))

    def at_its_height(self, *steps: Step) -> Plan:
        """For an action with no slot for the height that was said."""
        height = self.amounts.length("altitude_m", ["alt"])
        return (Step("altitude", altitude_m=height), *steps) if height else steps

    def missing(self, wording: str) -> DoubtError:
        return question("missing", wording, (self.part.span[1], self.part.span[1]))

    def doubt(self, doubt: Doubt) -> None:
        """The steps will be proposed, and not flown."""
        self.amounts.doubt = self.amounts.doubt or doubt

    @cached_property
    def _speed(self) -> float | None:
        before = [step.speed_mps for step in walk(self.context.earlier) if step.speed_mps]
        is_the_same = before and "same speed" in " ".join(self.part.words)
        return self.amounts.take("speed_mps") or (before[-1] if is_the_same else None)
