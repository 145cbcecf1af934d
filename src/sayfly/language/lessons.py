"""The sentences that teach, list and forget phrases."""

import re
from dataclasses import dataclass

from sayfly.language.places import opens_a_place_order
from sayfly.language.reading.lexicon import DIRECTIONS, VERBS

_LEAD = r"^\W*(?:(?:please|ok|okay|now|robot|drone|from now on)\W+)*"
_QUOTES = "\"'\u201c\u201d\u2018\u2019"
_TEACH = re.compile(
    _LEAD + r"(?:when|whenever|if|every time|any time) i (?:say|type|shout) (?P<rest>.+)", re.I
)
_DIVIDER = re.compile(
    rf"(?<=\w[{_QUOTES}])[ ,:]+|\s*[,:]\s*|\s+(?=(?:i mean|it means|that means|you should|i "
    r"want you to|then)\s)",
    re.I,
)
_QUOTED = re.compile('["\u201c]([^"\u201c\u201d]+)["\u201d][ ,:]+(.+)')
"""Within its quotation marks, a phrase may hold a comma or a "then"."""
_MEANING = re.compile(r"^(?:i mean|it means|that means|you should|i want you to|then)\W+", re.I)
_FORGET = re.compile(
    _LEAD + r"(?:forget|unlearn) (?:about )?(?:the (?:phrase|word|command) )?(?P<phrase>.+)", re.I
)
_LIST = re.compile(
    _LEAD + r"(?:(?:list|show|tell me|what are)(?: me)?(?: all)?(?: my| the| your)?(?: taught| "
    r"custom| learned)? phrases"
    r"|what (?:phrases )?(?:have|did) (?:i (?:taught|teach) you|you (?:learned|learnt|learn)))\W*$",
    re.I,
)


@dataclass(frozen=True)
class Lesson:
    """A user's request that a new phrase should stand for an order."""

    phrase: str
    meaning: str
    """Empty if the sentence gave none."""


def read_lesson(text: str) -> Lesson | None:
    found = _TEACH.match(text.strip())
    if found is None:
        return None
    rest = found["rest"]
    quoted = _QUOTED.fullmatch(rest)
    parts = list(quoted.groups()) if quoted else _DIVIDER.split(rest, maxsplit=1)
    if len(parts) == 1:
        # Speech has no comma, so the meaning starts at the first flight word after the phrase.
        words = rest.split()
        starts = (
            i
            for i in range(1, len(words))
            if words[i].lower() in (*VERBS, *DIRECTIONS) or opens_a_place_order(" ".join(words[i:]))
        )
        cut = next(starts, len(words))
        parts = [" ".join(words[:cut]), " ".join(words[cut:])]
    return Lesson(parts[0].strip(f" {_QUOTES}"), _MEANING.sub("", parts[1]))


def read_forgetting(text: str) -> str | None:
    found = _FORGET.match(text.strip())
    return found["phrase"].strip(f" .!{_QUOTES}") if found else None


def asks_for_the_list(text: str) -> bool:
    return _LIST.match(text.strip()) is not None
