"""Cut a sentence wherever a new order may begin. The encoder may later join the pieces again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from sayfly.language.reading.clause import SOFT_LINKS, Clause, Link
from sayfly.language.reading.lexicon import (
    COMPASS_POINTS,
    DIRECTIONS,
    HEDGES,
    MOVE_VERBS,
    NARRATIVE,
    SIDES,
    TURN_VERBS,
    VERBS,
    plain_verb,
)
from sayfly.language.reading.tidying import without_courtesies
from sayfly.language.reading.tokens import Token, Tokens, Wordings, word_at, word_set, words_of

_CONNECTIVES = Wordings(
    {
        "then|;|after that|after which|afterwards|afterward|followed by|finally|lastly|next ,"
        "|and next|following that|when you are done|when done|when that is done|once that is done"
        "|once you are done|once done|when you have finished|when you are finished|when finished"
        "|once you have done that|when you have done that|from there|finish with|finish by": "then",
        "and|plus then": "and",
        ",|but": "pause",
        "before|prior to": "before",
        "after|once you have|when you have": "after",
        "before that|but first|before you do that|before doing that|before "
        "this|beforehand": "first",
        "no|nope|sorry|i mean|i meant|actually|correction|make that|or rather|oops|whoops|my bad"
        "|no wait|wait no|wait , no|no , wait|scratch that|strike that|change that to|or better"
        "|on second thought|on second thoughts|better make it|make "
        "it|belay that|rather": "correction",
        "never mind|disregard|cancel|forget it|forget that|ignore that|abort": "cancel",
    }
)
_STRENGTH: tuple[Link, ...] = (
    "pause", "and", "then", "before", "after", "first", "correction", "cancel"
)  # fmt: skip
_BIND_A_VERB = word_set(
    "to a an the your my you i we it not do does will can could would should must of never no "
    "let's is are and or that this quick full half stop keep another at for same cruise cruising "
    "starting"
)
_FORBID = word_set("not never instead rather without")
_START_A_CONTRAST = _FORBID | word_set("do neither no just")
_START_AN_ORDER = word_set("photo picture photograph faster slower heading")
_TAKE_A_PHOTO = word_set("take send snap grab get give")
_ALSO_NOUNS = word_set("turn spin speed step point hover pause wait hold climb drop")
_NOT_A_CORRECTION = word_set(
    "more need further farther longer photos pictures matter one way less than"
)


def split_clauses(tokens: Tokens) -> list[Clause]:
    pieces = [piece for clause in _at_connectives(tokens) for piece in _at_new_orders(clause)]
    return pieces or [Clause(tuple(tokens))]


def attach_fragments(clauses: list[Clause]) -> list[Clause]:
    """Rejoin "to your left, turn ninety degrees" and "at two knots, fly east"."""
    result: list[Clause] = []
    for clause in clauses:
        if result and clause.link in SOFT_LINKS and _belong_together(result[-1], clause):
            result[-1] = result[-1].joined(clause)
        else:
            result.append(clause)
    return result


def _belong_together(first: Clause, second: Clause) -> bool:
    kinds = [{t.quantity.kind for t in clause.amounts if t.quantity} for clause in (first, second)]
    if kinds[0] & kinds[1] or first.negated or second.negated:
        return False
    if any(clause.of_kind("times") and clause.is_fragment for clause in (first, second)):
        return False
    if first.is_fragment:
        if first.has(TURN_VERBS) or kinds[0] & {"angle", "bare"}:
            adds_to_it = second.is_only_a_direction or second.is_fragment or second.turns
            return adds_to_it and not (first.amounts and second.amounts)
        return first.link not in ("after", "before") or not first.amounts
    if not second.is_fragment or second.link == "and":
        return False
    if second.has(TURN_VERBS):
        sided = any(direction in SIDES for direction in first.directions.values())
        return sided and not first.has(MOVE_VERBS) and "distance" not in kinds[0]
    return "bare" not in kinds[1] or not kinds[0]


def _at_connectives(tokens: Tokens) -> Iterator[Clause]:
    words, index, start = words_of(tokens), 0, 0
    links: list[Link] = []
    connective: tuple[Token, ...] = ()
    seen = False
    while index <= len(words):
        found = _CONNECTIVES.at(words, index)
        if found and not _is_connective(tokens, start, index, *found, seen):
            index = found[0]
        elif found or index == len(words):
            if body := without_courtesies(tokens[start:index]):
                link = max(links, key=_STRENGTH.index) if links else "pause"
                yield Clause(tuple(body), link, connective=connective)
                links, connective, seen = [], (), True
            if not found:
                if seen and {"cancel", "correction"}.intersection(links):
                    yield Clause(connective, "cancel")
                return
            links.append(cast(Link, found[1]))
            connective += tuple(tokens[index : found[0]])
            start = index = found[0]
        else:
            index += 1


def _is_connective(tokens: Tokens, start: int, index: int, end: int, link: str, seen: bool) -> bool:
    words = words_of(tokens)
    following = word_at(words, end)
    if link in ("before", "after"):
        return bool(following) and word_at(words, index - 1) != "as"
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


def _at_new_orders(clause: Clause) -> Iterator[Clause]:
    for index in range(1, len(clause.tokens)):
        if found := _boundary(clause, index):
            cut, link = found
            if rest := without_courtesies(clause.tokens[cut:]):
                yield replace(clause, tokens=clause.tokens[:cut])
                yield from _at_new_orders(Clause(tuple(rest), link))
                return
    yield clause


def _boundary(clause: Clause, index: int) -> tuple[int, Link] | None:
    word = clause.words[index]
    starts_order = word in VERBS or word in _START_AN_ORDER
    if not (starts_order or index in clause.directions or word in _START_A_CONTRAST):
        return None
    so_far = Clause(clause.tokens[:index])
    if not _says_something(so_far):
        return None
    if word in _START_A_CONTRAST:
        return (index, "verb") if _starts_a_contrast(clause, so_far, index) else None
    if starts_order:
        return None if _is_a_noun(word, so_far) else (index, "verb")
    return _new_direction(clause, so_far, index)


def _says_something(clause: Clause) -> bool:
    return (
        clause.names_an_action
        or clause.has(TURN_VERBS)
        or any(token.quantity or plain_verb(token.text) != token.text for token in clause.tokens)
    )


def _starts_a_contrast(clause: Clause, so_far: Clause, index: int) -> bool:
    word, after = clause.words[index], word_at(clause.words, index + 1)
    if so_far.words[-1] in _BIND_A_VERB:
        return False
    if word == "just":
        return so_far.has(_FORBID) and after in VERBS
    wanted = {"do": ("not", "a"), "instead": ("of",), "rather": ("than",)}.get(word)
    return wanted is None or after in wanted


def _is_a_noun(word: str, so_far: Clause) -> bool:
    """Or a verb that the word before it governs, as in "want to land"."""
    if so_far.words[-1] in _BIND_A_VERB:
        return True
    if word in ("photo", "picture"):
        return so_far.has(_TAKE_A_PHOTO) and "off" not in so_far.words
    if word == "point" and so_far.words[-1] in ("launch", "start", "home", "off", "takeoff"):
        return True
    if word == "heading":
        return so_far.turns or not so_far.names_an_action
    measured = so_far.tokens[-1].quantity is not None and not so_far.has(_FORBID)
    return measured and word in _ALSO_NOUNS and not (so_far.names_an_action and word != "speed")


def _new_direction(clause: Clause, so_far: Clause, index: int) -> tuple[int, Link] | None:
    direction = clause.directions[index]
    earlier = [d for i, d in clause.directions.items() if i < index]
    if not earlier:
        lands = so_far.has(word_set("land hover wait photo picture off takeoff"))
        is_own = lands and index + 1 < len(clause.tokens) and clause.tokens[index + 1].quantity
        return (index, "direction") if is_own and "back" not in so_far.words else None
    if direction in COMPASS_POINTS and (
        DIRECTIONS.get(clause.words[index - 1]) in COMPASS_POINTS
        or (so_far.turns and earlier[-1] in SIDES and clause.words[index - 1] in ("to", "the"))
    ):
        return None
    amounts = [i for i, token in enumerate(so_far.tokens) if token in so_far.amounts]
    last = max(i for i in clause.directions if i < index)
    if len(amounts) > 1 and amounts[0] < last < amounts[-1]:
        return amounts[-1], "direction"  # "three meters right | two meters up"
    same = SIDES.get(direction, direction) == SIDES.get(earlier[-1], earlier[-1])
    if same and not (amounts and any(token.quantity for token in clause.tokens[index:])):
        return None
    while clause.words[index - 1] in HEDGES or clause.words[index - 1] in ("to", "the", "your"):
        index -= 1
    return index, "direction"
