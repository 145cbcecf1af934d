"""The words whose meaning no user may change: "stop", "land" and "home"."""

from collections.abc import Sequence

from sayfly.errors import excerpt
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reading.tokens import word_set
from sayfly.language.reflex import STOP_WORDS, demands_stop

_WORDS = {
    **dict.fromkeys(word_set("land landing touchdown"), "land"),
    **dict.fromkeys(word_set("home base rtb rth rtl"), "return_home"),
}
_PHRASES = {
    **dict.fromkeys(("touch down", "set down", "put down"), "land"),
    **dict.fromkeys(("return", "return back", "return launch"), "return_home"),
}
_PADDING = word_set(
    "a the to it her you your yourself drone now here there right just immediately straight "
    "safely emergency and then on in for go come fly head get bring make"
)
_WITH_A_WORD = word_set("return back down")
"""They add nothing to "land" or "home", but are orders of their own without them."""
_MEANINGS = {"land": "land", "return_home": "fly home"}


def clash(phrase: str, actions: Sequence[str]) -> str:
    """Why `phrase` may not stand for these actions. Empty if it may."""
    if demands_stop(phrase) or STOP_WORDS.intersection(read_phrase_key(phrase)):
        return "" if [*actions] == ["stop"] else _must_mean(phrase, "hover")
    return landing_clash(phrase, actions)


def landing_clash(phrase: str, actions: Sequence[str]) -> str:
    """The same for "land" and "home" alone. An example phrase may hold a stop word."""
    own = _plain_meaning([word for word in read_phrase_key(phrase) if word not in _PADDING])
    if own in ([], [*actions]):
        return ""
    return _must_mean(phrase, " and ".join(map(_MEANINGS.__getitem__, own)))


def _plain_meaning(words: Sequence[str]) -> list[str]:
    if action := _PHRASES.get(" ".join(words)):
        return [action]
    telling = [word for word in words if word not in _WITH_A_WORD]
    if not all(word in _WORDS for word in telling):
        return []
    return list(dict.fromkeys(_WORDS[word] for word in telling))


def _must_mean(phrase: str, meaning: str) -> str:
    return f"{excerpt(phrase)} must always mean that I {meaning}."
