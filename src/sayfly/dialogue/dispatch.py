"""Which drones of a fleet an utterance is for."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from sayfly.dialogue.understanding import is_a_bare_answer
from sayfly.language.interpretation import Interpretation
from sayfly.language.reflex import STOP_WORDS, demands_stop
from sayfly.language.screening import screen, shown
from sayfly.speech.addressing import FleetSigns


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

    def route(self, text: str, asking: Collection[str] = ()) -> Route | Interpretation:
        """An interpretation is for no drone. `asking` are those with a question open."""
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
        asked = tuple(name for name in self._last if name in asking)
        if asked and (
            result.intent in ("yes", "no") or is_a_bare_answer(text) or _is_a_name(result)
        ):
            return Route(asked, text)
        if result.status == "ignored" and not drones:
            return result
        return self._refusal(
            text, f"Which drone, and what? Say '{names[0]}, land' or 'everyone land'."
        )

    def _refusal(self, text: str, reply: str) -> Interpretation:
        return Interpretation(shown(text), "refused", "which_drone", reply)


def _is_a_name(result: Interpretation) -> bool:
    """As "the red car" may be, in answer to "which one?"."""
    return not result.plan and result.text.lower().startswith("the ")
