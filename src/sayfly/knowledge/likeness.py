"""Whether a phrase means an object, and not merely something like it.

A cosine cannot say: "truck" is as near to "car" as "bin" is to "trash can". So each object must
also hold its own against all the common things, which stand in for what is absent.
The thresholds are from `benchmarks/knowledge/choices-development.yaml`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sayfly.embedding.encoder import Vectors
from sayfly.knowledge.facts import Thing, shares_of_words, things, things_called
from sayfly.knowledge.identification import OFFSET_WEIGHT
from sayfly.knowledge.mention import Mention
from sayfly.knowledge.relation import Relator
from sayfly.knowledge.shipped import answers, description_examples, vocabulary
from sayfly.knowledge.space import Space, unit
from sayfly.knowledge.words import key_of, stems_of, with_article

_WEIGHTS = (1.0, 0.6, 0.5)
"""Of an object's three measures, by logistic regression. The thresholds are for their sum."""
_DESCRIBED, _SYNONYM, _MEMBER = 0.28, 0.55, 0.3
_RIVALS = 5
_PLAUSIBLE = 0.3
"""How far under a threshold an object is still worth a question."""


@dataclass(frozen=True)
class Fit:
    """How well a phrase suits one object, and whether that is enough to act on."""

    score: float
    is_sure: bool
    """Otherwise it is only plausible."""


@dataclass(frozen=True)
class _Profile:
    vector: Vectors
    examples: Vectors
    """Of its name, and of what is written about it."""
    senses: list[int]
    """Its places among the common things."""
    kinds: frozenset[str]
    rivals: NDArray[np.bool_]
    """Which of the common things are not this one, nor a kind of it, nor its own kind."""


class Likeness:
    """Judges whether a phrase means an object, and not merely something like it."""

    def __init__(self, space: Space) -> None:
        self._space, self._is_a = space, Relator("is-a", space=space)
        self._only_kinds = set(map(key_of, answers("kinds"))) - set(
            map(key_of, vocabulary("things"))
        )
        self._heads = [key_of(thing.names[0].split()[-1]) for thing in things()]
        self._stems = [stems_of(thing.names[0]) for thing in things()]
        self._names = [set(map(key_of, thing.names)) for thing in things()]
        self._kinds = [set(map(key_of, thing.kinds)) for thing in things()]
        self._vectors = space.stored([with_article(thing.names[0]) for thing in things()])
        descriptions, labels = zip(*description_examples(), strict=True)
        offsets = space.stored(list(map(with_article, labels))) - space.stored(descriptions)
        self._offset = OFFSET_WEIGHT * offsets.mean(axis=0)
        self._profile = lru_cache(maxsize=1024)(self._make_profile)

    def prepare(self, objects: Iterable[Mention]) -> None:
        for known in objects:
            if known.words:
                self._profile(_noun(known))

    def to_noun(self, asked: Mention, objects: Mapping[str, Mention]) -> dict[str, Fit]:
        """For a synonym or a category. Objects that do not fit at all are left out."""
        noun = _noun(asked)
        profiles = {name: self._profile(_noun(known)) for name, known in objects.items()}
        # Two members of one kind are equally meant, however typical of it either is.
        if members := {n: Fit(1, True) for n, p in profiles.items() if key_of(noun) in p.kinds}:
            return members
        head = key_of(asked.noun[-1])
        if head in self._only_kinds and (
            wider := [n for n, p in profiles.items() if head in p.kinds]
        ):
            return self._fits(
                with_article(noun), frozenset(), {n: profiles[n] for n in wider}, _MEMBER
            )
        broader = {key_of(kind) for thing in things_called(noun) for kind in thing.kinds[:1]} | {
            head
        }
        if named := [n for n, it in objects.items() if key_of(_noun(it)) in broader]:
            return {n: Fit(1, _is_only_a_kind_of(noun, _noun(objects[n]))) for n in named}
        # "The cat food" is not the cat, nor is "the pear tree" the apple tree.
        apart = {n: p for n, p in profiles.items() if not {*asked.stems} & {*objects[n].stems}}
        return self._fits(with_article(noun), frozenset(), apart, _SYNONYM)

    def to_description(self, asked: Mention, objects: Mapping[str, Mention]) -> dict[str, Fit]:
        text = " ".join(asked.words if asked.clause == asked.words else ("the", *asked.words))
        profiles = {name: self._profile(_noun(known)) for name, known in objects.items()}
        return self._fits(text, stems_of(text), profiles, _DESCRIBED)

    def _fits(
        self, text: str, said: frozenset[str], profiles: Mapping[str, _Profile], needed: float
    ) -> dict[str, Fit]:
        measures = self._measures(text, said, profiles)
        slacks = {name: float(np.dot(three, _WEIGHTS)) - needed for name, three in measures.items()}
        return {
            name: Fit(slack, slack >= 0) for name, slack in slacks.items() if slack >= -_PLAUSIBLE
        }

    def _measures(
        self, text: str, said: frozenset[str], profiles: Mapping[str, _Profile]
    ) -> dict[str, tuple[float, float, float]]:
        """Each object's lead in cosine, its nearest example's cosine, and its lead in words.

        A thing that the phrase itself names is no rival.
        """
        vector, shared = self._space.encode([text])[0], shares_of_words(text)
        point = unit(vector + self._offset)
        rivalry = np.where([stems <= said for stems in self._stems], -1, self._vectors @ point)
        return {
            name: (
                float(it.vector @ point - np.sort(rivalry[it.rivals])[-_RIVALS:].mean()),
                float((it.examples @ vector).max()),
                float(shared[it.senses].max(initial=0) - shared[it.rivals].max()),
            )
            for name, it in profiles.items()
        }

    def _make_profile(self, noun: str) -> _Profile:
        senses, key = _senses(noun), key_of(noun)
        written = [text for thing in senses for text in (*thing.definition, *thing.descriptions)]
        examples = self._space.stored([with_article(noun), *written])
        kinds = _kinds_of(senses) or frozenset(
            filter(None, [key_of(self._is_a.relate(noun).best or "")])
        )
        own = {key}.union(*(map(key_of, thing.names) for thing in senses))
        is_other = [
            names.isdisjoint(own | kinds) and its_kinds.isdisjoint(own) and head != key
            for names, its_kinds, head in zip(self._names, self._kinds, self._heads, strict=True)
        ]
        places = list(map(things().index, senses))
        return _Profile(examples[0], examples, places, kinds, np.array(is_other))


def _senses(noun: str) -> list[Thing]:
    """What is known of "delivery van" is what is known of "van"."""
    words = noun.split()
    endings = (things_called(" ".join(words[start:])) for start in range(len(words)))
    return next(filter(None, endings), [])


def _kinds_of(senses: list[Thing]) -> frozenset[str]:
    """With the first kind of each first kind, and "tool" for "garden tool".

    A kind that is also a thing in itself counts only as the first: a forklift is not "the truck".
    """
    firsts = [kind for thing in senses for kind in thing.kinds[:1]]
    others = [kind for thing in senses for kind in thing.kinds[1:]]
    others += [k for kind in firsts for thing in things_called(kind) for k in thing.kinds[:1]]
    keys = [
        {key_of(w) for kind in each for w in (kind, kind.split()[-1])} for each in (firsts, others)
    ]
    return frozenset(keys[0] | keys[1] - set(map(key_of, vocabulary("things"))))


def _is_only_a_kind_of(noun: str, broader: str) -> bool:
    """An armchair is only a chair, but a wheelchair is a vehicle too, and a toy car is no car."""
    its_own = {key_of(broader), *_kinds_of(_senses(broader))}
    its_own |= {key_of(kind.split()[-1]) for thing in _senses(broader) for kind in thing.kinds}
    compounds = [it for it in things_called(noun) if key_of(it.names[0]).endswith(key_of(broader))]
    return all(key_of(kind.split()[-1]) in its_own for it in compounds for kind in it.kinds)


def _noun(mention: Mention) -> str:
    """Without its marks, which would make "red ball" look like "red box"."""
    return " ".join(mention.noun or mention.words)
