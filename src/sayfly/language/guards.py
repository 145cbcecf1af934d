"""Checks by rule on what the encoder chose. Each can only take motion away."""

from itertools import pairwise

from sayfly.errors import excerpt
from sayfly.language.doubt import UNSURE, question, refusal
from sayfly.language.order import Order
from sayfly.language.reading.lexicon import (
    COMPASS_POINTS,
    DIRECTIONS,
    PUNCTUATION,
    pattern,
    wordings,
    words,
)
from sayfly.language.reading.spelling import may_be_a_number
from sayfly.language.reading.tokens import words_of
from sayfly.language.trained import MOVES, OPPOSITES, TURNS
from sayfly.plan import Plan

_SIDES = {"turn_left": "left", "turn_right": "right"}
_SOUND_ALIKES, _UNREAD = wordings("sound_alikes"), pattern("unread")
_NAMED_ONLY = ("left", "right", *COMPASS_POINTS)
"""No wording implies one of these without naming it, or its opposite in a complaint."""


def check_nothing_odd(order: Order) -> None:
    said = {t: order.context.text[t.start : t.end].split() for t in order.part.having("odd")}
    odd = [t for t in said if not (t.quantity and words("paces").intersection(said[t]))]
    if not words("only_glue").issuperset(words_of(odd)):
        lacks_a_number = any(t.quantity and t.quantity.doubtful for t in order.part.tokens)
        if lacks_a_number or any(map(may_be_a_number, words_of(odd))):
            end = max(token.end for token in order.part.tokens if token.quantity or token in odd)
            raise question("unclear_number", "no_amount", (odd[0].start, end))
        text = order.context.text[odd[0].start : odd[-1].end]
        raise refusal("unsupported", "odd", words=excerpt(text))


def check(plan: Plan, order: Order) -> None:
    """Raises DoubtError, or leaves a doubt with the order, if a word is not accounted for."""
    part = order.part
    is_joined = any(a in DIRECTIONS and b in ("and", "then") for a, b in pairwise(part.words))
    hides_a_move = is_joined and order.label in ("mark", "photo")
    if hides_a_move or _UNREAD.search(" ".join(part.words)):
        order.doubt(UNSURE)
    if not any(step.moves for step in plan):
        return
    if part.has("conditions"):
        raise refusal("condition", "condition")
    places = order.named("p", "via")
    if places and not any(step.place or step.steps or step.get("subject") for step in plan):
        raise refusal("landmark", "odd", words=excerpt(places[0]))
    amounts = [token for token in part.having("") if token.quantity]
    if any("or" in (part.beside(token, -1), part.beside(token, 1)) for token in amounts):
        raise refusal("contradiction", "one_of_them")
    is_a_joke = not words("retractions").isdisjoint(words_of(order.context.tokens))
    if is_a_joke or (order.label == "resume" and part.having("no")):
        raise refusal("negated", "negated")
    omits_a_landing = "land" in part.words and order.label in ("goto", "goto_point", "goto_geo")
    if omits_a_landing or _is_unread(order):
        order.doubt(UNSURE)
    if plan[-1].action in (*MOVES, *TURNS):
        _check_direction(_SIDES.get(plan[-1].action, plan[-1].action), order)


def _is_unread(order: Order) -> bool:
    """Of a correction that the reader has not marked, or has left with nothing in its place."""
    part = order.part
    if taken := part.having("no"):
        is_last = all(t.text in PUNCTUATION for t in part.tokens if t.start > taken[-1].start)
        return is_last and all(token.quantity for token in taken)
    said = part.words if order.context.earlier else part.words[2:]
    said = said[:-1] if said[-1:] == ["instead"] and not order.context.earlier else said
    return part.has("cancelling") or not words("corrections").isdisjoint(said)


def _check_direction(way: str, order: Order) -> None:
    part = order.part
    heard = (_SOUND_ALIKES.get(word, word) for word in part.words if word != "straight")
    said = {_SIDES.get(DIRECTIONS[word], DIRECTIONS[word]) for word in heard if word in DIRECTIONS}
    if earlier := not said and order.context.earlier:  # "Left 2 m, and then 3 more."
        said = {_SIDES.get(earlier[-1].action, earlier[-1].action)} & {way}
    has_a_clock = any("clock" in word and word not in DIRECTIONS for word in part.words)
    if part.has("complaints") or part.words[:2] == ["not", "so"] or has_a_clock:
        return
    is_guessed = way in _NAMED_ONLY and way not in said
    # "Right" and "back" have other senses, as in "right now" and "back up".
    is_opposed = OPPOSITES[way] in said and (way not in said or way not in ("left", "forward"))
    is_left_over = ("left" in said and way != "left") or _joins_two_directions(part.words)
    if is_guessed or is_opposed or is_left_over:
        order.doubt(UNSURE)


def _joins_two_directions(said: list[str]) -> bool:
    """As "up and to the right" does, and "go ahead and turn right" does not."""
    ways = [DIRECTIONS.get(word, word) for word in said if word not in ("to", "the", "your")]
    return any(
        link == "and" and one != other and {one, other} <= set(MOVES)
        for one, link, other in zip(ways, ways[1:], ways[2:], strict=False)
    )
