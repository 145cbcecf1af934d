"""Weigh a recogniser's guesses by what they would mean."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from sayfly.language.interpretation import Interpretation
from sayfly.language.reading.tokens import word_set
from sayfly.plan import QUANTITIES
from sayfly.speech.addressing import CallSign
from sayfly.speech.recogniser import Guess
from sayfly.speech.rivals import plain, weight_of

_MAX_GUESSES = 8
_NEGLIGIBLE = 0.002
_SENSE = 3.0
"""How much likelier a guess is for being a whole order."""
_LEADS_ON = word_set("and then to by for at the a of or but after before until point")
_SURE_PAUSE_S, _BARE_PAUSE_S, _ANSWER_PAUSE_S = 0.25, 0.35, 0.6
LONGEST_PAUSE_S = 0.9

_Key = tuple[tuple[str, ...], Hashable]
"""Who is to do what."""


@dataclass(frozen=True)
class Choice:
    """A recogniser's guesses once they are weighed by meaning, and whom they address."""

    guesses: tuple[Guess, ...] = ()
    """One for each meaning, the likeliest first, with no call sign."""
    meaning: Interpretation | None = None
    """Of the first."""
    names_the_drone: bool = False
    addressees: tuple[str, ...] = ()
    """Of a fleet."""

    @property
    def text(self) -> str:
        return self.guesses[0].text if self.guesses else ""

    @property
    def pause_s(self) -> float:
        """The silence that ends it. "Don't" or "climb to" has more coming, and must wait for it."""
        meaning, words = self.meaning, plain(self.text).split()
        if meaning is None or not words or words[-1] in _LEADS_ON:
            return LONGEST_PAUSE_S
        if not meaning.plan:
            is_whole = meaning.intent and meaning.intent != "no"  # "No... go left."
            return _ANSWER_PAUSE_S if is_whole else LONGEST_PAUSE_S
        last = meaning.plan[-1]
        takes_an_amount = last.is_known and any(map(last.spec.slot, QUANTITIES))
        is_bare = last.place or (takes_an_amount and not last.quantities)
        return _BARE_PAUSE_S if is_bare else _SURE_PAUSE_S


def choose(
    guesses: Sequence[Guess], interpret: Callable[[str], Interpretation], call_sign: CallSign
) -> Choice:
    """Guesses that come to the same thing add up, so that only a doubt that matters is a doubt."""
    likely = sorted(guesses, key=lambda guess: -guess.confidence)[:_MAX_GUESSES]
    least = _NEGLIGIBLE * likely[0].confidence if likely else 0
    likely = [guess for guess in likely if guess.confidence > least]
    chances: dict[_Key, float] = {}
    meanings: dict[_Key, Interpretation] = {}
    named: dict[_Key, bool] = {}
    for guess in likely:
        rest = call_sign.rest_of(guess.text)
        meaning = interpret(guess.text if rest is None else rest)
        sense = meaning.plan or (
            (meaning.intent, meaning.amount, meaning.phrase)
            if meaning.intent
            else plain(meaning.text)
        )
        key = call_sign.addressees(guess.text), sense
        chances[key] = chances.get(key, 0) + guess.confidence
        meanings.setdefault(key, meaning)
        named.setdefault(key, rest is not None)
    ranked = sorted(chances, key=lambda key: -chances[key] * (_SENSE if meanings[key].plan else 1))
    if not ranked or not (plain(meanings[ranked[0]].text) or named[ranked[0]]):
        return Choice()
    best, *rivals = (meanings[key] for key in ranked)
    weights = [1.0, *(weight_of(rival, best) for rival in rivals)]
    shares = [chances[key] * weight for key, weight in zip(ranked, weights, strict=True)]
    whole = sum(shares) + max(0.0, 1 - sum(chances.values())) * weight_of(None, best)
    pooled = [
        Guess(m.text, share / whole) for m, share in zip((best, *rivals), shares, strict=True)
    ]
    pooled[0] = Guess(best.text, min(pooled[0].confidence, likely[0].weakest_word))
    return Choice(tuple(pooled), best, named[ranked[0]], ranked[0][0])


def in_doubt(choice: Choice) -> Choice:
    """So that the drone can only ask about it."""
    return replace(choice, guesses=(Guess(choice.text, 0.0),))
