"""Makes each drawing of a clip another speaker, room, microphone and drone."""

import numpy as np
from scipy import fft, signal

from sayfly.speech.audio import RATE, Samples, resampled
from sayfly.speech.noise import coloured, drift, rotor_noise, speech_power

_WINDOW, _HOP = 512, 128
_ENVELOPE_TERMS = 28
"""Of the cepstrum: enough for the formants, and too few for the pitch."""


def as_another_speaker(samples: Samples, chance: np.random.Generator) -> Samples:
    """The pitch and the formants move apart, so that a few voices stand for many."""
    pitch = float(np.exp(chance.normal(0, 0.12)))
    padded = np.pad(resampled(samples, RATE * pitch), _WINDOW // 2)
    _, _, spectra = signal.stft(padded, nperseg=_WINDOW, noverlap=_WINDOW - _HOP)
    cepstra = fft.irfft(np.log(np.abs(spectra) + 1e-5), axis=0)
    cepstra[_ENVELOPE_TERMS : 1 - _ENVELOPE_TERMS] = 0
    envelope = fft.rfft(cepstra, axis=0).real
    bins = np.arange(len(envelope))
    tract = pitch**0.6 * np.exp(chance.normal(0, 0.05) + chance.normal(0, 0.035, 5))
    source = (bins * np.interp(bins, (0, 20, 50, 100, bins[-1]), tract)).round().astype(int)
    gains = (envelope[source.clip(max=bins[-1])] - envelope).clip(-2.5, 2.5)
    gains += 0.25 * drift(spectra.shape[1] * _HOP, 5, chance)[::_HOP]  # Uneven stress.
    if chance.random() < 0.4:  # A breathy or a hoarse voice.
        roughness = chance.uniform(0.2, 1.5) * np.sqrt(bins / bins[-1])[:, None]
        spectra = spectra * np.exp(1j * roughness * chance.standard_normal(spectra.shape))
    _, changed = signal.istft(spectra * np.exp(gains), nperseg=_WINDOW, noverlap=_WINDOW - _HOP)
    return np.asarray(changed, np.float32)


def through_a_room(samples: Samples, chance: np.random.Generator) -> Samples:
    """And then through a microphone, which may be a poor or an overdriven one."""
    if chance.random() < 0.45:
        seconds = np.arange(RATE // 3) / RATE
        room = chance.standard_normal(len(seconds)) * np.exp(-seconds / chance.uniform(0.01, 0.1))
        room *= chance.uniform(0.1, 1.0) / np.linalg.norm(room)
        room[0] = 1
        samples = signal.fftconvolve(samples, room)[: len(samples) + RATE // 20].astype(np.float32)
    if chance.random() < 0.8:
        samples = coloured(samples, chance, 4, (-3, 2))
    if chance.random() < 0.3:
        band = chance.uniform(60, 400), chance.uniform(3000, 7500)
        samples = signal.sosfilt(signal.butter(3, band, "bandpass", fs=RATE, output="sos"), samples)
    if chance.random() < 0.1:
        limit = np.sqrt(speech_power(samples)) * chance.uniform(1, 3)
        samples = samples.clip(-limit, limit)
    return np.asarray(samples, np.float32)


def flight_noise(seconds: float, chance: np.random.Generator) -> Samples:
    """Rotors of any size whose pitch follows the throttle, often in a wind."""
    length = int(seconds * RATE)
    throttle = np.exp(chance.uniform(0, 0.12) * drift(length, chance.uniform(0.5, 3), chance))
    places = np.cumsum(throttle * np.exp(chance.uniform(-0.5, 0.4)), dtype=np.float64)
    rotors = rotor_noise(places[-1] / RATE + 0.01, chance)
    noise = np.interp(places, np.arange(len(rotors)), rotors) * throttle**2
    hiss = coloured(chance.standard_normal(length).astype(np.float32), chance, 4, (-4, 1))
    noise += hiss * noise.std() / hiss.std() * 10 ** chance.uniform(-1.3, 0.2)
    if chance.random() < 0.3:
        wind = coloured(chance.standard_normal(length).astype(np.float32), chance, 2, (-10, -6))
        wind *= np.exp(0.7 * drift(length, 2, chance))
        noise += wind * noise.std() / wind.std() * chance.uniform(0.3, 1.2)
    return np.asarray(0.02 * noise / noise.std(), np.float32)


def drawn_ratio_db(chance: np.random.Generator) -> float:
    return float(chance.uniform(0, 14) if chance.random() < 0.82 else chance.uniform(18, 60))
