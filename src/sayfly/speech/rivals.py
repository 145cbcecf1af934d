"""How much a rival guess counts against the best. It depends on what being wrong would cost."""

import re

from sayfly.language.interpretation import Interpretation
from sayfly.speech.expectation import in_figures

_TWINS = [{str(10 + digit), str(10 * digit)} for digit in range(3, 10)]
"""Thirteen and thirty. A recogniser is surer of which it heard than it has reason to be."""


def weight_of(rival: Interpretation | None, best: Interpretation) -> float:
    """None stands for whatever the recogniser did not think of."""
    if not best.plan:
        return 1.0
    if rival and (rival.reason == "negated" or _are_twins(rival.text, best.text)):
        return 10.0
    if rival and rival.plan:
        return 1.5
    # Nonsense near a long order is that order, misheard. Near a short one it may be the truth.
    length = len(plain(best.text).split())
    if length > 2:
        return 0.5 if rival and rival.status == "ask" else 0.05
    if any(step.moves and step.spec.risk == "risky" for step in best.plan):
        return 10.0 if rival else 3.0
    return 0.5 if length == 2 else 0.15


def plain(text: str) -> str:
    """In lower case, with no punctuation, and with numbers in figures."""
    return in_figures(" ".join(re.findall(r"[\w']+(?:\.\d+)?", text.lower())))


def _are_twins(first: str, second: str) -> bool:
    numbers = (re.findall(r"\d+", plain(text)) for text in (first, second))
    return any(set(pair) in _TWINS for pair in zip(*numbers, strict=False))
