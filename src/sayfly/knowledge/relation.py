"""Carry a relation over from a few example pairs to a new name."""

from collections.abc import Iterable, Sequence

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.knowledge import inputs
from sayfly.knowledge.answer import Answer
from sayfly.knowledge.index import LabelIndex
from sayfly.knowledge.shipped import RELATIONS, relation_examples, sections, vocabulary
from sayfly.knowledge.sorts import sorter_of
from sayfly.knowledge.space import Space, open_space
from sayfly.knowledge.words import echo, spoken, stems_of

_BARE = ("{}",)
_NEARNESS = 5.0
"""How sharply the examples that are like the name outweigh the rest."""
_HUB_WEIGHT = 0.5
_HUBS_FROM = 50
"""The mean of fewer labels is too much like each of them to subtract."""
_ECHO_PENALTY = 0.4
_SORT_PENALTY = 0.2
_SURELY_SORTED = 0.5
_SAME_NAME = 0.01
"""A name this near to an example is that example, and takes its offset alone."""
_MIN_SCORE = 0.37


class Relator:
    """Answers questions such as "what is this used for?" by analogy with example pairs."""

    def __init__(
        self,
        relation: str | inputs.Pairs = "is-a",
        labels: Iterable[str] | None = None,
        *,
        method: str = "sayfly",
        space: Space | None = None,
    ) -> None:
        """`relation` is one of `RELATIONS`, or pairs of a name and its answer."""
        inputs.check_method(method)
        if isinstance(relation, str):
            pairs, words = relation_examples(relation), vocabulary(RELATIONS[relation].section)
        else:
            pairs, words = inputs.checked_pairs(relation), vocabulary()
        words = words if labels is None else inputs.checked_labels(labels)
        self._space = space = space or open_space()
        self._method = method
        self._frames: Sequence[str] = _BARE
        self._echo_penalty = 0.0
        names, answers = [name for name, _ in pairs], [answer for _, answer in pairs]
        targets, vectors = (space.stored(self._framed(texts)) for texts in (answers, words))
        penalties, hub = None, np.zeros_like(vectors[0])
        if method == "sayfly":
            sorter = sorter_of(space)
            wanted = sorter.look_up(answers, targets).mean(axis=0)
            self._frames = _frames_for(wanted)
            # Certainty about some of a user's labels would count against all the others.
            sorts = sorter.look_up(words, vectors) if labels is None else sorter.guess(vectors)
            fit = sorts @ (wanted / max(wanted.max(), 1e-6))
            penalties = _SORT_PENALTY * (1 - np.minimum(fit / _SURELY_SORTED, 1))
            if len(words) >= _HUBS_FROM:
                hub = _HUB_WEIGHT * vectors.mean(axis=0)
            # In a relation such as plural-of, an echo is the answer.
            echoes = np.mean([echo(answer, stems_of(name)) == 1 for name, answer in pairs])
            self._echo_penalty = _ECHO_PENALTY * float(1 - echoes)
        self._sources = self._pooled(space.stored(self._framed(names)))
        self._offsets = targets - self._sources - hub
        self._index = LabelIndex(words, vectors, penalties)

    def relate(self, name: str, top: int = 5) -> Answer:
        inputs.check_top(top)
        text = inputs.checked_text(name, "name")
        stems = stems_of(text)
        if not stems:
            return Answer(name, (), good_match=False)
        (vector,) = self._pooled(self._space.encode(self._framed([text])))

        def penalty(label: str) -> float:
            if self._method == "sayfly" and label.casefold() == text.casefold():
                return _ECHO_PENALTY
            return self._echo_penalty * (echo(label, stems) == 1)

        matches = self._index.nearest(vector + self._weights(vector) @ self._offsets, top, penalty)
        return Answer(name, matches, matches[0].score >= _MIN_SCORE)

    def _weights(self, vector: Vectors) -> Vectors:
        """The share of each example's offset."""
        likeness = self._sources @ vector
        weights: Vectors = np.zeros_like(likeness)
        if self._method == "paper":
            weights[likeness.argmax()] = 1
        elif self._method == "sayfly":
            is_example = np.linalg.norm(self._sources - vector, axis=1) < _SAME_NAME
            weights = (
                is_example.astype(np.float32) if is_example.any() else np.exp(_NEARNESS * likeness)
            )
            weights /= weights.sum()
        return weights

    def _framed(self, texts: Sequence[str]) -> list[str]:
        said = map(spoken, texts) if self._method == "sayfly" else texts
        return [frame.format(text) for text in said for frame in self._frames]

    def _pooled(self, framed: Vectors) -> Vectors:
        pooled: Vectors = framed.reshape(-1, len(self._frames), framed.shape[1]).mean(axis=1)
        return pooled


def _frames_for(sorts: Vectors) -> Sequence[str]:
    """Examples whose answers are mostly places, say, are asked as found-in is."""
    section = list(sections())[int(sorts.argmax())]
    return next((r.frames for r in RELATIONS.values() if r.section == section), _BARE)


def relate(
    name: str,
    relation: str | inputs.Pairs = "is-a",
    labels: Iterable[str] | None = None,
    *,
    top: int = 5,
    method: str = "sayfly",
) -> Answer:
    """One query with the default model. For many, keep a `Relator`."""
    return Relator(relation, labels, method=method).relate(name, top)
