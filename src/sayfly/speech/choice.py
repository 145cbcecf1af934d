"""Weigh a recogniser's guesses by what they would mean."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

from sayfly.language.interpretation import Interpretation
from sayfly.speech.addressing import CallSign
from sayfly.speech.recogniser import Guess
from sayfly.speech.rivals import plain, weight_of

_MAX_GUESSES = 8
_NEGLIGIBLE = 0.002
_SENSE = 3.0
"""How much likelier a guess is for being a whole order."""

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
    is_for_others: bool = False
    """It was not decoded, since neither end of it held a call sign."""

    @property
    def text(self) -> str:
        return self.guesses[0].text if self.guesses else ""

    @property
    def words_of_chatter(self) -> int:
        """Zero unless it is talk that the drone would ignore."""
        is_chatter = self.meaning and self.meaning.status == "ignored" and not self.names_the_drone
        return len(self.text.split()) if is_chatter else 0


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
