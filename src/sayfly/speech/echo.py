"""Take the drone's own voice out of what the microphone heard.

What was played is known exactly. It is found in the recording, fitted to it frequency by frequency,
and subtracted. Nothing adapts over time, so a person who talks over it cannot derail the fit.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sayfly.speech.audio import RATE, Samples

EARLIEST, LATEST = -RATE // 5, RATE
"""How far from its announcement a reply may be heard."""

_WINDOW, _HOP = 512, 128
_TAPS = (-1, 0, 1, 3, 5, 8, 12)
"""In hops: the direct sound, and a tenth of a second of the room."""
_DISTINCT = 8
"""How many standard deviations a peak of correlation stands out by, if it is an echo."""
_RESIDUE = 0.05
"""The share of an echo's power that a loudspeaker and a room are taken to leave unexplained."""
_BANDS = (0, 24, 56, 112, _WINDOW // 2 + 1)
_TAPER = np.sqrt(np.hanning(_WINDOW + 1)[:-1]).astype(np.float32)

Spectra = NDArray[np.complex64]


def without_echo(heard: Samples, played: Samples, start: int) -> Samples:
    """`played` was sent to the loudspeaker at sample `start` of `heard`, which may be negative."""
    offset = _find(heard, played, start)
    if offset is None:
        return heard
    aligned = np.pad(played[max(0, -offset) :], (max(0, offset), len(heard)))[: len(heard)]
    mixture, source = _spectra(heard), _spectra(aligned)
    taps = np.stack([np.roll(np.pad(source, ((0, 0), (0, 16))), t, 1) for t in _TAPS], axis=2)
    taps = taps[:, : mixture.shape[1]]
    weights = np.ones(mixture.shape, np.float32)
    for _ in range(2):  # The second fit discounts the moments at which someone else spoke.
        weighted = (taps.conj() * weights[..., None]).transpose(0, 2, 1)
        gram = weighted @ taps
        ridge = 1e-4 * np.trace(gram, axis1=1, axis2=2).real[:, None, None] + 1e-12
        paths = np.linalg.solve(gram + ridge * np.eye(len(_TAPS)), weighted @ mixture[..., None])
        echo = (taps @ paths.astype(np.complex64))[..., 0]
        rest = np.abs(mixture - echo) ** 2
        weights = 1 / (rest + rest.mean(axis=1, keepdims=True) + 1e-12)
    lingering = np.abs(echo) ** 2
    for frame in range(1, lingering.shape[1]):
        lingering[:, frame] = np.maximum(lingering[:, frame], 0.8 * lingering[:, frame - 1])
    # In each band, what is left counts only if it is more than the echo's own residue.
    residue, left = (np.add.reduceat(part, _BANDS[:-1]) for part in (lingering, rest))
    gains = np.clip(1 - _RESIDUE * residue / (left + 1e-12), 0, 1)
    return _samples((mixture - echo) * np.repeat(gains, np.diff(_BANDS), axis=0), len(heard))


def _find(heard: Samples, played: Samples, start: int) -> int | None:
    played = played[: max(0, len(heard) - start - EARLIEST)]
    size = 1 << (len(heard) + len(played) + LATEST).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj()
    correlation = np.fft.irfft(cross / (np.abs(cross) ** 0.8 + 1e-12))
    offsets = np.arange(start + EARLIEST, start + LATEST)
    peaks = np.abs(correlation[offsets % size])
    is_distinct = peaks.max() > _DISTINCT * np.sqrt(np.mean(peaks**2))
    return int(offsets[peaks.argmax()]) if is_distinct else None


def _spectra(samples: Samples) -> Spectra:
    """A row for each frequency."""
    frames = sliding_window_view(np.pad(samples, _WINDOW), _WINDOW)[::_HOP]
    return np.fft.rfft(frames * _TAPER).T.astype(np.complex64)


def _samples(spectra: Spectra, length: int) -> Samples:
    frames = np.fft.irfft(spectra.T) * _TAPER
    overlap = _WINDOW // _HOP
    hops = np.zeros((len(frames) + overlap, _HOP), np.float32)
    for part in range(overlap):
        hops[part : part + len(frames)] += frames[:, part * _HOP : (part + 1) * _HOP]
    return hops.ravel()[_WINDOW : _WINDOW + length] * np.float32(2 / overlap)
