"""Choose among the few objects of a world, or decline to. A wrong choice is a wrong motion."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sayfly.errors import SayflyError
from sayfly.knowledge import inputs, shipped
from sayfly.knowledge.likeness import Fit, Likeness
from sayfly.knowledge.mention import Mention, read_mention
from sayfly.knowledge.space import Space, open_space
from sayfly.knowledge.words import key_of, stem

MAX_NAMES = 1000
_CLOSE = 0.2


@dataclass(frozen=True)
class Choice:
    """The object that a phrase means or, when that is unclear, those that it might mean."""

    name: str | None = None
    """The object that is meant, when that is clear."""
    candidates: tuple[str, ...] = ()
    """Else those to ask about, best first. With neither, there is no good match.

    There is only one when its name does not bear the phrase out, as "car" does not "the red car".
    """


class Chooser:
    """Picks which of the given objects a phrase means, or declines when it is unsure."""

    def __init__(
        self, space: Space | None = None, synonyms: Iterable[Iterable[str]] | None = None
    ) -> None:
        """`synonyms` are groups of words for one thing, in place of the shipped groups."""
        self._synonyms: dict[str, set[str]] = {}
        for group in shipped.synonyms() if synonyms is None else synonyms:
            nouns = set(map(key_of, group))
            for noun in nouns:
                self._synonyms.setdefault(noun, set()).update(nouns)
        self._likeness = Likeness(space or open_space())

    def choose(self, phrase: str, names: Iterable[str]) -> Choice:
        """`phrase` is a name, a synonym, a category or a description, without "go to"."""
        asked = read_mention(inputs.checked_text(phrase, "phrase"))
        known = _mentions(names)
        if exact := [name for name, it in known.items() if _spelling(it) == _spelling(asked)]:
            return _among(exact, is_borne_out=True) if asked.words else Choice()
        known = {name: it for name, it in known.items() if it.words and not asked.contradicts(it)}
        if asked.is_denied or not known:
            return Choice()
        synonyms = self._synonyms.get(key_of(" ".join(asked.noun)), set())
        worded = [name for name, it in known.items() if _words_cover(asked, it)] or [
            name
            for name, it in known.items()
            if key_of(" ".join(it.noun)) in synonyms and not it.clause
        ]
        if worded:
            marked = [name for name in worded if asked.marks.items() <= known[name].marks.items()]
            return _among(marked or worded, is_borne_out=bool(marked) and not asked.clause)
        if asked.clause:
            # What the clause names is a landmark, as in "the thing beside the car".
            others = {name: it for name, it in known.items() if not _is_landmark(it, asked)}
            is_located = len(others) < len(known)
            fits = self._likeness.to_description(asked, others) if others else {}
            close = _close(fits)
            return _among(close, not is_located and all(fits[n].is_sure for n in close))
        fits = self._likeness.to_noun(asked, known) if asked.noun else {}
        close = _close(fits)
        marks = asked.marks.keys()
        return _among(close, all(fits[n].is_sure and marks <= known[n].marks.keys() for n in close))

    def prepare(self, names: Iterable[str]) -> None:
        """Encode these names now, so that the first phrase about them is answered quickly."""
        self._likeness.prepare(_mentions(names).values())


def _mentions(names: Iterable[str]) -> dict[str, Mention]:
    if isinstance(names, str):
        raise SayflyError("The names should be a list, not one text.")
    distinct = dict.fromkeys(names)
    if len(distinct) > MAX_NAMES:
        raise SayflyError(f"There are more objects than the limit of {MAX_NAMES:,}.")
    return {name: read_mention(inputs.checked_text(name, "name")) for name in distinct}


def _spelling(mention: Mention) -> str:
    return "".join(mention.words) if not mention.marks else " ".join(mention.words)


def _words_cover(asked: Mention, known: Mention) -> bool:
    """As "the box" and "the red one" do "red box"."""
    if not asked.noun:
        return bool(asked.marks) and not asked.clause and asked.marks.items() <= known.marks.items()
    return known.stems[-len(asked.noun) :] == asked.stems and not (asked.clause and known.clause)


def _is_landmark(known: Mention, asked: Mention) -> bool:
    return bool(known.noun) and known.stems[-1] in map(stem, asked.clause)


def _close(fits: Mapping[str, Fit]) -> list[str]:
    """The best fit, with whatever comes near it."""
    best = max((fit.score for fit in fits.values()), default=0)
    close = [name for name, fit in fits.items() if fit.score >= best - _CLOSE]
    return sorted(close, key=lambda name: -fits[name].score)


def _among(names: list[str], is_borne_out: bool) -> Choice:
    return Choice(names[0]) if len(names) == 1 and is_borne_out else Choice(None, tuple(names))
