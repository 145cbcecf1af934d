"""The words whose meaning no user may change: "stop", "land", "home" and the handovers."""

from collections.abc import Sequence

from sayfly.errors import excerpt
from sayfly.language.reading.lexicon import pattern, wordings, words
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reflex import STOP_WORDS, demands_stop

_WORDS, _PHRASES = wordings("reserved_words"), wordings("reserved_phrases")
_PADDING, _WITH_A_WORD = words("reserved_padding"), words("with_a_reserved_word")
_HANDOVER = pattern("handover")
_MEANINGS = {"land": "land", "return_home": "fly home"}


def clash(phrase: str, actions: Sequence[str]) -> str:
    """Why `phrase` may not stand for these actions. Empty if it may."""
    if demands_stop(phrase) or has_a_stop_word(phrase):
        return "" if [*actions] == ["stop"] else _must_mean(phrase, "hover")
    if _HANDOVER.fullmatch(" ".join(read_phrase_key(phrase))):
        return f"I need {excerpt(phrase)} for handing over control."
    return landing_clash(phrase, actions)


def has_a_stop_word(phrase: str) -> bool:
    return not STOP_WORDS.isdisjoint(read_phrase_key(phrase))


def landing_clash(phrase: str, actions: Sequence[str]) -> str:
    """The same for "land" and "home" alone. An example phrase may hold a stop word."""
    own = _plain_meaning([word for word in read_phrase_key(phrase) if word not in _PADDING])
    if own in ([], [*actions]):
        return ""
    return _must_mean(phrase, " and ".join(map(_MEANINGS.__getitem__, own)))


def _plain_meaning(said: Sequence[str]) -> list[str]:
    if action := _PHRASES.get(" ".join(said)):
        return [action]
    telling = [word for word in said if word not in _WITH_A_WORD]
    if not all(word in _WORDS for word in telling):
        return []
    return list(dict.fromkeys(_WORDS[word] for word in telling))


def _must_mean(phrase: str, meaning: str) -> str:
    return f"{excerpt(phrase)} must always mean that I {meaning}."
