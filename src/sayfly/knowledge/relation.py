"""Carry a relation over from a few example pairs to a new name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.knowledge import inputs
from sayfly.knowledge.answer import WEIGHED, Answer, Match, is_likelier_than_not
from sayfly.knowledge.facts import things_called
from sayfly.knowledge.identification import OFFSET_WEIGHT
from sayfly.knowledge.index import LabelIndex
from sayfly.knowledge.shipped import RELATIONS, Relation, answers, relation_examples, vocabulary
from sayfly.knowledge.space import TEMPERATURE, Space, open_space, unit
from sayfly.knowledge.words import echo, key_of, spoken, stems_of

_OWN = Relation("", "{}")
_OWN_HANDICAP = 1.5
"""In nats. Where both fit the examples, the built-in relation has far more behind it."""
_ECHO_PENALTY, _ROOT_PENALTY = 0.4, 0.15
_FACT_WEIGHT = 0.4
_LEAN = 0.4
_MIN_SCORE = 0.37
_MIN_TRAINED_SCORE = 0.6
_TELLING = 5
"""Fewer examples cannot show that their offset carries over."""
_MAX_TRIED = 40


@dataclass(frozen=True)
class _Reading:
    """A relation that the examples may be of, and how well it gives their own answers."""

    relation: Relation
    offset: Vectors
    log_chance: float = 0.0
    share_right: float = 1.0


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
        is_built_in = isinstance(relation, str)
        pairs = (
            relation_examples(relation)
            if isinstance(relation, str)
            else inputs.checked_pairs(relation)
        )
        sections = [RELATIONS[relation].section] if isinstance(relation, str) else []
        given = None if labels is None else inputs.checked_labels(labels)
        self._space = space = (space or open_space()).for_method(method)
        self._method, self._pairs = method, pairs
        if method != "sayfly":
            words = given or vocabulary(*sections)
            self._index = LabelIndex(words, space.stored(words))
            return
        # In a relation such as plural-of, an echo is the answer.
        echoes = np.mean([echo(answer, stems_of(name)) == 1 for name, answer in pairs])
        self._echo_penalty = _ECHO_PENALTY * float(1 - echoes)
        roots = np.mean([_shares_a_root(*pair) for pair in pairs])
        self._root_penalty = _ROOT_PENALTY * float(1 - roots)
        self._given = {name.casefold(): answer for name, answer in reversed(pairs)}
        self._reading = self._built_in(str(relation)) if is_built_in else self._likeliest(given)
        words = given or answers(*filter(None, [self._reading.relation.section]))
        self._index = LabelIndex(words, self._vectors(words))
        is_trained = space.is_trained and self._reading.relation is not _OWN
        self._least = _MIN_TRAINED_SCORE if is_trained else _MIN_SCORE
        self._is_told = is_built_in or (len(pairs) >= _TELLING and self._reading.share_right > 0.25)

    def relate(self, name: str, top: int = 5) -> Answer:
        inputs.check_top(top)
        text = inputs.checked_text(name, "name")
        stems = stems_of(text)
        if not stems:
            return Answer(name, (), good_match=False)
        if self._method != "sayfly":
            matches = self._index.nearest(self._baseline_point(text), top)
            return Answer(name, matches, matches[0].score >= _MIN_SCORE)
        if given := self._given.get(text.casefold()):
            matches = self._index.nearest(self._space.encode([spoken(given)])[0], top)
            return Answer(name, matches, matches[0].label.casefold() == given.casefold())
        matches = self._nearest(
            self._index, self._reading.relation, self._reading.offset, text, max(top, WEIGHED)
        )
        is_good = matches[0].score >= self._least and is_likelier_than_not(matches)
        return Answer(name, matches[:top], self._is_told and is_good)

    def _baseline_point(self, text: str) -> Vectors:
        vector: Vectors = self._space.encode([text])[0]
        if self._method == "cosine":
            return vector
        sources, targets = (self._space.stored(side) for side in zip(*self._pairs, strict=True))
        nearest = int((sources @ vector).argmax())
        return np.asarray(vector + targets[nearest] - sources[nearest])

    def _nearest(
        self, index: LabelIndex, relation: Relation, offset: Vectors, name: str, top: int
    ) -> tuple[Match, ...]:
        point = unit(self._space.encode([relation.frame.format(spoken(name))])[0] + offset)
        written = [a for t in things_called(name) for a in getattr(t, relation.section, ())[:1]]
        if written:
            point = point + _FACT_WEIGHT * self._space.encode(written[:1])[0]
        stems = stems_of(name)

        def penalty(label: str) -> float:
            if label.casefold() == name.casefold():
                return _ECHO_PENALTY
            if relation is _OWN and _shares_a_root(name, label) and echo(label, stems) < 1:
                return self._root_penalty
            is_written = key_of(label) in map(key_of, written)  # A pine tree is a tree.
            return self._echo_penalty * (echo(label, stems) == 1 and not is_written)

        return index.nearest(point, top, penalty)

    def _built_in(self, name: str) -> _Reading:
        offsets = self._offsets(RELATIONS[name], relation_examples(name))
        return _Reading(RELATIONS[name], OFFSET_WEIGHT * offsets.mean(axis=0))

    def _likeliest(self, labels: list[str] | None) -> _Reading:
        """Each example is asked in turn, as a built-in relation and by the others' mean offset."""
        tried = self._pairs[:: len(self._pairs) // _MAX_TRIED + 1]
        words = list(dict.fromkeys([*(answer for _, answer in tried), *answers()]))
        index, own = LabelIndex(words, self._vectors(words)), self._leaning(tried)

        def scored(reading: _Reading, offsets: Iterable[Vectors]) -> _Reading:
            logs, right = [], []
            for (name, answer), offset in zip(tried, offsets, strict=True):
                matches = self._nearest(index, reading.relation, offset, name, 50)
                score = next((m.score for m in matches if m.label == answer), matches[-1].score)
                logs.append((score - matches[0].score) / TEMPERATURE)
                right.append(key_of(answer) in (key_of(match.label) for match in matches[:3]))
            return replace(reading, log_chance=fmean(logs), share_right=fmean(right))

        others = (own.sum(axis=0) - own) / max(1, len(own) - 1)
        readings = [scored(_Reading(_OWN, self._leaning(self._pairs).mean(axis=0)), others)]
        built_in = (self._built_in(n) for n in RELATIONS if labels or _could_answer(n, tried))
        readings += [scored(reading, [reading.offset] * len(tried)) for reading in built_in]
        return max(readings, key=lambda r: r.log_chance - _OWN_HANDICAP * (r.relation is _OWN))

    def _offsets(self, relation: Relation, pairs: Sequence[inputs.Pair]) -> Vectors:
        framed = [relation.frame.format(spoken(name)) for name, _ in pairs]
        return self._vectors([answer for _, answer in pairs]) - self._space.stored(framed)

    def _leaning(self, pairs: Sequence[inputs.Pair]) -> Vectors:
        """Offsets that also lead towards the sort of word that the examples answer with."""
        return self._offsets(_OWN, pairs) + _LEAN * self._vectors([answer for _, answer in pairs])

    def _vectors(self, words: Sequence[str]) -> Vectors:
        return self._space.stored(list(map(spoken, words)))


def _shares_a_root(name: str, answer: str) -> bool:
    """As "Italy" and "Italian" do."""
    return name[:4].casefold() == answer[:4].casefold()


def _could_answer(built_in: str, pairs: Sequence[inputs.Pair]) -> bool:
    """No built-in relation has "Paris" among its answers, however well it might rank it."""
    own = set(map(key_of, answers(RELATIONS[built_in].section)))
    return sum(key_of(answer) in own for _, answer in pairs) >= len(pairs) / 4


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
