"""The phrases of an utterance lie between its pauses. Each is decoded once, and alone."""

from collections.abc import Callable, Iterable, Sequence

from sayfly.speech.recogniser import Decoding, Guess

_KEPT = 12


def once(decoding: Decoding) -> Decoding:
    """Work that was given up is done again when it is next wanted."""
    done: list[list[Guess]] = []

    def decode(is_wanted: Callable[[], bool]) -> list[Guess]:
        if not done:
            guesses = decoding(is_wanted)
            if not is_wanted():
                return []
            done.append(guesses)
        return done[0]

    return decode


def in_turn(phrases: Sequence[Decoding]) -> Decoding:
    return lambda is_wanted: joined(phrase(is_wanted) for phrase in phrases)


def joined(phrases: Iterable[Sequence[Guess]]) -> list[Guess]:
    """The likeliest ways to read them one after another. One with no guesses held no words."""
    whole: list[Guess] = []
    for guesses in filter(None, phrases):
        longer = (
            Guess(
                f"{before.text} {guess.text}".strip(),
                before.confidence * guess.confidence,
                min(before.weakest_word, guess.weakest_word),
            )
            for before in whole or [Guess("", 1.0)]
            for guess in guesses
        )
        whole = sorted(longer, key=lambda guess: -guess.confidence)[:_KEPT]
    return whole
