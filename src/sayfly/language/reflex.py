"""Hear "stop" with no encoder, so that nothing can delay it.

A stop word means "now" wherever it stands, unless the word before it gives it another sense.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from sayfly.language.json_line import first_action
from sayfly.language.reading import lexicon
from sayfly.language.reading.tokens import word_at, word_set

Sense = Literal["opening", "now", "later", "placed", "waived", "mentioned"]
"""
opening: only padding comes before it, so the orders after it may be flown.
now: it calls off whatever was said before it.
later: it is a step of the plan, as in "then stop".
placed: it says where a flight ends, as in "but stop 3 m short".
waived: "don't stop", or "until I say stop".
mentioned: it is a noun or is talked about, as in "the bus stop".
"""

STOP_WORDS = lexicon.words("stop")

_FOREIGN = re.compile(
    "|".join(
        rf"\b{word}\b" if word[0] < "\u0500" else word for word in lexicon.words("foreign_stop")
    )
)
"""Scripts from Arabic on are matched within words, as some have no spaces and some add endings."""
_PAUSES = {"pause", "pause flight", "hold on", "hang on", "pause the mission"}
_WORD = re.compile(r"[a-z]+(?:'[a-z]+)*|\d+|[,.;:!?]")
_DRAWN_OUT = re.compile("(?P<stop>s+t+o+p+)|(?P<whoa>w+(?:h+o+a+h*|o+a+h+))")
_MARKS = word_set(", . ; : ! ?")
_PADDING = _MARKS | lexicon.words("stop_padding")
_OTHER_STOPS = {"hover", "hold", "hold still", "hold position", "cancel", "stay", "wait", "enough"}
_OTHER_STOPS |= _PAUSES | lexicon.words("lone_foreign_stop")
_ALARMS, _CRIES, _NO_NEW_ORDER = map(lexicon.words, ("alarms", "cries", "no_new_order"))
_LINKS, _BEFORE_PLACED = map(lexicon.words, ("before_a_later_stop", "before_a_placed_stop"))
_NEGATIONS, _MENTIONS = map(lexicon.words, ("before_no_stop", "before_a_mentioned_stop"))
_LAST_WORDS, _WAIVERS, _ASKED_ABOUT = map(lexicon.pattern, ("last_words", "waived", "asked_about"))
_PLACED, _TIMED = map(lexicon.pattern, ("placed", "timed"))
_EDGE = 500
"""Of a text that is too long to be an order, only so many characters at each end are read."""


def is_only_stop(text: str) -> bool:
    """Whether the text says stop and nothing else."""
    if len(text) > 2 * _EDGE:
        return False
    words = _words(text)
    if rest := [word for word in words if word not in _PADDING and word not in _ALARMS]:
        return STOP_WORDS.issuperset(rest) or " ".join(dict.fromkeys(rest)) in _OTHER_STOPS
    return not _ALARMS.isdisjoint(words) or words.count("no") > 2


def is_only_a_pause(text: str) -> bool:
    """Such a text is a stop too, but one that may be resumed with no question."""
    words = _words(text[: 2 * _EDGE])
    return " ".join(dict.fromkeys(word for word in words if word not in _PADDING)) in _PAUSES


def demands_stop(text: str) -> bool:
    """Whether to brake at once, whatever the rest turns out to mean. Any length is safe."""
    return is_only_stop(text) or not stop_senses(text).isdisjoint(("opening", "now"))


def stop_senses(text: str) -> set[Sense]:
    """The senses in which the text uses stop words. Empty if it has none."""
    if (action := first_action(text)) is not None:
        # Of typed steps only the first can mean "now". A later stop is a step of the plan.
        return set() if (STOP_WORDS | {"pause"}).isdisjoint(_words(action)) else {"now"}
    words = _words(text if len(text) <= 2 * _EDGE else f"{text[:_EDGE]} {text[-_EDGE:]}")
    senses = {_sense(words, index) for index, word in enumerate(words) if word in STOP_WORDS}
    return senses | {"now"} if _LAST_WORDS.search(" ".join(words)) else senses


def is_set_apart(text: str) -> bool:
    """Whether the stop word that opens the text stands alone, and is not the verb of the rest."""
    words = _words(text)
    index = next(i for i, word in enumerate(words) if word in STOP_WORDS)
    return words[index] == "whoa" or word_at(words, index + 1) in _MARKS | {"and"}


def _sense(words: Sequence[str], index: int) -> Sense:
    before = [word for word in words[:index] if word not in ("please", "just")]
    if all(word in _PADDING or word in STOP_WORDS for word in before):
        return "opening" if _NO_NEW_ORDER.isdisjoint(words[index:]) else "now"
    if words[index] in _CRIES and before[-1] not in _NEGATIONS:
        return "now"
    following = " ".join(words[index + 1 : index + 8])
    if before[-1] in _LINKS | _BEFORE_PLACED and _PLACED.match(following):
        return "placed"
    if before[-1] in _LINKS or (before[-1] == "," and _TIMED.match(following)):
        return "later"
    after = word_at(words, index + 1)
    ends_its_clause = after in ("", "until", "till", *_MARKS) or after.endswith("ing")
    if ends_its_clause and _WAIVERS.search(" ".join([*before[-5:], words[index]])):
        return "waived"
    is_asked_about = _ASKED_ABOUT.match(" ".join([*before, words[index]]))
    return "mentioned" if is_asked_about or before[-1] in _NEGATIONS | _MENTIONS else "now"


@lru_cache(4)  # Several checks read the same text in turn.
def _words(text: str) -> Sequence[str]:
    text = unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'")
    said = _WORD.findall(_FOREIGN.sub(" abort ", text))
    return tuple(str(drawn.lastgroup) if (drawn := _DRAWN_OUT.fullmatch(w)) else w for w in said)
