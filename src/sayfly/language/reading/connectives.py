"""Cut a sentence at the words that join its orders."""

from collections.abc import Iterator
from typing import cast

from sayfly.language.reading.clause import Clause, Link
from sayfly.language.reading.lexicon import MOVE_VERBS, NARRATIVE
from sayfly.language.reading.tidying import without_courtesies
from sayfly.language.reading.tokens import Token, Tokens, Wordings, word_at, word_set, words_of

_LINKS: dict[Link, tuple[str, ...]] = {
    "pause": (",|but",),
    "and": ("and",),
    "then": (
        "then|;|after that|after this|after which|afterwards|afterward|followed by|finally|lastly",
        "next ,|and next|following that|from there|finish with|finish by|end with|end "
        "by|and after ,|and later",
        "when you are done|when done|when that is done|when you have finished|when finished",
        "when you are finished|when you have done that|when you get there|when you are there",
        "once that is done|once you are done|once done|once you have done that|once there",
        "once you are there|once you are up|once you are airborne|once airborne|last of "
        "all|as soon as that is done",
    ),
    "before": ("before|prior to",),
    "after": ("after|once you have|when you have",),
    "first": (
        "before that|before any of that|before all that|before this|but first|before you "
        "do that|before doing that|beforehand",
    ),
    "correction": (
        "no|nope|nah|no wait|wait no|wait , no|no , wait|sorry|pardon|excuse me|oops|whoops|my bad",
        "i mean|i meant|i meant to say|i wanted to say|actually|correction|rather|or rather",
        "make that|make it|better make it|change that to|or better|just "
        "kidding|jk|typo|changed my mind|i changed my mind|or better yet|call it|or "
        "actually|or , actually",
        "scratch that|strike that|belay that|on second thought|on second thoughts",
    ),
    "cancel": (
        "never mind|disregard|cancel|forget it|forget that|forget all that|ignore that|abort",
    ),
}
"""Where several stand together, the one that is latest here counts."""

_CONNECTIVES = Wordings({"|".join(runs): link for link, runs in _LINKS.items()})
_APOLOGIES = word_set("sorry my bad oops ,")
_NOT_A_CORRECTION = word_set(
    "more need further farther longer photos pictures matter one way less than"
)


def at_connectives(tokens: Tokens) -> Iterator[Clause]:
    words, index, start = words_of(tokens), 0, 0
    links: list[Link] = []
    connective: tuple[Token, ...] = ()
    clauses: list[Clause] = []
    while index <= len(words):
        found = _CONNECTIVES.at(words, index)
        if found and not _is_connective(tokens, start, index, *found, seen=bool(clauses)):
            index = found[0]
        elif found or index == len(words):
            if body := without_courtesies(tokens[start:index]):
                link = max(links, key=list(_LINKS).index) if links else "pause"
                clauses.append(Clause(tuple(body), link, connective=connective))
                links, connective = [], ()
            if not found:
                break
            links.append(cast(Link, found[1]))
            connective += tuple(tokens[index : found[0]])
            start = index = found[0]
        else:
            index += 1
    yield from clauses
    if not clauses:
        return
    apologises = clauses[-1].link == "correction" and _APOLOGIES.issuperset(words_of(connective))
    if {"cancel", "correction"}.intersection(links) and not apologises:
        yield Clause(connective, "cancel")
    elif "first" in links:
        yield Clause((connective[0].saying("first"),), "pause")


def _is_connective(tokens: Tokens, start: int, index: int, end: int, link: str, seen: bool) -> bool:
    words = words_of(tokens)
    following = word_at(words, end)
    if link in ("before", "after"):
        is_both = words[index : index + 3] == ["before", "and", "after"] or words[
            max(0, index - 2) : index
        ] == ["before", "and"]
        return bool(following) and word_at(words, index - 1) != "as" and not is_both
    if link not in ("correction", "cancel"):
        return not (words[index] == "and" and "between" in words[start:index])
    if words[index:end] == ["no"] and (
        following in _NOT_A_CORRECTION
        or following.endswith("ing")
        or "than" in words[end : end + 2]
    ):
        return False
    if link == "correction" and following == "than":
        return False
    so_far = Clause(tuple(tokens[:index]))
    if not seen and not without_courtesies(tokens[start:index]):
        # "No, go left" and "sorry, left" open with nothing to correct. "No left turn" forbids.
        goes_on = following == "," or following in MOVE_VERBS or words[index] not in ("no", "make")
        return link == "correction" and goes_on and end < len(words) and words[index] != "belay"
    holds_an_order = so_far.names_an_action or so_far.has_verb or bool(so_far.amounts)
    return holds_an_order and not so_far.has(NARRATIVE) and word_at(words, index - 1) != "not"
