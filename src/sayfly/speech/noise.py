"""Made-up rotor noise, and speech mixed with noise at a given ratio."""

import numpy as np

from sayfly.speech.audio import RATE, Samples, power

_FRAME = RATE // 50


def speech_power(samples: Samples) -> float:
    """Of the louder half of its 20 ms frames, so that pauses do not count."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    return power(frames[np.argsort(np.square(frames).sum(axis=1))[len(frames) // 2 :]])


def noise_for(
    speech: Samples, noise: Samples, snr_db: float, length: int, chance: np.random.Generator
) -> Samples:
    """A stretch of `noise`, looped if need be, that is `snr_db` quieter than the speech."""
    start = int(chance.integers(max(1, len(noise) - length)))
    stretch = np.resize(noise[start : start + length], length)
    gain = np.sqrt(speech_power(speech) / max(power(stretch), 1e-20) / 10 ** (snr_db / 10))
    return np.asarray(stretch * gain, np.float32)


def rotor_noise(seconds: float, chance: np.random.Generator) -> Samples:
    """Four wandering rotors and their harmonics over a rush of air. Each call is another drone."""
    length = int(seconds * RATE)
    blades_hz, tones = np.exp(chance.uniform(np.log(90), np.log(700))), np.zeros(length)
    for _ in range(4):
        hertz = blades_hz * chance.uniform(0.94, 1.06) * (1 + 0.02 * drift(length, 3, chance))
        phase = 2 * np.pi * np.cumsum(hertz) / RATE
        for harmonic in range(1, min(25, int(7000 / blades_hz))):
            tones += np.sin(harmonic * phase) * chance.lognormal(0, 0.7) / np.sqrt(harmonic)
    air = coloured(chance.standard_normal(length).astype(np.float32), chance, 6, (-5, 1))
    whine = coloured(tones.astype(np.float32), chance, 5, (-3, 3))
    noise = air / air.std() + whine / whine.std() * 10 ** chance.uniform(-0.7, 0.4)
    noise *= 1 + chance.uniform(0, 0.2) * drift(length, 4, chance)
    return np.asarray(0.02 * noise / noise.std(), np.float32)


def coloured(
    samples: Samples, chance: np.random.Generator, ripple_db: float, tilt_db: tuple[float, float]
) -> Samples:
    """Through a random smooth filter. The tilt is per octave."""
    size = 1 << len(samples).bit_length()
    octaves = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 80) / 80)
    ripple = np.interp(octaves, np.linspace(0, 6.7, 9), chance.normal(0, ripple_db, 9))
    gains = 10 ** ((ripple + chance.uniform(*tilt_db) * (octaves - 3)) / 20)
    return np.fft.irfft(np.fft.rfft(samples, size) * gains)[: len(samples)].astype(np.float32)


def drift(length: int, per_second: float, chance: np.random.Generator) -> Samples:
    knots = chance.standard_normal(int(length / RATE * per_second) + 2)
    return np.interp(np.linspace(0, len(knots) - 1, length), range(len(knots)), knots).astype("f")
