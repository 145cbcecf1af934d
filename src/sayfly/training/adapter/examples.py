"""A fresh variation of the phrases for each pass of training."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace

from sayfly.language.labels import CHATTER, NEGATED, ORDERS, SEVERAL, UNSUPPORTED
from sayfly.language.phrases import Phrase, joined_examples
from sayfly.language.reading.directions import find_directions
from sayfly.language.reading.lexicon import COMPASS_POINTS, FLIGHT_WORDS, NEGATORS, SIDES, VERBS
from sayfly.language.reading.tokens import Token
from sayfly.language.trained import ACTIONS, MOVES, OPPOSITES, TURNS
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml

_MIRRORS = (
    ("left", "right"),
    ("leftward", "rightward"),
    ("leftwards", "rightwards"),
    ("port", "starboard"),
    ("counterclockwise", "clockwise"),
    ("ccw", "cw"),
)
_MIRRORED = {**dict(_MIRRORS), **{b: a for a, b in _MIRRORS}}
_POINTS = list(COMPASS_POINTS)
_FRAMED_SHARE = {"same": 0.04, CHATTER: 0.06, NEGATED: 0.012, UNSUPPORTED: 0.012}
_JOINED_SHARE = 0.05
_RESTATED_SHARE = 0.02
_SWAP_CHANCE = 0.35
_UNITLESS_CHANCE = 0.1
_MEASURED = (*MOVES, *TURNS, "altitude", "takeoff")


class Examples:
    """Draws a fresh variation of the phrases for each pass of training."""

    def __init__(self, phrases: Sequence[Phrase], seed: int) -> None:
        self._chance = random.Random(seed)
        self._phrases = [phrase for phrase in phrases if phrase.label != SEVERAL]
        self._frames = read_yaml(config_dir() / "frames.yaml").parse(dict[str, list[str]])
        self._imperatives = [
            phrase
            for phrase in self._phrases
            if phrase.label in ACTIONS
            and phrase.masked.split()[0] in VERBS
            and len(phrase.masked.split()) <= 6
        ]
        self._by_label: dict[str, list[Phrase]] = {}
        for phrase in self._phrases:
            self._by_label.setdefault(phrase.label, []).append(phrase)
        spoken = {word for p in self._by_label[CHATTER] for word in p.masked.split()}
        self._other_words = sorted(spoken - FLIGHT_WORDS - NEGATORS)

    def draw(self) -> list[Phrase]:
        count = len(self._phrases)
        made = [
            self._framed(label)
            for label, share in _FRAMED_SHARE.items()
            for _ in range(int(share * count))
        ]
        made += [self._restated() for _ in range(int(_RESTATED_SHARE * count))]
        made += joined_examples(self._phrases, int(_JOINED_SHARE * count), self._chance)
        return [self._reworded(self._turned(phrase)) for phrase in (*self._phrases, *made)]

    def _framed(self, label: str) -> Phrase:
        order = self._chance.choice(self._imperatives)
        while order.label == "stop" and label != "same":  # Doubt about "stop" must stay a stop.
            order = self._chance.choice(self._imperatives)
        frame = self._chance.choice(self._frames[label])
        masked = frame.format(order.masked, name=self._chance.choice(self._frames["names"]))
        return Phrase(order.label if label == "same" else label, masked, masked)

    def _restated(self) -> Phrase:
        order = self._chance.choice(self._imperatives)
        masked = f"{self._chance.choice(self._by_label[order.label]).masked} {order.masked}"
        return Phrase(order.label, masked, masked)

    def _turned(self, phrase: Phrase) -> Phrase:
        """Mirror left and right, and turn the compass, so that no wording leans one way."""
        words, label = phrase.masked.split(), phrase.label
        if label not in ORDERS or "o'clock" in words:
            return phrase
        named = find_directions([Token(word, 0, 0) for word in words])
        sided = [i for i in named if words[i] in _MIRRORED]
        if sided and self._chance.random() < 0.5:
            for i in sided:
                words[i] = _MIRRORED[words[i]]
            label = OPPOSITES[label] if label in SIDES else label
        quarters = self._chance.randrange(4)
        pointed = [i for i in named if named[i] in _POINTS]
        for i in pointed:
            point = _POINTS[(_POINTS.index(named[i]) + quarters) % 4]
            words[i] = words[i].replace(named[i], point)
        if pointed and label in _POINTS:
            label = _POINTS[(_POINTS.index(label) + quarters) % 4]
        return Phrase(label, phrase.text, " ".join(words))

    def _reworded(self, phrase: Phrase) -> Phrase:
        """Drop some units, and swap words of chatter so that its region is wider than its list."""
        words = phrase.masked.split()
        if phrase.label in _MEASURED and self._chance.random() < _UNITLESS_CHANCE:
            return replace(phrase, masked=re.sub("2 meters|30 degrees", "5", phrase.masked))
        index = self._chance.randrange(len(words))
        swaps = phrase.label == CHATTER and words[index] not in FLIGHT_WORDS and len(words) > 2
        if not swaps or self._chance.random() > _SWAP_CHANCE:
            return phrase
        words[index] = self._chance.choice(self._other_words)
        return replace(phrase, masked=" ".join(words))
