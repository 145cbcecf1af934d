"""Weigh a recogniser's guesses by what they would mean."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from sayfly.language.interpretation import Interpretation
from sayfly.language.reading.tokens import word_set
from sayfly.plan import ACTIONS
from sayfly.speech.addressing import CallSign
from sayfly.speech.expectation import in_figures
from sayfly.speech.recogniser import Guess

_MAX_GUESSES = 8
_NEGLIGIBLE = 0.002
_SENSE = 3.0
"""How much likelier a guess is for being a whole order."""
_LEADS_ON = word_set("and then to by for at the a of or but after before until point")
_SURE_PAUSE_S, _BARE_PAUSE_S = 0.25, 0.35
LONGEST_PAUSE_S = 0.9


@dataclass(frozen=True)
class Choice:
    guesses: tuple[Guess, ...] = ()
    """One for each meaning, the likeliest first, with no call sign."""
    meaning: Interpretation | None = None
    """Of the first."""
    names_the_drone: bool = False

    @property
    def text(self) -> str:
        return self.guesses[0].text if self.guesses else ""

    @property
    def pause_s(self) -> float:
        """The silence that ends it. "Don't" or "climb to" has more coming, and must wait for it."""
        meaning, words = self.meaning, _plain(self.text).split()
        if meaning is None or not words or words[-1] in _LEADS_ON:
            return LONGEST_PAUSE_S
        if not meaning.plan:
            is_whole = meaning.intent and meaning.intent != "no"  # "No... go left."
            return _BARE_PAUSE_S if is_whole else LONGEST_PAUSE_S
        last = meaning.plan[-1]
        return _BARE_PAUSE_S if ACTIONS.get(last.action) and not last.quantities else _SURE_PAUSE_S


def choose(
    guesses: Sequence[Guess], interpret: Callable[[str], Interpretation], call_sign: CallSign
) -> Choice:
    """Guesses that come to the same thing add up, so that only a doubt that matters is a doubt."""
    likely = sorted(guesses, key=lambda guess: -guess.confidence)[:_MAX_GUESSES]
    least = _NEGLIGIBLE * likely[0].confidence if likely else 0
    likely = [guess for guess in likely if guess.confidence > least]
    whole = max(0.0, 1 - sum(guess.confidence for guess in likely))
    weights: dict[Hashable, float] = {}
    firsts: dict[Hashable, tuple[Interpretation, bool]] = {}
    for guess in likely:
        rest = call_sign.rest_of(guess.text)
        meaning = interpret(guess.text if rest is None else rest)
        weight = guess.confidence * (_SENSE if meaning.plan else 1)
        key = (
            meaning.plan or (meaning.intent, meaning.amount)
            if meaning.plan or meaning.intent
            else _plain(meaning.text)
        )
        weights[key] = weights.get(key, 0) + weight
        firsts.setdefault(key, (meaning, rest is not None))
        whole += weight
    ranked = sorted(weights, key=lambda key: -weights[key])
    if not ranked or not (_plain(firsts[ranked[0]][0].text) or firsts[ranked[0]][1]):
        return Choice()
    pooled = tuple(Guess(firsts[key][0].text, weights[key] / whole) for key in ranked)
    return Choice(pooled, *firsts[ranked[0]])


def in_doubt(choice: Choice) -> Choice:
    """So that the drone can only ask about it."""
    return replace(choice, guesses=(Guess(choice.text, 0.0),))


def _plain(text: str) -> str:
    return in_figures(" ".join(re.findall(r"[\w']+(?:\.\d+)?", text.lower())))
