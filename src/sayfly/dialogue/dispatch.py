"""Which drones of a fleet an utterance is for."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from sayfly.dialogue.help import examples
from sayfly.dialogue.understanding import is_a_bare_answer
from sayfly.language.interpretation import Interpretation
from sayfly.language.reading.lexicon import DIRECTIONS
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reflex import STOP_WORDS, demands_stop
from sayfly.language.screening import screen, shown
from sayfly.speech.addressing import FleetSigns

_NONE: Mapping[str, Collection[str]] = {}


@dataclass(frozen=True)
class Route:
    """An order, and the drones that should get it."""

    drones: tuple[str, ...]
    text: str
    """With no call sign."""


class Dispatch:
    """Reads the call signs of an utterance, and sends a stop with none to every drone."""

    def __init__(self, names: Sequence[str], interpret: Callable[[str], Interpretation]) -> None:
        self._signs, self._interpret = FleetSigns(names), interpret
        self._last: tuple[str, ...] = ()

    def route(
        self, text: str, asking: Mapping[str, Collection[str]] = _NONE
    ) -> Route | Interpretation:
        """An interpretation is for no drone. `asking` has the set answers of each open question."""
        names = self._signs.names
        if screened := screen(text):
            return Route(names, "stop") if screened.reason == "stop" else screened
        drones, rest = self._signs.addressees(text), self._signs.rest_of(text)
        if self._signs.named_in(text if rest is None else rest):
            # "Everyone but alpha", "alpha up and bravo down": a guess could move the wrong one.
            if not STOP_WORDS.isdisjoint(re.findall(r"[a-z]+", text.lower())):
                return Route(names, "stop")
            return self._refusal(text, "Give one order at a time, with the call signs first.")
        if rest:
            self._last = drones
            return Route(drones, rest)
        result = self._interpret(text)
        if result.reason == "stop" or demands_stop(text):
            return Route(names, "stop" if any(step.flies for step in result.plan) else text)
        if asked := self._answered(result, asking):
            return Route(asked, text)
        if result.intent == "help" and result.status == "accepted":
            listed = "; ".join(f"{names[0]}, {order}" for order in examples(())["moves"][:4])
            return replace(result, reply=f"Try: {listed}; everyone land; {names[0]}, help.")
        if result.status == "ignored" and not drones:
            return result
        return self._refusal(
            text, f"Which drone, and what? Say '{names[0]}, land' or 'everyone land'."
        )

    def _answered(
        self, result: Interpretation, asking: Mapping[str, Collection[str]]
    ) -> tuple[str, ...]:
        """A direction goes only to a drone that asked for one. To any other it is an order."""
        if result.intent in ("yes", "no"):
            return tuple(name for name in self._last if name in asking)
        key = read_phrase_key(result.text)
        ways = {DIRECTIONS[word] for word in key if word in DIRECTIONS}
        is_a_name = key[:1] == ("the",) and not result.plan
        if not (is_a_name or is_a_bare_answer(result.text)):
            return ()
        fit = [name for name, its in asking.items() if ways <= {*map(DIRECTIONS.get, its)}]
        return tuple(name for name in self._last if name in fit) or (*fit,) * (len(fit) == 1)

    def _refusal(self, text: str, reply: str) -> Interpretation:
        return Interpretation(shown(text), "refused", "which_drone", reply)
