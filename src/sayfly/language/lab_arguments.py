"""Read the arguments of a lab's action out of words: numbers, choices and places."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from sayfly.language.reading.lexicon import PUNCTUATION, words
from sayfly.language.reading.sentence import read_phrase, read_phrase_key
from sayfly.language.reading.tokens import Tokens
from sayfly.language.reading.units import UNITS
from sayfly.plan import Step
from sayfly.registry.action import Action
from sayfly.registry.endpoint import REFERENCE, Measure, Option
from sayfly.registry.slots import Slot, Value

_BEFORE_AN_AMOUNT = ("to", "by", "at")
_BEFORE_A_PLACE = ("to", "at", "on", "onto", "of", "toward", "towards")
_BESIDE_A_PLACE = ("at", "over", "above", "near", "beside", "behind")
_AFTER_A_PLACE = (*PUNCTUATION, "and", "then", "while", "after", "before", "until")
_ARTICLES = "(?:(?:the|a|an|your|my|our) )?"


@dataclass(frozen=True)
class Found:
    """A run of tokens, and the step with the arguments that it holds."""

    start: int
    end: int
    phrase: str
    step: Step


@dataclass
class Filling:
    """What a part would give to one action, and its words with each value as an example."""

    step: Step
    words: list[str] = field(default_factory=list)
    has_a_spare: bool = False
    """An amount, a choice or a place that no argument took."""

    @property
    def missing(self) -> list[Slot]:
        return [s for s in self.step.spec.slots if s.required and self.step.get(s.name) is None]


class Template:
    """One phrase of an action that has arguments, found word for word but for its articles."""

    def __init__(self, action: Action, phrase: str) -> None:
        self.action, self.phrase = action, phrase
        pieces = REFERENCE.split(phrase)
        slots = [action.slot(name) for name in pieces[1::2]]
        self._slots = [slot for slot in slots if slot]
        self.words = choice_words(action).union(read_phrase_key(" ".join(pieces[::2])))
        # After a direction, "to" would make a position of what may be a distance.
        links = ("by",) if choice_words(action) else _BEFORE_AN_AMOUNT
        parts = [
            _pattern_of(piece, slot, links)
            for piece, slot in zip(pieces[::2], [*self._slots, None], strict=True)
        ]
        if self._slots and not pieces[-1].strip() and _is_a_place(self._slots[-1]):
            parts.append(f"(?=$|(?:{_either(_AFTER_A_PLACE)}) )")
        self._pattern = re.compile(r"(?<!\S)" + "".join(parts))

    def find(self, tokens: Tokens, text: str) -> Iterator[Found]:
        line = _symbols(tokens)
        for match in self._pattern.finditer(line):
            values = {}
            for slot in self._slots:
                first, last = (line.count(" ", 0, at) for at in match.span(slot.name))
                values[slot.name] = _value(slot, tokens[first:last], text)
            start, end = (line.count(" ", 0, at) for at in match.span())
            if None not in values.values():
                yield Found(start, end, self.phrase, _step(self.action).changed(**values))


@cache
def choice_words(action: Action) -> frozenset[str]:
    options = (option for s in action.slots if isinstance(s, Option) for option in s.options)
    return frozenset(read_phrase_key(" ".join(options)))


def example_of(action: Action, phrase: str) -> str:
    """The phrase with each argument as `filling` writes it."""
    slots = {slot.name: _example(slot) for slot in action.slots}
    return REFERENCE.sub(lambda found: slots.get(found[1], found[0]), phrase)


def filling(action: Action, tokens: Tokens, text: str) -> Filling:
    """Each argument takes the first words that fit it, in whatever order they stand."""
    result, line = Filling(_step(action)), _symbols(tokens)
    said: list[str | None] = [None] * len(tokens)
    for slot in sorted(action.slots, key=_is_a_place):
        for match in re.finditer(_anywhere(slot), line):
            first, last = (line.count(" ", 0, at) for at in match.span(slot.name))
            value = _value(slot, tokens[first:last], text)
            if value is not None and all(word is None for word in said[first:last]):
                result.step = result.step.changed(**{slot.name: value})
                said[first:last] = [_example(slot), *[""] * (last - first - 1)]
                break
    pairs = list(zip(tokens, said, strict=True))
    result.words = [token.text if word is None else word for token, word in pairs if word != ""]
    spare, choices = [token for token, word in pairs if word is None], choice_words(action)
    result.has_a_spare = any(token.quantity or token.text in choices for token in spare) or any(
        first.text in _BESIDE_A_PLACE and second.text == "the" for first, second in pairwise(spare)
    )
    return result


def find_all(templates: Sequence[Template], tokens: Tokens, text: str) -> list[Found]:
    """In the order of the text. Where two overlap, the longer wins."""
    found = [each for template in templates for each in template.find(tokens, text)]
    kept: list[Found] = []
    for each in sorted(found, key=lambda each: each.start - each.end):
        if all(each.end <= other.start or other.end <= each.start for other in kept):
            kept.append(each)
    return sorted(kept, key=lambda each: each.start)


def _step(action: Action) -> Step:
    return Step(action.name, own_action=action)


def _is_a_place(slot: Slot) -> bool:
    return not isinstance(slot, Measure | Option)


def _symbols(tokens: Tokens) -> str:
    """One word for each token, with a space after it."""
    return "".join(
        f"#{t.quantity.kind}:{t.quantity.value} " if t.quantity else f"{t.text.replace(' ', '_')} "
        for t in tokens
    )


def _either(options: Sequence[str]) -> str:
    return "|".join(map(re.escape, sorted(options, key=len, reverse=True)))


def _pattern_of(literal: str, slot: Slot | None, links: Sequence[str]) -> str:
    """Of some words, and of the argument that follows them."""
    said = _symbols(read_phrase(literal)).split()
    said = [word for word in said if word not in words("articles") | PUNCTUATION]
    link = ""
    if isinstance(slot, Measure):  # "To" and "by" may be left out, but never exchanged.
        allowed = [said.pop()] if said and said[-1] in _BEFORE_AN_AMOUNT else links
        link = f"(?:(?:{_either(allowed)}) )?"
    return "".join(f"{_ARTICLES}{re.escape(word)} " for word in said) + link + _group(slot)


def _group(slot: Slot | None) -> str:
    if slot is None:
        return ""
    if isinstance(slot, Option):
        body = _either(list(_spoken(slot)))
    elif isinstance(slot, Measure):
        unit = UNITS.get(slot.unit)
        # As in a flight order, a length or a speed must have its unit.
        kinds = [unit.kind] if unit else []
        kinds += [] if unit and unit.kind in ("distance", "speed") else ["bare"]
        own = f"(?:{re.escape(slot.unit.removesuffix('s'))}s? )?" if slot.unit and not unit else ""
        body = rf"(?:(?:{_either(list(words('minus')))}) )?#(?:{_either(kinds)}):\S+ {own}"
    else:
        body = rf"(?:(?!(?:{_either(_AFTER_A_PLACE)}) )\S+ ){{1,12}}?"
    return f"(?P<{slot.name}>{body})"


def _anywhere(slot: Slot) -> str:
    if not _is_a_place(slot):
        return rf"(?<!\S){_group(slot)}"
    return rf"(?<!\S)(?:{_either(_BEFORE_A_PLACE)}) {_group(slot)}$"


@cache
def _spoken(slot: Option) -> dict[str, str]:
    return {_symbols(read_phrase(option.replace("_", " "))): option for option in slot.options}


def _value(slot: Slot, tokens: Tokens, text: str) -> Value | None:
    """None for an amount that is vague or torn, and for a place that is only "it"."""
    if isinstance(slot, Option):
        return _spoken(slot)[_symbols(tokens)]
    if isinstance(slot, Measure):
        quantity = next(token.quantity for token in tokens if token.quantity)
        if quantity.value is None or quantity.doubtful:
            return None
        size = 1 if quantity.kind == "bare" else UNITS[slot.unit].size
        return round(quantity.value / size * (1 if tokens[0].quantity else -1), 7)
    tokens = tokens[len(tokens) > 1 and tokens[0].text in words("articles") :]
    name = " ".join(text[tokens[0].start : tokens[-1].end].lower().split())
    return None if name in words("pronouns", "articles") else name


def _example(slot: Slot) -> str:
    if isinstance(slot, Option):
        return slot.options[0].replace("_", " ")
    return f"5 {slot.unit}".strip() if isinstance(slot, Measure) else "the shed"
