"""Batches of questions, each with the answers to tell its own from."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sayfly.knowledge.facts import Thing, things_called
from sayfly.knowledge.identification import OFFSET_WEIGHT
from sayfly.knowledge.inputs import Pair
from sayfly.knowledge.shipped import RELATIONS
from sayfly.knowledge.words import with_article

_THINGS, _NEIGHBOURS, _ASKED, _EPISODE, _OWN = 64, 3, 36, 16, 24


@dataclass(frozen=True)
class Lesson:
    """Each question plus the mean offset should land on its right answers, and on no other."""

    questions: list[str]
    answers: list[str]
    right: list[dict[str, float]]
    """For each question, the weight of each answer that is right."""
    offset_weight: float = OFFSET_WEIGHT
    log_shares: list[float] | None = None
    """How often each answer is drawn. Without this, a common answer would be punished for it."""


class Lessons:
    """Draws things with their near neighbours, since those are what is hard to tell apart."""

    def __init__(
        self,
        things: Sequence[Thing],
        relations: Sequence[list[Pair]],
        descriptions: Sequence[Pair],
        seed: int,
    ) -> None:
        """`descriptions` are the user's own."""
        self._things, self._relations, self._own = things, relations, descriptions
        self._chance = random.Random(seed)
        self._counts = {
            relation.section: Counter(a for t in things for a in getattr(t, relation.section))
            for relation in RELATIONS.values()
        }

    def __iter__(self) -> Iterator[list[Lesson]]:
        while True:
            waiting = dict.fromkeys(self._chance.sample(self._things, len(self._things)))
            while waiting:
                batch: list[Thing] = []
                while waiting and len(batch) < _THINGS:
                    batch += self._family(waiting)
                yield [self._naming(batch), *self._relating(batch), self._episode()]

    def _family(self, waiting: dict[Thing, None]) -> list[Thing]:
        first = next(iter(waiting))
        near = dict.fromkeys(t for name in first.neighbours for t in things_called(name))
        family = [first, *[t for t in near if t in waiting and t is not first][:_NEIGHBOURS]]
        for thing in family:
            del waiting[thing]
        return family

    def _naming(self, batch: list[Thing]) -> Lesson:
        chance, pairs = self._chance, []
        for thing in batch:
            label = thing.names[0] if chance.random() < 0.8 else chance.choice(thing.names)
            asked = [text for text in ["; ".join(thing.definition)] if chance.random() < 0.6]
            asked += chance.sample(thing.descriptions, min(1, len(thing.descriptions)))
            others = [with_article(name) for name in thing.names if name != label]
            asked += chance.sample(others, min(1, len(others)))
            pairs += [(text, label) for text in asked if text]
        pairs += chance.choices(self._own, k=_OWN) if self._own else []
        labels = [with_article(label) for _, label in pairs]
        return Lesson([text for text, _ in pairs], _distinct(labels), [{a: 1} for a in labels])

    def _relating(self, batch: list[Thing]) -> Iterator[Lesson]:
        for relation in RELATIONS.values():
            known = [thing for thing in batch if getattr(thing, relation.section)]
            share = 0.5 if relation.section == "uses" else 1
            asked = self._chance.sample(known, min(len(known), int(_ASKED * share)))
            names = [self._chance.choice([t.names[0], *t.names]) for t in asked]
            # The first answer counts for as much as all the others.
            right = [
                {answer: 0.4**rank for rank, answer in enumerate(getattr(t, relation.section)[:3])}
                for t in asked
            ]
            answers = _distinct([answer for each in right for answer in each])
            counts = self._counts[relation.section]
            shares = [math.log(min(1, counts[a] * len(asked) / len(self._things))) for a in answers]
            if len(asked) > 1:
                questions = list(map(relation.frame.format, names))
                yield Lesson(questions, answers, right, log_shares=shares)

    def _episode(self) -> Lesson:
        """Of one relation that has no frame, as a user's own has none."""
        pairs = self._chance.choice(self._relations)
        names, answers = zip(*self._chance.sample(pairs, min(_EPISODE, len(pairs))), strict=True)
        return Lesson([*names], _distinct([*answers, *names]), [{a: 1} for a in answers], 1.0)


def _distinct(texts: list[str]) -> list[str]:
    return list(dict.fromkeys(texts))
