"""Numbers in words, digits, fractions and radio style."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from sayfly.language.reading.tokens import word_at

Words = Sequence[str]

_ONES = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SMALL = {word: value for value, word in enumerate(_ONES)} | {"niner": 9, "fife": 5, "nought": 0}
_ROUND = {word: 20 + 10 * i for i, word in enumerate(_TENS)}
_DIGITS = {
    **{word: value for word, value in _SMALL.items() if value < 10},
    **{str(value): value for value in range(10)},
    "oh": 0,
    "o": 0,
}
_PARTS = {
    "half": 2, "halves": 2,
    **{
        word + plural: size
        for word, size in (
            ("third", 3), ("quarter", 4), ("fourth", 4), ("fifth", 5), ("sixth", 6), ("eighth", 8),
            ("tenth", 10),
        )
        for plural in ("", "s")
    },
}  # fmt: skip
_SCALES = (("million", 10**6), ("thousand", 1000), ("hundred", 100))
_FIGURES = re.compile(r"\d*\.?\d+")

NUMBER_WORDS = frozenset([*_SMALL, *_ROUND, *_PARTS, *dict(_SCALES), "dozen", "couple", "pi"])
_OPENING = NUMBER_WORDS.union(_DIGITS, ["a", "an", "point"])


@dataclass(frozen=True)
class Number:
    """A number that was read from words or digits, with where it ends and how it was said."""

    value: float
    end: int
    """The index of the first word after it."""
    style: Literal["plain", "digits", "clipped", "fraction"] = "plain"
    """`digits` is "one eight zero", and `clipped` is "one eighty"."""


def is_number(word: str) -> bool:
    return word in NUMBER_WORDS or _FIGURES.fullmatch(word) is not None


def in_words(figures: str) -> str:
    """The plainest way to say "180" or "2.5"."""
    whole, point, decimals = figures.partition(".")
    if point or len(whole) > 3:
        digits = [_ONES[int(digit)] for digit in decimals or whole]
        return " ".join([in_words(whole), "point", *digits] if point else digits)
    hundreds, rest = divmod(int(whole), 100)
    said = [_ONES[hundreds], "hundred"] if hundreds else []
    said += [_TENS[rest // 10 - 2]] if rest >= 20 else []
    ones = rest % 10 if rest >= 20 else rest
    return " ".join([*said, _ONES[ones]] if ones or not said else said)


def read_number(words: Words, start: int) -> Number | None:
    first = word_at(words, start)
    if first.isalpha() and first not in _OPENING:  # Most words, so it must be quick.
        return None
    number = read_fraction(words, start) or _whole_and_more(words, start)
    end = (number.end if number else start) + 1
    if word_at(words, end - 1) == "pi":
        parts = _cardinal(words, end + 1) if word_at(words, end) in ("over", "/") else None
        value = math.pi * (number.value if number else 1)
        return (
            Number(value / parts.value, parts.end) if parts and parts.value else Number(value, end)
        )
    if number and word_at(words, number.end) == "dozen":
        return Number(number.value * 12, number.end + 1)
    return number


def read_fraction(words: Words, start: int) -> Number | None:
    """With the words that lead to its unit: "half a", "two thirds of a"."""
    first, second, third = (word_at(words, start + i) for i in range(3))
    count = 1 if first in ("a", "an") else _DIGITS.get(first)
    if first.isdecimal() and second == "/" and third.isdecimal() and float(third):
        value, end = float(first) / float(third), start + 3
    elif first in ("half", "quarter"):
        value, end = 1 / _PARTS[first], start + 1
    elif count and second in _PARTS:
        value, end = count / _PARTS[second], start + 2
    else:
        return None
    end += word_at(words, end) == "of"
    end += word_at(words, end) in ("a", "an")
    return Number(value, end, "fraction")


def _whole_and_more(words: Words, start: int) -> Number | None:
    first, second = word_at(words, start), word_at(words, start + 1)
    if first == "couple" or (first, second) == ("a", "couple"):
        end = start + 1 + (first == "a")
        return Number(2, end + (word_at(words, end) == "of"))
    if first == "dozen" or (first, second) == ("a", "dozen"):
        return Number(1, start + (first == "a"))
    whole = _radio(words, start) or _cardinal(words, start)
    decimals = _decimals(words, whole.end if whole else start)
    is_a_noun = word_at(words, start - 1) in ("a", "the", "this", "that", "each", "launch")
    if decimals and (whole or (first == "point" and not is_a_noun)):
        return Number((whole.value if whole else 0) + decimals.value, decimals.end)
    if whole is None:
        return None
    joined = word_at(words, whole.end) == "and"
    part = read_fraction(words, whole.end + joined)
    if part and part.value < 1 and (joined or word_at(words, whole.end + 1) == "/"):
        return Number(whole.value + part.value, part.end, "fraction")
    return whole


def _cardinal(
    words: Words, start: int, scales: Sequence[tuple[str, int]] = _SCALES
) -> Number | None:
    if not scales:
        return _under_a_hundred(words, start)
    name, size = scales[0]
    count = _cardinal(words, start, scales[1:])
    at = count.end if count else start + (word_at(words, start) == "a")
    if word_at(words, at) != name:
        return count
    total = (count.value if count else 1) * size
    following = at + 1 + (word_at(words, at + 1) == "and")
    rest = None if read_fraction(words, following) else _cardinal(words, following, scales[1:])
    if rest and rest.value < size:
        return Number(total + rest.value, rest.end)
    return Number(total, at + 1)


def _under_a_hundred(words: Words, start: int) -> Number | None:
    word = word_at(words, start)
    if word in _ROUND:
        ones = _SMALL.get(word_at(words, start + 1), 0)
        return (
            Number(_ROUND[word] + ones, start + 2)
            if 0 < ones < 10
            else Number(_ROUND[word], start + 1)
        )
    if word in _SMALL:
        return Number(_SMALL[word], start + 1)
    return Number(float(word), start + 1) if _FIGURES.fullmatch(word) else None


def _radio(words: Words, start: int) -> Number | None:
    digits = _digit_run(words, start)
    if len(digits) > 1:
        return Number(float(digits), start + len(digits), "digits")
    if words[start : start + 2] in (["oh", "point"], ["o", "point"]):
        return Number(0, start + 1)
    if digits and words[start].isalpha() and word_at(words, start + 1).isalpha():
        rest = _under_a_hundred(words, start + 1)
        if rest and rest.value >= 10 and words[start] != "oh":
            return replace(rest, value=100 * int(digits) + rest.value, style="clipped")
    return None


def _decimals(words: Words, start: int) -> Number | None:
    if word_at(words, start) not in ("point", "decimal"):
        return None
    if digits := _digit_run(words, start + 1):
        return Number(float(f".{digits}"), start + 1 + len(digits))
    pair = _under_a_hundred(words, start + 1)
    return Number(pair.value / 100, pair.end) if pair and 10 <= pair.value < 100 else None


def _digit_run(words: Words, start: int) -> str:
    end = start
    while word_at(words, end) in _DIGITS and not read_fraction(words, end):
        if words[end].isdecimal() != words[start].isdecimal():  # "Three 5 m squares."
            break
        end += 1
    return "".join(str(_DIGITS[word]) for word in words[start:end])
