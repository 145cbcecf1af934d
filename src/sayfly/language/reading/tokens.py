"""Words that remember where in the text they came from."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from sayfly.language.reading.lexicon import wordings
from sayfly.plan import Extent, Plan

Kind = Literal["distance", "duration", "angle", "speed", "clock", "times", "percent", "bare"]


@dataclass(frozen=True)
class Quantity:
    """An amount in a sentence, such as a distance, a duration or an angle."""

    kind: Kind
    """`bare` is a number with no unit."""
    value: float | None
    """In metres, seconds and degrees. None for a vague or a missing amount."""
    scale: float = 1.0
    """The size of the unit that was said."""
    imperial: bool = False
    extent: Extent | None = None
    """Of a vague amount: "a few inches"."""
    doubtful: bool = False
    """It can be read in more ways than one, or a part of it is missing."""


@dataclass(frozen=True, slots=True)
class Token:
    """A word or an amount, with its position in the original text."""

    text: str
    """In lower case. For a quantity, the stand-in that the encoder sees."""
    start: int
    end: int
    quantity: Quantity | None = None
    own: Plan = ()
    """The steps of a user's own phrase, for which `text` stands in."""

    def saying(self, text: str) -> "Token":
        is_the_same = text == self.text and not self.quantity
        return self if is_the_same else Token(text, self.start, self.end, own=self.own)


Tokens = Sequence[Token]

CUT_OFF = "<cut>"
"""Stands for a word that was broken off: "turn twenty fi- thirty degrees"."""

_PATTERN = re.compile(
    r"""
      (?P<stammer>(?<![\w'-])(?P<cut>[^\W\d_]{1,3})(?:-(?P=cut))*-(?=(?P=cut)[^\W\d_]))
    | (?P<cutoff>(?<![\w'-])[^\W\d_]+-(?=\ [^\W\d_]))
    | (?<=\w\ )(?P<correction>\*)(?=\w+\s*$)
    | (?P<number>
        \d{1,3}(?:,\d{3})+(?![\d,])(?:\.\d+)? | \d+\.\d+ | (?<![\w.])\.\d+
        | (?<![,(])\d+,\d+(?![\d,)]*[,)]\d|[\d)]) | \d+
      )
    | (?P<fraction>[\u00bc-\u00be\u2150-\u215e])
    | (?P<word>[^\W\d_]+(?:['\u2019][^\W\d_]+)*)
    | (?<=\d)(?P<feet>['\u2019\u2032])(?![^\W\d_])
    | (?<=\d)(?P<inches>["\u201d\u2033])
    | (?:(?<![\w-])|(?<=\b[xyz]))(?P<minus>[-\u2212])(?=\.?\d)
    | (?<=\d)(?P<range>[-\u2013:])(?=\d)
    | (?P<then>;|-+>|=>|\u2192|\n|(?<=\ )/(?=\ (?!sec|min|hour|hr)[^\W\d]{2})|\),?\ ?\((?=-?\d))
    | (?P<end>[.!]+)
    | (?P<query>\?+)
    | (?P<pause>[,:()\u2013\u2014\u2026]|\ -+\ |--)
    | (?P<symbol>[/&+%\u00b0\u00d7@~])
    | (?P<strange>[^\s\w"'`*\[\]\u2018-\u201f-])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_MARK = re.compile(
    r"(?<!\S)(\(\d\)|(?<![xyz=,] )\d[.)]|step (\d|one|two|three|four|five)[,:.])\s", re.IGNORECASE
)
_FIRST_MARK = re.compile(r"(^|: |\n)(\(1\)|1[.)]|step (1|one)[,:.])\s", re.IGNORECASE)
_MARKS = {"then": ";", "end": ".", "query": "?", "pause": ","}
_MARKS |= {group: group for group in ("feet", "inches", "minus", "correction")}
_SYMBOLS = {
    "&": "and", "+": "plus", "%": "percent", "\u00b0": "degrees", "\u00d7": "x", "@": "at",
    "~": "about",
}  # fmt: skip
_ENDINGS = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'m": "am"}
_CONTRACTIONS = wordings("contractions")


def tokenize(text: str) -> list[Token]:
    if _LIST_MARK.match(text) or _FIRST_MARK.search(text):
        text = _LIST_MARK.sub(lambda mark: (";" if mark.start() else "").ljust(len(mark[0])), text)
    return [
        Token(word, *match.span())
        for match in _PATTERN.finditer(text)
        for word in _words_of(match.lastgroup or "", match.group())
    ]


def words_of(tokens: Tokens) -> list[str]:
    return [token.text for token in tokens]


def word_at(words: Sequence[str], index: int) -> str:
    return words[index] if 0 <= index < len(words) else ""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


class Wordings:
    """Finds or rewrites fixed runs of words."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._runs: dict[str, list[tuple[list[str], str]]] = {}
        runs = [(run.split(), meaning) for run, meaning in table.items()]
        for run, meaning in sorted(runs, key=lambda entry: -len(entry[0])):
            self._runs.setdefault(run[0], []).append((run, meaning))

    def at(self, words: list[str], index: int) -> tuple[int, str] | None:
        """The end and the meaning of the longest run that starts here."""
        for run, meaning in self._runs.get(word_at(words, index), ()):
            if words[index : index + len(run)] == run:
                return index + len(run), meaning
        return None

    def rewrite(self, tokens: Tokens, read_as: Sequence[str] = ()) -> list[Token]:
        words, index = [*read_as] or words_of(tokens), 0
        if self._runs.keys().isdisjoint(words):
            return list(tokens)
        result: list[Token] = []
        while index < len(words):
            if found := self.at(words, index):
                end, meaning = found
                span = tokens[index].start, tokens[end - 1].end
                result += [Token(word, *span) for word in meaning.split()]
                index = end
            else:
                result.append(tokens[index])
                index += 1
        return result


@lru_cache(4096)
def _words_of(group: str, raw: str) -> tuple[str, ...]:
    return tuple(_read_out(group, raw))


def _read_out(group: str, raw: str) -> Iterator[str]:
    text = unicodedata.normalize("NFKC", raw).lower().replace("\u2019", "'")
    if group == "word":
        ending = (
            next((end for end in _ENDINGS if text.endswith(end)), None) if "'" in text else None
        )
        if text in _CONTRACTIONS or not ending:
            yield from _CONTRACTIONS.get(text, text).split()
        else:
            yield from filter(None, (text.removesuffix(ending), _ENDINGS[ending]))
    elif group == "number":
        grouped = re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?", text)
        yield text.replace(",", "" if grouped else ".")
    elif group == "fraction":
        yield from text.replace("\u2044", " / ").split()
    elif group == "cutoff":
        yield CUT_OFF
    elif group != "stammer":
        yield _MARKS.get(group) or _SYMBOLS.get(text, text)
