"""Find the label that a description is of."""

from collections.abc import Iterable
from statistics import fmean

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.knowledge import inputs
from sayfly.knowledge.answer import WEIGHED, Answer, Match, is_likelier_than_not
from sayfly.knowledge.facts import things_called
from sayfly.knowledge.index import LabelIndex
from sayfly.knowledge.shipped import description_examples, vocabulary
from sayfly.knowledge.space import Space, open_space, unit
from sayfly.knowledge.words import echo, spoken, stems_of, with_article

OFFSET_WEIGHT = 0.5
_DEFINITION_WEIGHT = 0.8
_ECHO_PENALTY = 0.07
_MIN_SCORE = 0.3
_RIVALS, _RIVAL_MARGIN = 3, 0.1
"""How much better the nearest common things may fit, on average, than a good match does."""


class Identifier:
    """Finds the label that a description fits, keeping the labels' vectors between queries."""

    def __init__(
        self,
        labels: Iterable[str],
        examples: inputs.Pairs | None = None,
        *,
        method: str = "sayfly",
        space: Space | None = None,
    ) -> None:
        """An example is a description and its label."""
        inputs.check_method(method)
        labels = inputs.checked_labels(labels)
        pairs = description_examples() if examples is None else inputs.checked_pairs(examples)
        self._space = space = (space or open_space()).for_method(method)
        self._is_ours = method == "sayfly"

        def vectors(texts: list[str]) -> Vectors:
            return space.stored(list(map(with_article, texts)) if self._is_ours else texts)

        offsets = vectors([label for _, label in pairs]) - space.stored([text for text, _ in pairs])
        weight = {"sayfly": OFFSET_WEIGHT, "paper": 1, "cosine": 0}[method]
        self._offset = weight * offsets.mean(axis=0)
        indexed = (
            _with_definitions(labels, vectors(labels), space) if self._is_ours else vectors(labels)
        )
        self._index = LabelIndex(labels, indexed)
        self._rivals = None
        if self._is_ours:
            things = vocabulary("things")
            self._rivals = LabelIndex(things, _with_definitions(things, vectors(things), space))

    def identify(self, description: str, top: int = 5) -> Answer:
        inputs.check_top(top)
        text = inputs.checked_text(description, "description")
        stems = stems_of(text)
        if not stems:
            return Answer(description, (), good_match=False)
        point = self._space.encode([spoken(text) if self._is_ours else text])[0] + self._offset
        if self._rivals is None:
            matches = self._index.nearest(point, top)
            return Answer(description, matches, matches[0].score >= _MIN_SCORE)

        def nearest(index: LabelIndex, count: int) -> tuple[Match, ...]:
            return index.nearest(point, count, lambda label: echo_penalty(label, stems))

        matches = nearest(self._index, max(top, WEIGHED))
        rivalry = fmean(rival.score for rival in nearest(self._rivals, _RIVALS))
        is_near = matches[0].score >= max(_MIN_SCORE, rivalry - _RIVAL_MARGIN)
        return Answer(description, matches[:top], is_near and is_likelier_than_not(matches))


def _with_definitions(labels: list[str], vectors: Vectors, space: Space) -> Vectors:
    """A label that the facts define also stands for its definition."""
    defined = [
        (row, "; ".join(thing.definition), _DEFINITION_WEIGHT / len(senses))
        for row, senses in enumerate(map(things_called, labels))
        for thing in senses
        if thing.definition
    ]
    if defined:
        rows, texts, weights = zip(*defined, strict=True)
        np.add.at(vectors, [*rows], space.stored(texts) * np.array(weights, np.float32)[:, None])
    return unit(vectors)


def echo_penalty(label: str, description: frozenset[str]) -> float:
    """A description seldom holds its own answer: "a house for a dog" is not "dog".

    A query that says no more than the label is naming it, and costs it nothing.
    """
    return 0.0 if description <= stems_of(label) else _ECHO_PENALTY * echo(label, description)


def identify(
    description: str,
    labels: Iterable[str],
    examples: inputs.Pairs | None = None,
    *,
    top: int = 5,
    method: str = "sayfly",
) -> Answer:
    """One query with the default model. For many, keep an `Identifier`."""
    return Identifier(labels, examples, method=method).identify(description, top)
