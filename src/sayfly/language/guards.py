"""Checks by rule on what the encoder chose. Each can only take motion away."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from sayfly.language.doubt import question, refusal
from sayfly.language.labels import ORDERS, UNSUPPORTED
from sayfly.language.phrases import Phrase
from sayfly.language.places import common_things
from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import (
    COMPASS_POINTS,
    DIRECTIONS,
    FLIGHT_WORDS,
    NEGATORS,
    SIDES,
)
from sayfly.language.reading.numbers import is_number
from sayfly.language.reading.tokens import word_at, word_set
from sayfly.plan import COMPASS_MOVES, MOVES, OPPOSITES, SPEED_CHANGES, TURNS, Step

_CONDITIONS = word_set(
    "if unless until till when whenever while whilst once provided providing depending every each "
    "otherwise else either except percent per later tomorrow simultaneously diagonally diagonal "
    "before after double triple twice assuming suppose supposing upon preceded preceding "
    "respectively meanwhile earlier"
)
_NOT_CONDITIONS = {
    ("at", "once"),
    ("once", "more"),
    ("once", "again"),
    ("a", "while"),
    ("if", "only"),
}
_PREPOSITIONS = word_set(
    "to toward towards at over under underneath through past behind beside near into onto on "
    "around along from of by above below between across inside outside against in beyond"
)
_DETERMINERS = word_set("the that this those these my a an our his her their")
_PEOPLE = word_set("me us him them there")
_COMPLAINTS = word_set(
    "than off overshot overdid over drifted drifting strayed wandered keep gone are"
)
_EXCESSES = {"high": "up", "low": "down", "fast": "faster", "quick": "faster", "slow": "slower"}
_OPENINGS = {
    "take a photo ": "photo",
    "take a picture ": "photo",
    "land ": "land",
    "touch down ": "land",
    "take off ": "takeoff",
    "lift off ": "takeoff",
}
_HERE = word_set(
    "here ground floor earth terra deck surface spot place position location current present "
    "point once ease time hurry own convenience discretion solid dirt air wheels skids legs"
)
"""After a preposition, only these leave a landing where the drone is."""
_LEAD_TO_A_SPOT = word_set("on onto at in inside by beside near next behind over atop upon")
_PARTICLES = word_set(", for and to down now on in")
"""As in "come in for a landing"."""
_NO_LANDMARKS = _HERE | word_set("sky ceiling camera lens nose tail eyes clock compass")
_SURELY_TURNS = word_set("turn rotate spin pivot yaw")
_ALSO_FITS = {
    "takeoff": {"up"},
    "land": {"down", "backward"},
    "return_home": {"backward"},
    "altitude": {"up", "down", "backward"},
    "turn_around": {"backward", "left", "right"},
    "face": {"left", "right", "forward", *COMPASS_POINTS},
    "wait": {"up", "down"},
    "photo": {"forward", "backward", "down"},
    **{action: {"up", "down", "forward", "backward"} for action in SPEED_CHANGES},
}


class Guards:
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._known = set(FLIGHT_WORDS)
        self._objects: dict[str, set[str]] = {}
        for phrase in (phrase for phrase in phrases if phrase.label in ORDERS):
            words = phrase.masked.split()
            self._known.update(words)
            self._objects.setdefault(_family(phrase.label), set()).update(_objects_in(words))
        for family in (
            "vertical",
            "level",
            "turn",
        ):  # "Up to the roof" is an idiom until there is one.
            self._objects.get(family, set()).difference_update(common_things() - _NO_LANDMARKS)
        beyond_us = {word for p in phrases if p.label == UNSUPPORTED for word in p.masked.split()}
        self._foreign = beyond_us - self._known - NEGATORS
        """Words such as "barrel", which only orders that cannot be flown have used."""

    def check(self, step: Step, clause: Clause, directions: bool = True) -> None:
        """Raises DoubtError if the clause holds a word that the step does not account for."""
        if step.action in ("stop", "status"):
            return
        check_conditions(clause)
        if directions:
            _check_directions(step, clause)
        self._check_numbers(clause)
        if step.action == "land":
            _check_lands_here(clause)
        if _says_otherwise(step, clause) or not self._foreign.isdisjoint(clause.words):
            raise question("unsure", "", proposal=step)
        for thing in _objects_in(clause.words):
            if step.action != "photo" and thing not in self._objects.get(_family(step.action), ()):
                raise question("landmark", f"I cannot see or steer by '{thing}'.", proposal=step)

    def _check_numbers(self, clause: Clause) -> None:
        """A strange word beside a number may be a misheard part of it, or an unknown unit."""
        for amount in clause.amounts:
            index = clause.tokens.index(amount)
            beside = [index - 1, *([index + 1] if amount in clause.of_kind("bare") else [])]
            for i in beside:
                word = word_at(clause.words, i)
                if word and word not in self._known and not clause.tokens[i].quantity:
                    span = (
                        min(amount.start, clause.tokens[i].start),
                        max(amount.end, clause.tokens[i].end),
                    )
                    raise question("unclear_number", "I did not catch the amount. How much?", span)


def allowed_when_negated(step: Step, clause: Clause) -> bool:
    """ "Don't move" and "not so fast" are orders. "Don't stop" and "don't slow down" are not."""
    if step.action in ("stop", "wait"):
        after = [
            w
            for i, w in enumerate(clause.words)
            if NEGATORS.intersection(clause.words[max(0, i - 4) : i])
        ]
        return not word_set("stop stopping halt wait waiting hover hovering pause").intersection(
            after
        )
    if step.action == "slower":
        return clause.has(word_set("so too that")) and "slow" not in clause.masked
    if clause.words[:2] in (["not", "so"], ["not", "that"]) and step.action in ("up", "down"):
        return OPPOSITES[step.action] in map(_EXCESSES.get, clause.words)
    return step.action == "status" and clause.words[0] == "i"


def _says_otherwise(step: Step, clause: Clause) -> bool:
    """Whether the clause opens with another action, or only tells the drone where it is."""
    opening = next(
        (action for start, action in _OPENINGS.items() if f"{clause.masked} ".startswith(start)),
        step.action,
    )
    return (
        opening != step.action
        or (clause.masked.startswith("you are at ") and step.action == "altitude")
        or "in between" in clause.masked
    )


def check_conditions(clause: Clause) -> None:
    words = clause.words
    for i, word in enumerate(words):
        pairs = {(word_at(words, i - 1), word), (word, word_at(words, i + 1))}
        is_a_count = word == "once" and i == len(words) - 1
        if (
            word in _CONDITIONS
            and not clause.tokens[i].quantity
            and pairs.isdisjoint(_NOT_CONDITIONS)
            and not is_a_count
        ):
            raise refusal(
                "condition", f"I cannot act on '{word}'. Give plain steps, one after another."
            )
        if (word, word_at(words, i + 1)) in {
            ("soon", "as"),
            ("long", "as"),
            ("in", "case"),
            ("the", "moment"),
            ("the", "event"),
            ("the", "instant"),
        } or (i == 0 and word == "should" and word_at(words, 1) != "we"):
            raise refusal(
                "condition", "I cannot act on a condition. Give the order when it is due."
            )
        if word == "or" and 0 < i < len(words) - 1:
            raise refusal("contradiction", "I cannot choose for you. Say one of them.")


def _check_lands_here(clause: Clause) -> None:
    """It is a refusal, since a yes to "did you mean land?" would land in the wrong place."""
    if clause.has(word_set("here below")) or "where you are" in clause.masked:
        return
    words = [word for word in clause.words if word not in (*_DETERMINERS, "your", "its")]
    for word, following in pairwise(words):
        if word in _LEAD_TO_A_SPOT and following not in _HERE | _PARTICLES:
            raise refusal("landmark", "I land only where I am. Say 'go to' the place, then 'land'.")


def _check_directions(step: Step, clause: Clause) -> None:
    action = step.action
    wanted = SIDES.get(action, action)
    named = set(_meant_directions(clause))
    if action in MOVES and clause.words[0] in _SURELY_TURNS:
        raise refusal("contradiction", "A turn is in degrees. To slide, say 'move'.")
    if clause.of_kind("clock") and not named:
        return
    fitting = _ALSO_FITS.get(action, set()) | {wanted}
    opposite = OPPOSITES.get(wanted)
    # "You have drifted left" means right, and only the encoder can tell.
    if clause.has(_COMPLAINTS) and "you" in clause.words and "too" not in clause.words:
        fitting |= {opposite or wanted}
    elif opposite in named:
        raise refusal("contradiction", "I heard opposite directions. Say one.")
    is_guessed = (action in SIDES or action in COMPASS_MOVES) and not named & fitting
    if named - fitting or (is_guessed and not (action in TURNS and "clock" in clause.masked)):
        raise question("unsure", "", proposal=step)


def _meant_directions(clause: Clause) -> Iterator[str]:
    """ "Too far left" means right."""
    excess_at = None
    for i, word in enumerate(clause.words):
        excess_at = i if word == "too" else excess_at
        flips = excess_at is not None and i - excess_at <= 5
        direction = clause.directions.get(i) or (_EXCESSES.get(word) if flips else None)
        if direction:
            direction = SIDES.get(direction, direction)
            yield OPPOSITES[direction] if flips else direction
            excess_at = None


def _objects_in(words: Sequence[str]) -> Iterator[str]:
    """The things that a clause steers by: "door" in "go to the door"."""
    for i, word in enumerate(words[:-1]):
        if word not in _PREPOSITIONS:
            continue
        if words[i + 1] in _PEOPLE:
            yield words[i + 1]
        elif words[i + 1] in _DETERMINERS:
            for thing in words[i + 2 : i + 4]:
                if thing in _PREPOSITIONS or thing in ("and", ",") or is_number(thing.split()[0]):
                    break
                if thing not in FLIGHT_WORDS:
                    yield thing
                if thing not in DIRECTIONS:  # "The left door" goes on.
                    break


def _family(label: str) -> str:
    if label in ("takeoff", "land", "up", "down", "altitude"):
        return "vertical"
    return (
        "level" if label in MOVES else "turn" if label in (*TURNS, "turn_around", "face") else label
    )
