"""A tiny network that says when a stop word may just have been said.

It is wrong often, and decides nothing. It only tells when the recogniser should look.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from safetensors.numpy import load_file

from sayfly.speech.audio import RATE, Samples
from sayfly.storage.paths import config_dir

BANDS, FRAMES, TAPS, STRIDES = 32, 41, 5, (1, 2, 2)
_SIZE, _HOP = 512, 256
WINDOW = _SIZE + (FRAMES - 1) * _HOP


def weights_file() -> Path:
    return config_dir() / "recognisers/stop-hint.safetensors"


def may_end_on_a_stop(samples: Samples) -> bool:
    return score(features(samples), _weights()) > 0


def features(samples: Samples) -> Samples:
    """Of the last WINDOW samples: log mel energies, less each band's mean, as rotors set that."""
    latest = np.pad(samples[-WINDOW:], (max(0, WINDOW - len(samples)), 0))
    frames = sliding_window_view(latest, _SIZE)[::_HOP] * np.hanning(_SIZE)
    energies = np.square(np.abs(np.fft.rfft(frames))) @ _mel_bands()
    logs = np.log(energies + 1e-4 * energies.mean() + 1e-12)
    return np.asarray((logs - logs.mean(axis=0)) / 2, np.float32)


def score(rows: Samples, weights: Mapping[str, Samples]) -> float:
    for layer, stride in enumerate(STRIDES):
        taps, kernel = sliding_window_view(rows, TAPS, axis=0)[::stride], weights[f"{layer}.weight"]
        rows = np.maximum(
            0, np.tensordot(taps, kernel, ((1, 2), (1, 2))) + weights[f"{layer}.bias"]
        )
    return float((rows.T * weights["last.weight"][0]).sum() + weights["last.bias"][0])


@cache
def _weights() -> dict[str, Samples]:
    return load_file(weights_file())


@cache
def _mel_bands() -> Samples:
    mels = np.log1p(np.fft.rfftfreq(_SIZE, 1 / RATE) / 700)
    centres, width = np.linspace(np.log1p(150 / 700), np.log1p(7200 / 700), BANDS, retstep=True)
    return np.asarray(np.maximum(0, 1 - np.abs(mels[:, None] - centres) / width), np.float32)
