"""One pass of the encoder finds a text's parts, their labels and the role of each word."""

import math
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter

import numpy as np

from sayfly.embedding.adapter import read_adapter_info
from sayfly.embedding.encoder import Vectors
from sayfly.embedding.loading import open_encoder
from sayfly.embedding.vector_cache import cached_vectors
from sayfly.embedding.word_encoder import WordEncoder
from sayfly.language.descriptions import with_whole_description
from sayfly.language.labels import (
    FIRST_LABELS,
    FLAGS,
    NAMING,
    NO_ORDERS,
    QUESTIONS,
    ROLES,
    STATUS_TOPICS,
)
from sayfly.language.matching import Candidate, Match, PhraseIndex, softmax
from sayfly.language.part import SET_ASIDE, Part
from sayfly.language.phrases import listed_labels, load_phrases, users_phrases
from sayfly.language.reading import lexicon
from sayfly.language.reading.tokens import Token, Tokens, words_of
from sayfly.language.space import find_adapter, find_reader, open_quick_reader, open_space
from sayfly.settings import Settings

_ASIDE, _NAMES = (itemgetter(*map(ROLES.index, roles)) for roles in (SET_ASIDE, (*NAMING, "rest")))
_LOOSE = lexicon.words("articles", "pronouns") | lexicon.PUNCTUATION
_SURE_LABEL, _SURE_PART, _SURE_TAG = 0.99, 0.98, 0.9
_LEFT_TO_THE_FULL = frozenset((*NO_ORDERS, *QUESTIONS, *STATUS_TOPICS, "help"))
_ODD = ROLES.index("odd")
_FOLLOWING = ("while", "early", "detail")
"""The first part cannot have these flags."""
_CUT_AT_THEN = 0.3  # Cut or not, what follows "then" is flown next, so that doubt costs nothing.
_DISPUTED = 0.5
"""The certainty of an order in which the user's own space and the reader disagree."""


class Reader:
    """Reads tokens into parts. Cosine similarity to the phrases gives each its label."""

    def __init__(self, settings: Settings) -> None:
        source, phrases = find_reader(settings), load_phrases(settings.language.phrases)
        assert source.adapter
        info = read_adapter_info(source.adapter)
        own = settings.encoder.model_copy(update={"model": source.model})
        self.encoder = open_encoder(own, source.adapter)
        self._words, self._width = WordEncoder(self.encoder), -len(info.tags)
        self._roles, self._flags = (
            np.array([info.tags.index(f"{kind}:{name}") + self._width for name in names])
            for kind, names in (("role", ROLES), ("flag", FLAGS))
        )
        vectors = cached_vectors(
            lambda: _unit(self._words.means([p.words for p in phrases])[:, : self._width]),
            source,
            self.encoder.backend,
            [phrase.masked for phrase in phrases],
        )
        self.index = PhraseIndex(phrases, vectors, info.temperature)
        self.lone_words = {p.words[0] for p in phrases if len(p.words) == 1}
        self._users = {p.words: p.label for p in users_phrases(settings.language.phrases)}
        self._listed, self._space = listed_labels(phrases) | self._users, None
        if find_adapter(settings) != source.adapter:
            self._space = open_space(settings, [p for p in phrases if p.label in FIRST_LABELS])
            self._listed = self._users
        is_int8 = self.encoder.backend.endswith("int8")
        self._quick = open_quick_reader(source.adapter) if is_int8 and not self._space else None

    def read(self, tokens: Tokens) -> list[Part]:
        """The quick network reads first. The full one reads whatever leaves it in any doubt."""
        words = words_of(tokens)
        rows = self._quick.encode(words) if self._quick else None
        parts = [] if rows is None else self._parts(tokens, words, rows, _SURE_TAG)
        if not (parts and all(map(_is_a_sure_order, parts))):
            parts = self._parts(tokens, words, self._words.encode(words))
        return parts

    def _parts(
        self, tokens: Tokens, words: list[str], rows: Vectors, least: float = 0
    ) -> list[Part]:
        """None if a word's role is less likely than `least`."""
        width = self._width
        if label := self._listed.get(tuple(words)):
            return [
                _plainly(tokens, label, self.index.match(_unit(rows.sum(0)[:width])).candidates)
            ]
        starts = [_chance(logit) for logit in rows[:, width].tolist()]
        for i in (i for i, word in enumerate(words) if word == "then"):
            starts[i] = 1 if starts[i] > _CUT_AT_THEN or words[i - 1] == "stop" else starts[i]
        starts[0] = 1
        roles = softmax(rows[:, self._roles]).tolist()
        if min(map(max, roles)) < least:
            return []
        cuts = [*(i for i, start in enumerate(starts) if start > 0.5), len(tokens)]
        of_roles = map(_role_certainty, tokens, roles)
        sure = [max(s, 1 - s) * role for s, role in zip(starts, of_roles, strict=True)]
        parts = []
        for start, end in pairwise(cuts):
            mean = rows[start:end].sum(axis=0) / (end - start)
            flags = dict(zip(FLAGS, map(_chance, mean[self._flags].tolist()), strict=True))
            own = [ROLES[row.index(max(row))] for row in roles[start:end]]
            if "rest" in own:
                own, described = with_whole_description(tokens[start:end], own)
                for i in (start + i for i in described):
                    sure[i] = max(starts[i], 1 - starts[i])
            part = Part(
                tuple(tokens[start:end]),
                tuple(own),
                self.index.match(_unit(mean[:width])),
                flags if start else flags | dict.fromkeys(_FOLLOWING, 0.0),
                math.prod(sure[start:end]) * (1 - max(row[_ODD] for row in roles[start:end])),
            )
            parts.append(self._in_the_users_terms(part))
        return parts

    def _in_the_users_terms(self, part: Part) -> Part:
        """Their own phrase needs no training, and their own space chooses where it can."""
        said = [word for word in words_of(part.tokens) if word not in (",", ".", "and", "then")]
        label = self._users and (
            self._users.get(tuple(words_of(part.tokens))) or self._users.get(tuple(said))
        )
        if label:
            return _plainly(part.tokens, label, part.match.candidates)
        if not (self._space and part.words and part.match.label in FIRST_LABELS):
            return part
        encoder, index = self._space
        match = index.match(encoder.encode([" ".join(w for w in part.words if w in said)])[0])
        if part.match.label in NO_ORDERS and match.label not in NO_ORDERS:
            return replace(part, match=match, roles=("",) * len(part.tokens), certainty=_DISPUTED)
        return replace(part, match=match)


def _plainly(tokens: Tokens, label: str, candidates: tuple[Candidate, ...]) -> Part:
    match = Match({label: 1.0}, candidates)
    return Part(tuple(tokens), ("",) * len(tokens), match, dict.fromkeys(FLAGS, 0.0))


def _is_a_sure_order(part: Part) -> bool:
    label = part.match.label
    is_sure = part.match.confidence[label] >= _SURE_LABEL and part.certainty_as(label) >= _SURE_PART
    return is_sure and label not in _LEFT_TO_THE_FULL and not {"no", "odd"}.intersection(part.roles)


def _role_certainty(token: Token, roles: list[float]) -> float:
    """An amount's role matters, and whether a word is in a name. Other words' roles do not."""
    if token.text in _LOOSE and not token.quantity:
        return 1.0
    named = sum(_NAMES(roles))
    if token.quantity:
        return float(max(*roles, sum(_ASIDE(roles)), named))
    return math.sqrt(max(named, 1 - named))


def _chance(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)


def _unit(vectors: Vectors) -> Vectors:
    return np.asarray(vectors / np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)))
