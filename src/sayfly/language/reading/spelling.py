"""Mend typing slips and a recogniser's homophones, where only one flight word can be meant."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sayfly.language.reading import lexicon
from sayfly.language.reading.lexicon import DIRECTIONS, PUNCTUATION, VERBS
from sayfly.language.reading.numbers import NUMBER_WORDS, is_number
from sayfly.language.reading.tokens import Token, Tokens, Wordings, word_at, words_of
from sayfly.language.reading.units import UNITS

FLIGHT_WORDS = lexicon.words("nouns", "glue", "small", "slowly").union(
    DIRECTIONS, VERBS, NUMBER_WORDS, UNITS, PUNCTUATION
)

_TARGETS = sorted(
    word for word in FLIGHT_WORDS if len(word) > 1 and word not in ("fife", "nought", "pi")
)
_TENS = sorted(word for word in NUMBER_WORDS if word.endswith(("ty", "dred")))
_SOUND_ALIKES = Wordings(lexicon.wordings("sound_alikes"))
_NUMBER_ALIKES = lexicon.wordings("number_alikes")
_SLIPPED_NEGATIONS = ("nevr", "nver", "neevr", "nott", "donot", "don")
_ALSO_PLAIN = ("for", "to", "too")


def mend(tokens: Tokens, own_words: Collection[str] = ()) -> list[Token]:
    """`own_words` are the user's, and stay as they are."""
    spelt = [
        token.saying(word)
        for token in tokens
        for word in ([token.text] if token.text in own_words else _respelt(token.text))
    ]
    heard = _numbers_heard(_SOUND_ALIKES.rewrite(spelt))
    if heard == spelt:
        return spelt
    words = words_of(heard)
    # Only in a sentence of nothing but flight words is "write" surely "right".
    is_plain = len(words) > 1 and all(word in FLIGHT_WORDS or is_number(word) for word in words)
    is_theirs = set(own_words).intersection(words_of(spelt)) - FLIGHT_WORDS
    return heard if is_plain and not is_theirs and _reads_better(spelt, words) else spelt


def may_be_a_number(word: str) -> bool:
    """As "thirsty" may, where a number follows it."""
    is_strange = len(word) > 4 and word.isalpha() and word not in FLIGHT_WORDS
    return is_strange and bool(process.extractOne(word, _TENS, scorer=OSA.distance, score_cutoff=1))


def _reads_better(spelt: Tokens, heard: list[str]) -> bool:
    """'higher than' is English, and 'write it down' is no order."""
    words = words_of(spelt)
    compares = any(
        word == "than" and word_at(words, i - 1).endswith(("er", "more", "less", "instead"))
        and word_at(words, i - 1) not in UNITS
        for i, word in enumerate(words)
    )  # fmt: skip
    measured = any(word in UNITS for word in heard)
    return not compares and (measured or words[0] not in ("write", "feed", "hire", "waste", "buy"))


def _numbers_heard(tokens: Tokens) -> list[Token]:
    words = words_of(tokens)
    if _NUMBER_ALIKES.keys().isdisjoint(words) and "four" not in words:
        return list(tokens)
    result = []
    for i, token in enumerate(tokens):
        word, before, after = words[i], word_at(words, i - 1), word_at(words, i + 1)
        counts = (after in UNITS and len(after) > 1) or words[i + 1 : i + 4] == ["and", "a", "half"]
        if word in _NUMBER_ALIKES and (counts or (word not in _ALSO_PLAIN and is_number(after))):
            word = _NUMBER_ALIKES[word]
        elif word == "four" and before in ("hover", "wait", "hold", "pause") and is_number(after):
            word = "for" if after not in ("hundred", "zero") else word
        elif word == "too" and is_number(after):
            word = "to"
        result.append(token.saying(word))
    return result


@lru_cache(4096)
def _respelt(word: str) -> Sequence[str]:
    if word in _SLIPPED_NEGATIONS:
        return ["never"]
    if word in FLIGHT_WORDS or not word.isalpha() or not 3 <= len(word) <= 24:
        return [word]
    slips = 2 if len(word) > 7 else 1
    near = process.extract(word, _TARGETS, scorer=OSA.distance, score_cutoff=slips, limit=None)
    halves = [
        [word[:i], word[i:]]
        for i in range(2, len(word) - 1)
        if word[:i] in FLIGHT_WORDS and word[i:] in FLIGHT_WORDS and len(word) > 4
    ]
    if not (near or halves) or word in _english():
        return [word]
    closest = [target for target, distance, _ in near if distance == near[0][1]]
    closest = [target for target in closest if sorted(target) == sorted(word)] or closest
    if not all(target in DIRECTIONS or is_number(target) for target in closest):
        closest = [target for target in closest if target[0] == word[0]] or closest
    if len({_meaning(target) for target in closest}) == 1 and (
        len(word) > 3 or _is_mild(word, closest[0])
    ):
        return closest[:1]
    return halves[0] if len(halves) == 1 else [word]


def _is_mild(word: str, target: str) -> bool:
    """So short a word is too near to others, unless a letter was only dropped, doubled or moved."""
    return (len(target) > len(word) and not is_number(target)) or set(word) == set(target)


def _meaning(word: str) -> object:
    return DIRECTIONS.get(word) or UNITS.get(word) or word.removesuffix("s")


@cache
def _english() -> Collection[str]:
    from spellchecker import SpellChecker  # Slow to load, and only slips need it.

    return SpellChecker().word_frequency.dictionary
