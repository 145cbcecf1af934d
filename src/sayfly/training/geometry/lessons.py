"""Fresh examples for each step of training, from the lexicon and the user's rows."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sayfly.evaluation.geometry.items import (
    NEGATION,
    SEMANTONEG,
    Analogy,
    Choice,
    Items,
    is_negated,
)
from sayfly.training.geometry.lexicon import CHOICE, FILLER, Lexicon, wordings

T = TypeVar("T")

_OPPOSITES, _DENIALS, _ALIGNMENTS, _ANALOGIES, _WORDS, _SENTENCES = 10, 1, 2, 3, 16, 4
"""How many of each go into one step."""
_POLARITY_TASKS = (NEGATION, SEMANTONEG, "polarity")


@dataclass(frozen=True)
class Contrast:
    """Sentences on one subject that belong at different places along the polarity axis."""

    subject: tuple[str, ...]
    """Where the original encoder puts these, on average, is where the group stays."""
    poles: dict[str, int]


@dataclass(frozen=True)
class Lesson:
    """The examples of every kind for one step of training."""

    contrasts: list[Contrast]
    polarities: list[Choice]
    alignments: list[Choice]
    analogies: list[Analogy]
    anchors: list[str]
    """Texts that should stay where they were."""


class Lessons:
    """Draws fresh examples for each step, from the lexicon and the user's own rows."""

    def __init__(
        self, lexicon: Lexicon, own: Items, anchors: tuple[Sequence[str], Sequence[str]], seed: int
    ) -> None:
        self._lexicon = lexicon
        self._words, self._sentences = anchors
        self._chance = random.Random(seed)
        self._pairs = [
            (word, other) for word, *others in map(wordings, lexicon.opposites) for other in others
        ]
        self._unseen_pairs: list[tuple[str, str]] = []
        self._own_polarities = [c for c in own.choices if c.task in _POLARITY_TASKS]
        self._own_alignments = [c for c in own.choices if c.task not in _POLARITY_TASKS]
        self._own_analogies = [*own.word_analogies, *own.sentence_analogies]

    def draw(self) -> Lesson:
        groups = [self._opposites() for _ in range(_OPPOSITES)]
        denials = self._mixed(self._denial, self._own_polarities, _DENIALS)
        return Lesson(
            [group for group, _ in groups] + [c for d in denials for c in _contrasts_in(d)],
            [choice for _, choices in groups for choice in choices] + denials,
            self._mixed(self._alignment, self._own_alignments, _ALIGNMENTS),
            self._mixed(self._analogy, self._own_analogies, _ANALOGIES),
            self._some(self._words, _WORDS) + self._some(self._sentences, _SENTENCES),
        )

    def _mixed(self, make: Callable[[], T], own: Sequence[T], count: int) -> list[T]:
        return [make() for _ in range(count)] + self._some(own, 4)

    def _some(self, population: Sequence[T], count: int) -> list[T]:
        return self._chance.sample(population, min(count, len(population)))

    def _opposites(self) -> tuple[Contrast, list[Choice]]:
        """Such as full, not empty | empty, not full. Every pair has its turn before any repeats."""
        if not self._unseen_pairs:
            self._unseen_pairs = self._some(self._pairs, len(self._pairs))
        words = self._unseen_pairs.pop()
        fillers = {name: self._chance.choice(e) for name, e in self._lexicon.fillers.items() if e}
        frame = FILLER.sub(lambda m: fillers[m[1]], self._chance.choice(self._lexicon.frames))
        before, choices, after = CHOICE.split(frame, maxsplit=1)
        affirming, *denying = choices.split("|")
        (plus, minus), (not_plus, not_minus) = (
            [_tidy(f"{before}{verb}{after}".replace("{}", word)) for word in words]
            for verb in (affirming, self._chance.choice(denying))
        )
        contrast = Contrast((plus, minus), {plus: 1, not_minus: 1, minus: -1, not_plus: -1})
        return contrast, [
            Choice(NEGATION, not_plus, minus, (plus, not_minus)),
            Choice(NEGATION, not_minus, plus, (minus, not_plus)),
        ]

    def _scene(self) -> list[list[str]]:
        """The wordings of an actor, of a deed and of a place."""
        lexicon, pick = self._lexicon, self._chance.choice
        place = wordings(pick(lexicon.places)) if self._chance.random() < 0.6 else [""]
        return [wordings(pick(lexicon.actors)), wordings(pick(lexicon.deeds)), place]

    def _denial(self) -> Choice:
        (actor, *_), (deed, *_), (place, *_) = scene = self._scene()
        denied = [f"{actor} is not {deed} {place}", f"{actor} isn't {deed} {place}"]
        article, _, noun = actor.partition(" ")
        if article in ("a", "an", "the"):
            denied.append(f"there is no {noun} {deed} {place}")
        far = _tidy(self._chance.choice(denied))
        return Choice(NEGATION, _said(actor, deed, place), self._reworded(scene), (far,))

    def _reworded(self, scene: list[list[str]]) -> str:
        actor, deed, place = (part[-1] for part in scene)
        forms = (f"{place} {actor} is {deed}", f"there is {actor} {deed} {place}")
        return _tidy(self._chance.choice(forms))

    def _alignment(self) -> Choice:
        (actor, *_), (deed, *other_deeds), (place, *_) = scene = self._scene()
        sentence, kind = _said(actor, deed, place), self._chance.randrange(4)
        changed = _said(actor, self._scene()[1][0], place)
        if kind == 0:
            report = f"{self._chance.choice(self._lexicon.reports)} {actor}"
            denied = _said(report, f"not {deed}", place)
            return Choice("clause", _said(report, deed, place), sentence, (denied,))
        if kind == 1 and other_deeds:
            without = _said(actor, other_deeds[0], place)
            words = [word for word in deed.split() if word not in without.split()] or [deed]
            return Choice("word", words[0], sentence, (without,))
        if kind == 2:
            bag = " ".join(self._some(sentence.split(), len(sentence.split())))
            return Choice("bag", sentence, bag, (changed,))
        return Choice("syntax", sentence, self._reworded(scene), (changed,))

    def _analogy(self) -> Analogy:
        """Two pairs of one relation, or one edit made in two scenes."""
        kind = self._chance.randrange(5)
        if kind == 0:
            name = self._chance.choice(list(self._lexicon.relations))
            first, second = self._some(self._lexicon.relations[name], 2)
            return Analogy(name, *wordings(first), *wordings(second))
        one, two, old, new = ([part[0] for part in self._scene()] for _ in range(4))
        if kind == 1:
            texts = [_said(at[0], edit[1], at[2]) for at in (one, two) for edit in (old, new)]
        elif kind == 2:
            word = self._chance.choice(self._chance.choice(self._pairs))
            texts = [
                _said(actor, *rest)
                for plain, *rest in (one, two)
                for actor in (plain, _described(plain, word))
            ]
        else:
            texts = [_said(edit[0], *at[1:]) for at in (one, two) for edit in (old, new)]
        return Analogy("edit", *texts)


def _contrasts_in(choice: Choice) -> list[Contrast]:
    """Where the two sides differ by a negation, the plain one stays and the other moves."""
    far = choice.far[0]
    if len(choice.far) > 1 or is_negated(choice.sentence) == is_negated(far):
        return []
    plain, denied = sorted((choice.sentence, far), key=is_negated)
    return [Contrast((plain,), {plain: 0, denied: -2})]


def _described(actor: str, adjective: str) -> str:
    article, _, noun = actor.partition(" ")
    return f"{article} {adjective} {noun}"


def _said(actor: str, deed: str, place: str) -> str:
    return _tidy(f"{actor} is {deed} {place}")


def _tidy(text: str) -> str:
    text = re.sub(r"\ba (?=[aeio]|un)", "an ", " ".join(text.split()))
    return text[:1].upper() + text[1:]
