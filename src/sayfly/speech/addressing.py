"""Who is addressed."""

import re
from collections.abc import Sequence

from sayfly.errors import SayflyError, excerpt
from sayfly.language.reading.spelling import FLIGHT_WORDS
from sayfly.language.reflex import STOP_WORDS
from sayfly.registry.vehicle import vehicle_or_outsiders
from sayfly.settings.schema import SpeechSettings

EVERYONE = "everyone"
MAX_DRONES = 10

_GREETING = r"(?:(?:hey|hi|ok|okay|uh|um)\W+)*"
_EVERYONE = r"every\W?(?:one|body)|all\W+(?:the\W+)?drones|all\W+of\W+you|all(?=,|\W+land\b)"
"""A bare "all" may open "all the way up" or "all right"."""
_BEFORE_THE_ORDER = r"(?:(?!\[\s*\{|\{)\W)*"
"""Punctuation, but not the bracket that opens typed steps."""
_RESERVED = ("everyone", "everybody", "all", "and", "the", "yes", "no")


def addressing_for(settings: SpeechSettings, vehicle: str) -> SpeechSettings:
    """With `auto` decided. A vehicle that Sayfly did not start may be a real one."""
    if settings.addressing != "auto":
        return settings
    is_simulated = not vehicle_or_outsiders(vehicle).is_real
    return settings.model_copy(update={"addressing": "open" if is_simulated else "call_sign"})


def check_call_signs(names: Sequence[str]) -> None:
    if len(names) > MAX_DRONES:
        raise SayflyError(f"The limit is {MAX_DRONES} drones.")
    for name in names:
        if not re.fullmatch(r"[a-z][a-z0-9]{1,19}", name):
            raise SayflyError(f"{excerpt(name)} is no call sign. Use one word, such as alpha.")
        if name in (*FLIGHT_WORDS, *STOP_WORDS, *_RESERVED):
            raise SayflyError(f"The call sign {excerpt(name)} could be part of an order.")
        if names.count(name) > 1:
            raise SayflyError(f"Two drones have the call sign {excerpt(name)}.")


class CallSign:
    """Finds the drone's name in what was said, and separates it from the order."""

    def __init__(self, name: str) -> None:
        self._sign = r"\W*".join(map(re.escape, name.split()))
        self._patterns = _at_either_end(self._sign)

    def is_in(self, text: str) -> bool:
        return bool(re.search(rf"\b(?:{self._sign})", text, re.IGNORECASE))

    def rest_of(self, text: str) -> str | None:
        """Without the call sign that opens or ends it. None if it has none."""
        match = self._match(text)
        return match["rest"] if match else None

    def addressees(self, text: str) -> tuple[str, ...]:
        """Which drones of a fleet it is for. A lone drone need not be told."""
        return ()

    def _match(self, text: str) -> re.Match[str] | None:
        return next(filter(None, (pattern.fullmatch(text) for pattern in self._patterns)), None)


class FleetSigns(CallSign):
    """Finds which drones of a fleet an utterance is addressed to."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = tuple(names)
        one = f"(?:{'|'.join(names)})"
        self._any = re.compile(rf"\b{one}\b", re.IGNORECASE)
        several = rf"{one}(?:\W+(?:and\W+)?{one}){{0,{MAX_DRONES}}}"
        sign = self._sign = f"{_EVERYONE}|{several}"
        # In "fly to alpha" the last word is not who should do it, so it takes a comma.
        short = rf"\W*(?P<rest>stop|land|take\W?off)\W+(?P<sign>{sign})\W*"
        self._patterns = [*_at_either_end(sign, r",\s*"), re.compile(short, re.IGNORECASE)]

    def addressees(self, text: str) -> tuple[str, ...]:
        match = self._match(text)
        return (self.named_in(match["sign"]) or self.names) if match else ()

    def named_in(self, text: str) -> tuple[str, ...]:
        found = {name.lower() for name in self._any.findall(text)}
        return tuple(name for name in self.names if name in found)


def _at_either_end(sign: str, before_the_last: str = r"\W+") -> list[re.Pattern[str]]:
    return [
        re.compile(pattern, re.IGNORECASE | re.DOTALL)
        for pattern in (
            rf"\W*{_GREETING}(?P<sign>{sign})(?![\w']){_BEFORE_THE_ORDER}(?P<rest>.*)",
            rf"(?P<rest>.*\w)(?<!\bthe){before_the_last}(?P<sign>{sign})\W*",
        )
    ]
