"""The one form that audio takes inside Sayfly: 16 kHz, one channel, floats from -1 to 1."""

import numpy as np
import soxr
from numpy.typing import NDArray

RATE = 16_000

Samples = NDArray[np.float32]


class Converter:
    """Turns a stream of audio of any rate and number of channels into 16 kHz mono."""

    def __init__(self, rate: int) -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="MQ") if rate != RATE else None

    def convert(self, frames: Samples, is_last: bool = False) -> Samples:
        """`frames` has a column for each channel."""
        mono = _mono(np.nan_to_num(frames).clip(-8, 8))
        return self._resampler.resample_chunk(mono, is_last) if self._resampler else mono


def resampled(samples: Samples, rate: float) -> Samples:
    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)


def to_pcm(samples: Samples) -> bytes:
    return np.asarray(samples.clip(-1, 1) * 32767, "<i2").tobytes()


def from_pcm(data: bytes) -> Samples:
    return np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / np.float32(32768)


def power(samples: Samples) -> float:
    return float(np.mean(np.square(samples))) if len(samples) else 0.0


def decibels(samples: Samples) -> float:
    """Against full scale."""
    return float(10 * np.log10(power(samples) + 1e-12))


def _mono(frames: Samples) -> Samples:
    mixed: Samples = frames.mean(axis=1)
    # Channels in opposite phase, as a balanced cable in a stereo socket gives, would cancel.
    if power(mixed) < 0.05 * power(frames[:, 0]):
        return np.ascontiguousarray(frames[:, 0])
    return mixed
