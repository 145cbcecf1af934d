"""Look for a stop word in the last second of audio."""

import re

import numpy as np

from sayfly.speech.moonshine.letters import shortfall
from sayfly.speech.moonshine.model import END, START, Floats, Model
from sayfly.speech.recogniser import SPOKEN_STOPS

_MAX_TOKENS = 5
_WORDS = tuple(sorted(SPOKEN_STOPS))
_WRITTEN = SPOKEN_STOPS - {"stop"} | {"woe", "woah"}
"""The stop words but "stop", as the decoder may write them."""
_BY_LETTERS = ("stop", "abort")
"""The decoder may read past a word in talk. Not "halt", whose letters are in "asphalt"."""
_SPELT, _NEAR = 0.5, 6.0
"""Nats of shortfall."""
_LIKELY = 0.5
"""The chance of "stop" at any point of the likeliest reading that counts as hearing it."""


class Spotter:
    """Listens for a stop word in the latest audio, without waiting for the sentence to end."""

    def __init__(self, model: Model) -> None:
        self._model = model
        ids = (model.tokenizer.token_to_id(piece) for piece in ("▁stop", "▁Stop", "stop", "Stop"))
        self._stops = [id for id in ids if id is not None]

    def finds_stop(self, samples: Floats, is_brief: bool = False) -> bool:
        """A brief look spares the decoder unless the letters come near a stop word."""
        context, tokens = self._model.hear(samples), [START]
        if (letters := context.letters) is not None:
            if is_brief and shortfall(letters, _WORDS) > _NEAR:
                return False
            if shortfall(letters, _BY_LETTERS) < _SPELT:
                return True
        while tokens[-1] != END and len(tokens) <= _MAX_TOKENS:
            scores, context = self._model.step(context, tokens[-1:])
            if np.exp(scores[0, self._stops]).sum() > _LIKELY:
                return True
            tokens.append(int(scores[0].argmax()))
        words = re.findall(r"[a-z']+", self._model.tokenizer.decode(tokens).lower())
        return not _WRITTEN.isdisjoint(words)
