"""From a recogniser's alternatives to one order."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from sayfly.dialogue.order import Order
from sayfly.language.reflex import demands_stop
from sayfly.language.screening import MAX_CHARACTERS
from sayfly.settings import Settings
from sayfly.speech.addressing import CallSign

MICROPHONE = "microphone"
"""The source of what Sayfly's own listener heard."""

_TYPED = ("terminal", "console")
_MAX_ALTERNATIVES = 10


class Alternative(Protocol):
    """One of a recogniser's guesses at what was said."""

    @property
    def text(self) -> str: ...

    @property
    def confidence(self) -> float: ...


def order_of(
    id: str, alternatives: Sequence[Alternative], source: str, settings: Settings
) -> Order:
    """A stop wins, if it is at all likely."""
    if not alternatives:
        return Order(id)
    first, *others = alternatives[:_MAX_ALTERNATIVES]
    likely = [a for a in others if a.confidence >= settings.language.stop_confidence]
    best = next((a for a in (first, *likely) if demands_stop(a.text)), first)
    needed = (
        settings.speech.min_confidence
        if source == MICROPHONE
        else settings.dialogue.min_heard_confidence
    )
    order = Order(id, best.text, is_doubtful=not best.confidence >= needed)
    return replace(order, is_typed=source in _TYPED, is_spoken=source == MICROPHONE)


def without_call_sign(text: str, call_sign: str) -> str:
    """For one that was typed. The interpreter itself knows "drone" for a form of address."""
    if call_sign == "drone" or len(text) > MAX_CHARACTERS:
        return text
    return CallSign(call_sign).rest_of(text) or text
