"""Fold each number and its unit into one token, whose text hides the value from the encoder."""

import math

from sayfly.language.reading import lexicon
from sayfly.language.reading.numbers import Number, is_number, read_fraction, read_number
from sayfly.language.reading.tokens import Quantity, Token, Tokens, word_at, words_of
from sayfly.language.reading.units import FOOT, INCH, METRE, REVOLUTION, UNITS, Unit, read_unit
from sayfly.plan import Extent

Reading = tuple[Quantity, int]

_STAND_INS = lexicon.wordings("stand_ins")
_ADDED, _WHOLE, _PACES, _VAGUE = map(lexicon.words, ("added", "whole", "paces", "vague"))
_TURN_NOUNS, _LAPS, _SINGLES = map(lexicon.words, ("turn_nouns", "lap_nouns", "singles"))
_NTH, _ORDERED, _NEED_A_NUMBER = map(lexicon.words, ("ordinals", "ordered", "need_a_number"))
_ENDS = lexicon.PUNCTUATION | {"", "then", "and"}
_USUAL_ANGLES = (45, 90, 135, 270, 360)
_OF_A = (["of", "a"], ["of", "an"])
_COUNTS = {"twice": 2, "thrice": 3}
_OPENING = _SINGLES.union(_COUNTS, _WHOLE, _VAGUE, _NEED_A_NUMBER, "x right a an another".split())
"""The words with which an amount that has no number may begin."""


def fold_quantities(tokens: Tokens) -> list[Token]:
    words, index = _with_nouns_first(_with_by(words_of(tokens))), 0
    result: list[Token] = []
    while index < len(words):
        reading = _counted(words, index) or (words[index] in _OPENING and _uncounted(words, index))
        if not reading:
            result.append(tokens[index].saying(words[index]))
            index += 1
            continue
        quantity, end = reading
        if quantity.value is not None and not math.isfinite(quantity.value):
            quantity = Quantity(quantity.kind, None, doubtful=True)
        text = _stand_in(quantity, words[index:end])
        result.append(Token(text, tokens[index].start, tokens[end - 1].end, quantity))
        if quantity.value is not None and _ADDED.intersection(words[index:end]):
            result.append(tokens[end - 1].saying("more"))
        index = end
    return result


def _with_by(words: list[str]) -> list[str]:
    """For the "x" of "4 x 2 m", which is no count and no axis."""
    if "x" not in words:
        return words
    is_a_size = [
        word == "x" and "y" not in words and is_number(word_at(words, i + 1))
        and (is_number(word_at(words, i - 1)) or (i > 0 and word_at(words, i + 2) in UNITS))
        and word_at(words, i - 1) not in ("to", "at")
        for i, word in enumerate(words)
    ]  # fmt: skip
    return ["by" if by else word for word, by in zip(words, is_a_size, strict=True)]


def _with_nouns_first(words: list[str]) -> list[str]:
    """So that nothing parts the number and the noun of "two clockwise laps"."""
    for i in range(1, len(words) - 1):
        is_between = words[i].endswith("clockwise") and words[i + 1] in _TURN_NOUNS | _LAPS
        if is_between and (words[i - 1] in _WHOLE or is_number(words[i - 1])):
            words[i], words[i + 1] = words[i + 1], words[i]
    return words


def _stand_in(quantity: Quantity, said: list[str]) -> str:
    """The same for every value, except where the value or the noun decides the action."""
    value, kind = quantity.value, quantity.kind
    if value is None:
        return " ".join(said)
    if kind == "clock":
        return f"{3 if value < 6 else 9 if 6 < value < 12 else int(value)} o'clock"
    if said[-1] in _TURN_NOUNS or said[-1] in ("lap", "laps", "circuits"):
        return f"{'half' if value == 180 else 'full'} {said[-1]}"
    if kind in ("bare", "angle") and value == 180:
        return "180" if kind == "bare" else "180 degrees"
    if kind == "bare" and (said in (["one"], ["half"]) or value in _USUAL_ANGLES):
        return "90" if value in _USUAL_ANGLES else said[0]
    return _STAND_INS[kind]


def _counted(words: list[str], start: int) -> Reading | None:
    number = read_number(words, start)
    if number is None or (words[number.end - 1] in _NTH and word_at(words, number.end) in _ORDERED):
        return None
    at = number.end + 2 * (number.value < 1 and words[number.end : number.end + 2] in _OF_A)
    at += word_at(words, at) in _ADDED or word_at(words, at) in _WHOLE
    noun = word_at(words, at)
    if noun in _PACES:
        return Quantity("distance", None, extent="large" if number.value >= 3 else None), at + 1
    found = None if noun == "x" and read_number(words, at + 1) else read_unit(words, at)
    if noun in _TURN_NOUNS and _counts_whole_turns(words, number, at):
        found = REVOLUTION, at + 1
    elif noun == "in" and word_at(words, at + 1) in _ENDS:
        found = INCH, at + 1
    if found is None:
        if words[start:at] == ["one", "more"] and noun == "time":
            return None
        return Quantity("bare", number.value, doubtful=_is_torn(words, start, number)), number.end
    unit, end = found
    extra, end = _smaller_part(words, end, unit)
    doubtful = _is_torn(words, start, number, unit)
    value = number.value * unit.size + extra
    return Quantity(unit.kind, value, unit.size, unit.imperial, doubtful=doubtful), end


def _counts_whole_turns(words: list[str], number: Number, at: int) -> bool:
    """Not in "two turns to the left" or "a ninety turn"."""
    return number.value <= 10 and (
        number.style == "fraction" or words[at - 1] in _WHOLE or words[at].startswith("rotation")
    )


def _is_torn(words: list[str], start: int, number: Number, unit: Unit | None = None) -> bool:
    """Whether radio style may instead be a stammer, a range, or "to" or a count before a number."""
    if number.style == "fraction" and unit is None and number.value < 1:
        return True  # "Half that."
    if number.style == "clipped":
        if number.value > 720 or (number.value > 360 and number.value % 90):
            return True
        if unit and unit.kind == "angle":
            counts_turns = word_at(words, number.end + 1) in _TURN_NOUNS
            return counts_turns and number.value % 45 != 0 and number.value % 30 != 0
        return unit is not None and unit.size > 0.1
    if number.style == "digits" and number.end - start == 2 and 10 < number.value < 100:
        first, second = divmod(int(number.value), 10)
        maybe_to = first == 2 and second and word_at(words, start - 1) not in ("to", "maintain")
        return second - first in (0, 1) or bool(maybe_to and not (unit and unit.kind == "angle"))
    return False


def _smaller_part(words: list[str], start: int, unit: Unit) -> tuple[float, int]:
    """What follows in "a meter and a half", "five feet six inches" and "one meter fifty"."""
    joined = word_at(words, start) == "and"
    part = read_fraction(words, start + 1) if joined else None
    if part and not read_unit(words, part.end) and word_at(words, part.end) not in _TURN_NOUNS:
        return part.value * unit.size, part.end
    number = read_number(words, start + joined)
    if number is None or unit.kind not in ("distance", "duration"):
        return 0, start
    found = (INCH, number.end + 1) if word_at(words, number.end) == "in" else None
    found = read_unit(words, number.end) or (found if unit.size == FOOT else None)
    if found:
        smaller, end = found
        fits = (smaller.kind, smaller.imperial) == (unit.kind, unit.imperial)
        amount = number.value * smaller.size
        if fits and smaller.size < unit.size and amount < unit.size:
            return amount, end
    elif not joined and word_at(words, number.end) in _ENDS | {"to"}:
        size = {FOOT: INCH.size, 60: 1}.get(unit.size, 0.01 if unit == METRE else 0)
        if 0 < number.value * size < unit.size and (unit != METRE or number.value >= 10):
            return number.value * size, number.end
    return 0, start


def _uncounted(words: list[str], start: int) -> Reading | None:
    word, following = words[start], word_at(words, start + 1)
    if word in _COUNTS and following not in ("as", "that", "the"):
        return Quantity("times", _COUNTS[word]), start + 1
    is_an_axis = word_at(words, start - 1) in ("to", "at") or not {"y", "z"}.isdisjoint(words)
    if word == "x" and following.isdecimal() and not is_an_axis:
        return Quantity("times", float(following)), start + 2
    if word in _WHOLE and following in _TURN_NOUNS:
        return Quantity("angle", 360.0, 360), start + 2
    if (word, following) == ("right", "angle"):
        return Quantity("angle", 90.0), start + 2
    at = start + 1 + (following in _ADDED or following in _WHOLE)
    found = read_unit(words, at) if len(word_at(words, at)) > 3 else None
    if word_at(words, start - 1) in ("every", "each", "per") and word in _SINGLES:
        return Quantity(UNITS[word].kind, UNITS[word].size, UNITS[word].size), start + 1
    is_an_ordinal = following == "second" and word_at(words, start + 2) in _ORDERED
    if found and not is_an_ordinal and (word in _VAGUE or word in ("a", "an", "another")):
        unit, end = found
        if word in _VAGUE:
            return Quantity(unit.kind, None, extent=_few(unit), doubtful=unit.kind == "times"), end
        if not words[at].endswith(("s", "feet")):
            extra, end = _smaller_part(words, end, unit)
            is_a_part = word_at(words, start - 1) == "of" and words[start - 2].endswith(
                ("th", "ths")
            )
            return Quantity(
                unit.kind, unit.size + extra, unit.size, unit.imperial, doubtful=is_a_part
            ), end
    if word in _NEED_A_NUMBER:
        unit, end = read_unit(words, start) or (UNITS[word], start + 1)
        return Quantity(unit.kind, None, unit.size, unit.imperial, doubtful=True), end
    return None


def _few(unit: Unit) -> Extent | None:
    if unit.kind == "distance" and unit.size > 0.5:
        return "large"
    return "small" if unit.kind == "angle" or unit.size < 0.1 else None
