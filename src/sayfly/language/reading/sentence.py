"""All that is read exactly, before the encoder: words, numbers and units."""

from collections.abc import Collection

from sayfly.language.reading.quantities import fold_quantities
from sayfly.language.reading.spelling import mend
from sayfly.language.reading.tidying import tidy, without_courtesies
from sayfly.language.reading.tokens import Token, tokenize, words_of


def read_words(text: str, own_words: Collection[str] = ()) -> list[Token]:
    tokens = tidy(tokenize(text))
    mended = mend(tokens, own_words)
    return tokens if mended == tokens else tidy(mended)


def read_phrase(text: str) -> list[Token]:
    """An example phrase, as the encoder would be given it if it were said."""
    return fold_quantities(tidy(tokenize(text)))


def read_phrase_key(text: str) -> tuple[str, ...]:
    """The same for every way of writing one phrase."""
    return tuple(words_of(without_courtesies(tidy(tokenize(text)))))
