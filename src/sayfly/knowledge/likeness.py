"""Whether a phrase means an object, and not merely something like it.

A cosine cannot say: "truck" is as near to "car" as "bin" is to "trash can". So each object must
also hold its own against the vocabulary's common things, which stand in for all that is absent.
The thresholds are for the default model, from `benchmarks/knowledge/choices-development.yaml`.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sayfly.embedding.encoder import Vectors
from sayfly.knowledge.mention import Mention
from sayfly.knowledge.relation import Relator
from sayfly.knowledge.shipped import description_examples, narrower_kinds, vocabulary
from sayfly.knowledge.space import Space, unit
from sayfly.knowledge.words import stems_of, with_article

_SAME_THING = 0.86
"""The cosine at which two nouns are synonyms, whatever else is near."""
_SYNONYM, _SYNONYM_LEAD = 0.7, -0.02
_DESCRIBED, _DESCRIBED_LEAD = 0.5, -0.08
_KIND_WEIGHT, _SIBLING_LEAD = 0.15, -0.03
"""In "the animal that...", the kind is damped, or the most typical animal would always win."""
_MEMBER, _MEMBER_LEAD = 0.62, -0.07
_INDIRECT_MEMBER = 0.5
"""For an object whose own kind is listed within the kind that is asked for."""
_NARROW_MEMBER, _NARROW_MEMBER_LEAD = 0.72, -0.01
"""For a kind that is also a thing, as "truck" is."""
_UNRIVALLED = 0.05
"""How far a description must clear its needed lead to be acted on without a question."""
_PLAUSIBLE = 0.1
"""How far under a threshold an object can still make a sure one doubtful."""
_NO_RIVAL = 0.8
"""A word as near as this to an object's name is another word for it."""
_OWN_KINDS = 4
_OFFSET_WEIGHT = 0.5


@dataclass(frozen=True)
class Fit:
    """How well a phrase suits one object, and whether that is enough to act on."""

    score: float
    is_sure: bool
    """Otherwise it is only plausible."""
    is_unrivalled: bool = True
    """Otherwise something absent fits better, and it takes a question."""


@dataclass(frozen=True)
class _Profile:
    vector: Vectors
    kinds: Mapping[frozenset[str], float]
    """The stems of each kind that it may be of, with its score less that of the likeliest."""
    surest_kinds: frozenset[frozenset[str]]
    """The likeliest, and its own name."""
    rivals: NDArray[np.bool_]
    """Which of the common things are not this one."""


class Likeness:
    """Judges whether a phrase means an object, and not merely something like it."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self._is_a = Relator("is-a", space=space)
        words = vocabulary("things", "kinds", "places", "people")
        self._stems = [stems_of(word) for word in words]
        self._vectors = space.stored([with_article(word) for word in words])
        self._kinds = set(map(stems_of, vocabulary("kinds")))
        self._things = set(map(stems_of, vocabulary("things")))
        self._narrower = {
            stems_of(kind): set(map(stems_of, inner)) for kind, inner in narrower_kinds().items()
        }
        descriptions, labels = zip(*description_examples(), strict=True)
        offsets = space.stored(list(map(with_article, labels))) - space.stored(descriptions)
        self._offset = _OFFSET_WEIGHT * offsets.mean(axis=0)
        self._profile = lru_cache(maxsize=4096)(self._make_profile)

    def prepare(self, objects: Iterable[Mention]) -> None:
        for known in objects:
            if known.words:
                self._profile(_noun(known))

    def to_noun(self, asked: Mention, objects: Mapping[str, Mention]) -> dict[str, Fit]:
        """For a synonym or a category. Objects that do not fit at all are left out."""
        point = self._space.encode([with_article(_noun(asked))])[0]
        stems = frozenset(asked.stems)
        rivalry = self._rivalry(point, stems)
        fits = {}
        for name, known in objects.items():
            profile = self._profile(_noun(known))
            cosine = float(profile.vector @ point)
            slack = cosine - _SAME_THING
            if stems in self._kinds:
                slack = max(slack, self._membership(stems, cosine, profile))
                # Two members of one kind are equally meant, however typical of it either is.
                cosine = 1.0 if slack >= 0 else 1.0 + slack
            elif known.stems and asked.stems[-len(known.stems) :] == known.stems:  # "Oak tree".
                slack = cosine - _SYNONYM
            elif stems not in self._stems and stems.isdisjoint(known.stems):
                lead = cosine - float(rivalry[profile.rivals].max())
                slack = max(slack, min(cosine - _SYNONYM, lead - _SYNONYM_LEAD))
            if slack >= -_PLAUSIBLE:
                fits[name] = Fit(cosine, slack >= 0)
        return fits

    def to_description(self, asked: Mention, objects: Mapping[str, Mention]) -> dict[str, Fit]:
        text = " ".join(asked.words if asked.clause == asked.words else ("the", *asked.words))
        point = unit(self._space.encode([text])[0] + self._offset)
        contrast, needed_lead = point, _DESCRIBED_LEAD
        if frozenset(asked.stems) in self._kinds:
            kind = self._space.encode([with_article(_noun(asked))])[0]
            contrast, needed_lead = point - _KIND_WEIGHT * kind, _SIBLING_LEAD
        rivalry = self._rivalry(contrast, stems_of(text))
        fits = {}
        for name, known in objects.items():
            profile = self._profile(_noun(known))
            cosine = float(profile.vector @ point)
            lead = float(profile.vector @ contrast - rivalry[profile.rivals].max())
            slack = min(cosine - _DESCRIBED, lead - needed_lead)
            if slack >= -_PLAUSIBLE:
                is_unrivalled = lead >= needed_lead + _UNRIVALLED
                fits[name] = Fit(cosine, slack >= 0, is_unrivalled)
        return fits

    def _membership(self, kind: frozenset[str], cosine: float, profile: _Profile) -> float:
        if profile.surest_kinds & self._narrower.get(kind, set()):
            return cosine - _INDIRECT_MEMBER
        lead = profile.kinds.get(kind, -1.0)
        if kind in self._things:
            return min(cosine - _NARROW_MEMBER, lead - _NARROW_MEMBER_LEAD)
        return min(cosine - _MEMBER, lead - _MEMBER_LEAD)

    def _rivalry(self, point: Vectors, said: frozenset[str]) -> Vectors:
        """Each common thing's cosine. One that the phrase itself uses is no rival."""
        echoes = [stems <= said for stems in self._stems]
        return np.where(echoes, -1, self._vectors @ point).astype(np.float32)

    def _make_profile(self, noun: str) -> _Profile:
        vector = self._space.encode([with_article(noun)])[0]
        matches = self._is_a.relate(noun, top=10).matches
        kinds = {stems_of(match.label): match.score - matches[0].score for match in matches}
        own_kinds = set(list(kinds)[:_OWN_KINDS]) - self._things
        is_other = np.array([stems not in own_kinds for stems in self._stems])
        surest = frozenset((stems_of(matches[0].label), stems_of(noun.split()[-1])))
        return _Profile(vector, kinds, surest, is_other & (self._vectors @ vector < _NO_RIVAL))


def _noun(mention: Mention) -> str:
    """Without its marks, which would make "red ball" look like "red box"."""
    return " ".join(mention.noun or mention.words)
