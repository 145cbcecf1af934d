"""Which words name a direction: "right" does in "go right", and not in "right now"."""

from collections.abc import Sequence

from sayfly.language.reading.lexicon import (
    COMPASS_POINTS,
    DIRECTED_VERBS,
    DIRECTIONS,
    TURN_VERBS,
    VERBS,
)
from sayfly.language.reading.tokens import Tokens, word_at, word_set, words_of

_EMPHASISED = word_set(
    "now away there here where back up down on onto around round ahead behind off out into"
)
_TAKE_A_PARTICLE = word_set(
    "speed hurry ease line pick wheels give set hold wrap touch slow calm put settle let step "
    "lined shut power sit"
)
_AGREEING = word_set("is are all was am exactly quite absolutely damn sounds")
_RISE_BACK = word_set("climb rise ascend")
_OBJECTS = word_set("it her him yourself things right")


def find_directions(tokens: Tokens) -> dict[int, str]:
    """By the index of the word."""
    words = words_of(tokens)
    found = {}
    for i, word in enumerate(words):
        direction = DIRECTIONS.get(word) or DIRECTED_VERBS.get(word)
        measured = i > 0 and tokens[i - 1].quantity is not None
        if direction and not _is_idiom(words, i, measured):
            found[i] = direction
    return found


def compass_heading(points: Sequence[str]) -> float | None:
    """Of "north", "north east" or "north north east". None for "north south"."""
    heading = float(COMPASS_POINTS[points[-1]])
    for point in reversed(points[:-1]):
        gap = (COMPASS_POINTS[point] - heading + 180) % 360 - 180
        if abs(gap) > 90:
            return None
        heading = (heading + gap / 2) % 360
    return heading


def _is_idiom(words: Sequence[str], i: int, measured: bool) -> bool:
    word, before, after = words[i], word_at(words, i - 1), word_at(words, i + 1)
    if word == "right":
        in_a_list = before in DIRECTIONS and after not in ("now", "away")
        named = measured or before in ("the", "your") or in_a_list
        if before in TURN_VERBS and after in ("on", "where"):
            return False
        agrees = before in _AGREEING and after != "of" and (i < 2 or words[i - 2] not in VERBS)
        return agrees or (after in _EMPHASISED and not named)
    if word == "reverse":
        return not {"course", "heading", "direction"}.isdisjoint(words[i + 1 : i + 3])
    if word in ("straight", "back", "drop", "advance"):
        rest = [word for word in words[i + 1 : i + 4] if word not in ("to", "the", "your")]
        leads_on = word_at(rest, 0) in DIRECTIONS and (
            word_at(rest, 0) != "up" or word != "back" or before in _RISE_BACK
        )
        return leads_on or after in ("home", "around", "round", "away")
    if word in ("up", "down"):
        verb = word_at(words, i - 2) if before in _OBJECTS else before
        if verb in ("back", "backing", "backed") and word == "up":
            return word_at(words, i - 2) not in _RISE_BACK
        return (verb in _TAKE_A_PARTICLE and verb != "step") or after in (*COMPASS_POINTS, "ahead")
    return False
