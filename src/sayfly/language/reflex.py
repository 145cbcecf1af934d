"""Hear "stop" with no encoder, so that nothing can delay it.

A stop word means "now" wherever it stands, unless the word before it gives it another sense.
"""

import re
import unicodedata
from typing import Literal

from sayfly.language.json_line import first_action
from sayfly.language.reading.tokens import word_at, word_set

Sense = Literal["opening", "now", "later", "waived", "mentioned"]
"""
opening: only padding comes before it, so the orders after it may be flown.
now: it calls off whatever was said before it.
later: it is a step of the plan, as in "then stop".
waived: "don't stop", or "until I say stop".
mentioned: it is a noun or is talked about, as in "the bus stop".
"""

STOP_WORDS = word_set("stop halt freeze abort whoa woah brake brakes stahp stp sotp stpo")

_WORD = re.compile(r"[a-z]+(?:'[a-z]+)*|\d+|[,.;:!?]")
_DRAWN_OUT = {"stop": re.compile("s+t+o+p+"), "whoa": re.compile("w+(h+o+a+h*|o+a+h+)")}
_MARKS = word_set(", . ; : ! ?")
_PADDING = _MARKS | word_set(
    "please now right there here it that ok okay robot drone sayfly oh no hey uh um just "
    "immediately everything all moving emergency full i said"
)
_OTHER_STOPS = {"hover", "hold", "hold still", "hold position", "cancel", "stay", "wait", "enough"}
_ALARMS = word_set("emergency mayday")
_LAST_WORDS = re.compile(
    r"[,.;:!?] (oh |no |just )*(enough|that's enough|wait|cancel|emergency|mayday|hold (it|on)"
    r"|(don't|dont|do not) (move|fly|go))( [,.;:!?]| now| please)*$"
)
"""Set apart at the end of a text, these take back all that came before."""
_NO_NEW_ORDER = word_set("you you're youre your i we it's before until till from or else because")
"""After "stop", these lead to a reason or a warning: "stop before you go any higher"."""
_CRIES = word_set("whoa abort stahp")
"""These are never a step of a plan."""
_LINKS = word_set("then and finally afterwards")
_NEGATIONS = word_set("not don't dont never non")
_MENTIONS = word_set(
    "won't can't cannot didn't doesn't to a the bus train pit next last is should will would it "
    "he she they we say said my your ever"
)
_WAIVERS = re.compile(
    r"\b(don't|dont|do not|never|non|(until|till) (i|we) (say|tell you to)) stop$"
)
_EDGE = 400
"""Of a text that is too long to be an order, only so many characters at each end are read."""


def is_only_stop(text: str) -> bool:
    """Whether the text says stop and nothing else."""
    if len(text) > 2 * _EDGE:
        return False
    words = _words(text)
    if rest := [word for word in words if word not in _PADDING | _ALARMS]:
        return STOP_WORDS.issuperset(rest) or " ".join(dict.fromkeys(rest)) in _OTHER_STOPS
    return not _ALARMS.isdisjoint(words) or words.count("no") > 2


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
    return words[index] == "whoa" or word_at(words, index + 1) in _MARKS


def _sense(words: list[str], index: int) -> Sense:
    before = [word for word in words[:index] if word not in ("please", "just")]
    if all(word in _PADDING or word in STOP_WORDS for word in before):
        return "opening" if _NO_NEW_ORDER.isdisjoint(words[index:]) else "now"
    if words[index] in _CRIES and before[-1] not in _NEGATIONS:
        return "now"
    if before[-1] in _LINKS:
        return "later"
    after = word_at(words, index + 1)
    ends_its_clause = after in ("", "until", "till", *_MARKS) or after.endswith("ing")
    if ends_its_clause and _WAIVERS.search(" ".join([*before[-5:], words[index]])):
        return "waived"
    return "mentioned" if before[-1] in _NEGATIONS | _MENTIONS else "now"


def _words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).lower().replace("\u2019", "'")
    return [
        next((plain for plain, drawn in _DRAWN_OUT.items() if drawn.fullmatch(word)), word)
        for word in _WORD.findall(text)
    ]
