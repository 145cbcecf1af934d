"""Changes to an example that keep its labels true."""

import random
from collections.abc import Sequence
from dataclasses import replace

from sayfly.language.labels import CHATTER, NAMING
from sayfly.language.reading.lexicon import COMPASS_POINTS, DIRECTIONS, PUNCTUATION, words
from sayfly.language.reading.spelling import FLIGHT_WORDS
from sayfly.language.trained import MOVES
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml
from sayfly.training.reader.examples import Example, Piece

_PAIRS = (
    ("left", "right"),
    ("leftward", "rightward"),
    ("leftwards", "rightwards"),
    ("port", "starboard"),
    ("counterclockwise", "clockwise"),
    ("turn_left", "turn_right"),
)
_MIRRORED = {**dict(_PAIRS), **{b: a for a, b in _PAIRS}}
_POINTS = list(COMPASS_POINTS)
_UNPUNCTUATED, _RENAMED, _UNITLESS, _STAMMERED, _REWORDED = 0.25, 0.5, 0.06, 0.02, 0.3


class Variation:
    """Mirrors an example, renames its places, and takes away what a recogniser would."""

    def __init__(self, examples: Sequence[Example], chance: random.Random) -> None:
        self._chance = chance
        pieces = [piece for example in examples for piece in example]
        vocabulary = read_yaml(config_dir() / "knowledge/vocabulary.yaml").data
        self._places = [("the", *name.split()) for name in vocabulary["things"]]
        self._places += [piece.words[span] for piece in pieces for span in _place_spans(piece)]
        spoken = {word for piece in pieces if piece.label == CHATTER for word in piece.words}
        self._other_words = sorted(filter(str.isalpha, spoken - FLIGHT_WORDS - words("negators")))

    def of(self, example: Example) -> Example:
        if len(example) == 1 or not any("no" in piece.roles for piece in example):
            example = tuple(self._turned(self._mirrored(piece)) for piece in example)
        example = tuple(self._reworded(self._renamed(piece)) for piece in example)
        if self._chance.random() > _UNPUNCTUATED:
            return example
        marks = [{i for i, word in enumerate(p.words) if word in PUNCTUATION} for p in example]
        bare = tuple(piece.without(gone) for piece, gone in zip(example, marks, strict=True))
        return bare if all(piece.words for piece in bare) else example

    def _mirrored(self, piece: Piece) -> Piece:
        """Only where one word gives the side, since "right" has other senses."""
        sided = [i for i, word in enumerate(piece.words) if word in _MIRRORED]
        if len(sided) != 1 or piece.roles[sided[0]] or self._chance.random() < 0.5:
            return piece
        side = DIRECTIONS[piece.words[sided[0]]]
        if piece.label in ("orbit", "shape") and side.startswith("turn"):
            piece = replace(piece, flags=piece.flags ^ {"ccw"})
        elif not (side.removeprefix("turn_") in piece.flags or piece.label in _MIRRORED):
            return piece
        return _translated(piece, _MIRRORED, sided)

    def _turned(self, piece: Piece) -> Piece:
        pointed = [i for i, word in enumerate(piece.words) if DIRECTIONS.get(word) in _POINTS]
        if not pointed or len({DIRECTIONS[piece.words[i]] for i in pointed}) > 2:
            return piece
        steps = 2 * self._chance.randrange(2) if len(pointed) > 1 else self._chance.randrange(4)
        turned = {point: _POINTS[(i + steps) % 4] for i, point in enumerate(_POINTS)}
        for word in (piece.words[i] for i in pointed if piece.words[i] not in _POINTS):
            turned[word] = word.replace(DIRECTIONS[word], turned[DIRECTIONS[word]])
        return _translated(piece, turned, pointed)

    def _renamed(self, piece: Piece) -> Piece:
        for span in reversed(_place_spans(piece)):
            if self._chance.random() < _RENAMED:
                name = self._chance.choice(self._places)
                said, roles = list(piece.words), list(piece.roles)
                said[span], roles[span] = name, [roles[span.start], *["rest"] * (len(name) - 1)]
                piece = replace(piece, words=tuple(said), roles=tuple(roles))
        return piece

    def _reworded(self, piece: Piece) -> Piece:
        said, roles, draw = list(piece.words), list(piece.roles), self._chance.random()
        index = self._chance.randrange(len(said))
        if piece.label == CHATTER:  # So that its region is wider than its list.
            if draw < _REWORDED and said[index] not in FLIGHT_WORDS and len(said) > 2:
                said[index] = self._chance.choice(self._other_words)
        elif draw < _STAMMERED and not roles[index] and said[index].isalpha():
            size = 1 + (
                index + 1 < len(said) and said[index + 1].isalpha() and not roles[index + 1]
            )
            said[index:index], roles[index:index] = said[index : index + size], [""] * size
        elif draw > 1 - _UNITLESS and piece.label in (*MOVES, "altitude", "takeoff"):
            said = ["5" if word == "2 meters" else word for word in said]
        return replace(piece, words=tuple(said), roles=tuple(roles))


def _translated(piece: Piece, table: dict[str, str], indices: Sequence[int]) -> Piece:
    said = tuple(table[word] if i in indices else word for i, word in enumerate(piece.words))
    flags = frozenset(table.get(flag, flag) for flag in piece.flags)
    return Piece(table.get(piece.label, piece.label), said, piece.roles, flags)


def _place_spans(piece: Piece) -> list[slice]:
    roles = (*piece.roles, "")
    return [
        slice(start, next(i for i in range(start + 1, len(roles)) if roles[i] != "rest"))
        for start, role in enumerate(roles)
        if role in NAMING[:2] and piece.words[start] not in words("pronouns") | {"me", "us"}
    ]
