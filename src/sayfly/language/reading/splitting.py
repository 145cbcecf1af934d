"""Cut a sentence wherever a new order may begin. The encoder may later join the pieces again."""

from collections.abc import Iterator
from dataclasses import replace

from sayfly.language.reading.clause import Clause, Link
from sayfly.language.reading.connectives import at_connectives
from sayfly.language.reading.lexicon import (
    COMPASS_POINTS,
    DIRECTIONS,
    HEDGES,
    SIDES,
    TURN_VERBS,
    VERBS,
    plain_verb,
)
from sayfly.language.reading.tidying import without_courtesies
from sayfly.language.reading.tokens import Tokens, word_at, word_set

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


def split_clauses(tokens: Tokens) -> list[Clause]:
    pieces = [piece for clause in at_connectives(tokens) for piece in _at_new_orders(clause)]
    # "Right, take off" opens with no direction.
    if len(pieces) > 1 and pieces[0].words == ["right"] and pieces[1].link in ("pause", "verb"):
        is_an_order = pieces[1].words[0] in VERBS and not pieces[1].is_fragment
        return pieces[1:] if is_an_order else pieces
    return pieces or [Clause(tuple(tokens))]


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
