"""Faults that are said once, and shown for as long as they last."""

import math
from collections.abc import Callable

from sayfly.dialogue.wording import say_problem
from sayfly.flight.problem import Problem

_SHOWN_S = 5.0


class Alerts:
    """The faults that `/diagnostics` shows, each of which is announced when it begins."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._shown: dict[str, tuple[Problem, float]] = {}

    def hold(self, reason: str, is_on: bool = True, detail: str = "") -> bool:
        """For a condition. Returns whether that is a change."""
        was_on = reason in self._shown
        if not is_on:
            self._shown.pop(reason, None)
        elif not was_on:
            self._shown[reason] = Problem(reason, detail=detail), math.inf
            self._say(say_problem(self._shown[reason][0], imperial=False))
        return is_on != was_on

    def flash(self, reason: str, now: float) -> None:
        """For an event that its own reply has told of."""
        self._shown[reason] = Problem(reason), now

    def current(self, now: float) -> list[Problem]:
        return [p for p, at in self._shown.values() if at == math.inf or 0 <= now - at < _SHOWN_S]
