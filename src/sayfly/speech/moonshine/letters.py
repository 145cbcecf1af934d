"""A second opinion on each reading, from letters that are read off the audio frame by frame.

It knows no words, so it cannot be talked into a likely order as the decoder can.
"""

import math
import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sayfly.language.reading.numbers import in_words
from sayfly.speech.moonshine.model import Floats

LETTERS = "_ 'abcdefghijklmnopqrstuvwxyz"
"""The first is the blank between letters."""

_FIGURES = re.compile(r"\d+(?:\.\d+)?")


def log_chances(frames: Floats, texts: Sequence[str]) -> Floats:
    """Of each text, summed over all the ways to lay it along the frames (CTC)."""
    states, ends, may_skip = _states(texts)
    chances, logs = np.zeros(states.shape), np.zeros(len(texts))
    chances[:, 2] = 1
    for frame in np.exp(frames.astype(float)):
        ways = chances[:, 2:] + chances[:, 1:-1] + chances[:, :-2] * may_skip
        ways *= frame[states[:, 2:]]
        scale = ways.max(axis=1) + 1e-300
        chances[:, 2:], logs = ways / scale[:, None], logs + np.log(scale)
    rows = np.arange(len(texts))
    return np.asarray(logs + np.log(chances[rows, ends + 2] + chances[rows, ends + 1] + 1e-300))


def shortfall(frames: Floats, words: Sequence[str]) -> float:
    """By how many nats the best fit of any of the words, anywhere, is under the frames' best."""
    states, ends, may_skip = _states(words)
    ratios, best = np.zeros(states.shape), 1e-30
    for frame in np.exp(frames - frames.max(axis=1, keepdims=True)):
        ratios[:, 2] = 1
        ways = np.maximum(np.maximum(ratios[:, 2:], ratios[:, 1:-1]), ratios[:, :-2] * may_skip)
        ratios[:, 2:] = ways * frame[states[:, 2:]]
        best = max(best, ratios[np.arange(len(words)), ends + 1].max())
    return -math.log(best)


def _states(texts: Sequence[str]) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
    """Each text as blanks with its letters between, its end, and where a blank may be left out."""
    spelt = [[LETTERS.index(letter) for letter in _as_said(text)] for text in texts]
    ends = np.array([2 * len(letters) for letters in spelt])
    states = np.zeros((len(texts), ends.max() + 3), int)
    for row, letters in zip(states, spelt, strict=True):
        row[3 : 2 + 2 * len(letters) : 2] = letters
    return states, ends, (states[:, 2:] != states[:, :-2]).astype(float)


def _as_said(text: str) -> str:
    text = _FIGURES.sub(lambda found: f" {in_words(found[0])} ", text.lower())
    return " ".join(re.findall(r"[a-z']+", text.replace("%", " percent").replace("°", " degrees")))
