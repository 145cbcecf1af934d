"""The shape of a phrase that picks out an object: its noun, its marks, and what follows.

An encoder puts "blue box" beside "red box" and "car keys" beside "car". Only the words tell them
apart.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from sayfly.knowledge.words import stem, words_of

_OPENERS = frozenset("a an the my our your his her their that this those these some".split())
_LINKS = frozenset(
    "that which who whose where what with without for to in on at by near next beside behind under"
    " over above from of used made you we i not".split()
)
_BLANKS = frozenset(
    "thing things one object place spot something somewhere anything anywhere nothing nowhere it"
    " there here stuff".split()
)
_DENIALS = frozenset("not no t never except other another but besides".split())
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth".split()
_QUALITIES = {
    "colour": "red orange yellow green blue purple/violet pink brown black white grey/gray"
    " silver gold/golden beige cyan magenta turquoise",
    "size": "big/large/huge/bigger/larger/biggest/largest medium"
    " small/little/tiny/smaller/smallest",
    "height": "tall/taller/tallest short/shorter/shortest",
    "side": "left right front back/rear middle upper/top lower/bottom north/northern"
    " south/southern east/eastern west/western",
    "age": "old new",
    "material": "wooden metal/steel plastic cardboard",
}
_MARKS = {
    word: (quality, group.partition("/")[0])
    for quality, groups in _QUALITIES.items()
    for group in groups.split()
    for word in group.split("/")
} | {
    word: ("tag", str(number))
    for words in (_NUMBERS, _ORDINALS)
    for number, word in enumerate(words)
}


@dataclass(frozen=True)
class Mention:
    """A phrase that picks out an object, split into its noun and what qualifies it."""

    words: tuple[str, ...]
    """All but an opening "the"."""
    noun: tuple[str, ...]
    """The words that name it, ending with the head. Empty for "the thing that..."."""
    marks: Mapping[str, str]
    """What tells it from its like, such as colour: red, or tag: 2."""
    clause: tuple[str, ...]
    """What follows the noun."""

    @property
    def stems(self) -> tuple[str, ...]:
        return tuple(map(stem, self.noun))

    @property
    def is_denied(self) -> bool:
        return not _DENIALS.isdisjoint(self.words)

    def contradicts(self, other: "Mention") -> bool:
        if self.clause and other.clause and self.stems == other.stems:  # "Pile of sand".
            return set(map(stem, self.clause)) != set(map(stem, other.clause))
        return any(other.marks.get(key, value) != value for key, value in self.marks.items())


def read_mention(text: str) -> Mention:
    words = words_of(text)
    if len(words) > 1 and words[0] in _OPENERS:
        words = words[1:]
    end = next(
        (i for i, word in enumerate(words) if word in _LINKS and not _is_tag(words, i)), None
    )
    front, clause = words[:end], [] if end is None else words[end:]
    noun: list[str] = []
    marks: dict[str, str] = {}
    for i, word in enumerate(front):
        is_last = i == len(front) - 1
        if word in _BLANKS and is_last and not (word == "one" and noun):
            continue
        if _is_tag(front, i):
            marks["tag"] = word.lstrip("0") or "0"
        elif word in _MARKS and (not is_last or (noun and _MARKS[word][0] == "tag")):
            marks.update([_MARKS[word]])
        elif word != "number" or is_last:
            noun.append(word)
    # "The box that is red", and "the door on the left".
    if clause[1:-1] in (["is"], ["s"], ["the"]) and clause[-1] in _MARKS:
        marks.update([_MARKS[clause[-1]]])
        clause = []
    return Mention(tuple(words), tuple(noun), marks, tuple(clause))


def _is_tag(words: list[str], i: int) -> bool:
    """As in "door 2" and "shelf B"."""
    return 0 < i == len(words) - 1 and (len(words[i]) == 1 or any(map(str.isdigit, words[i])))
