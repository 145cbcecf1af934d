"""What to change about a microphone, judged from a recording of the room and some of speech."""

from collections.abc import Sequence

import numpy as np

from sayfly.bringup.checks import Finding
from sayfly.speech.audio import RATE, Samples, power
from sayfly.speech.noise import speech_power

_QUIET_DB = -40
_CLIPPED = 0.01
"""The share of samples near the peak. Speech that is not cut off has a tenth of it."""
_NOISY_DB = 15
_DRY_DB = 17
"""How far the sound falls just after a word, unless the room's echo fills the gap."""
_ECHO_SHOWS_DB = 25
"""With speech less far above the noise, it may be the noise that fills the gap."""
_FRAME, _FALL = RATE // 50, 4
"""A fall is measured over so many frames."""


def assess(room: Samples, takes: Sequence[Samples]) -> list[Finding]:
    """Level, clipping, noise and distance. Each take is one order, with little silence about it."""
    heard, noise = float(np.median([speech_power(take) for take in takes])), power(room)
    snr_db = min(_decibels(max(heard - noise, heard / 100)) - _decibels(noise), 90)
    return [
        _level(_decibels(heard)),
        _clipping(float(np.mean([_near_the_peak(take) for take in takes]))),
        _noise(snr_db),
        _distance(float(np.median([_steepest_fall(take) for take in takes])), snr_db),
    ]


def _level(level_db: float) -> Finding:
    detail = f"Your voice is at {level_db:.0f} dB of full scale. Over {_QUIET_DB} dB is good."
    cure = f"Raise the input volume by about {_QUIET_DB + 15 - level_db:.0f} dB, or speak up."
    return _finding("level", level_db >= _QUIET_DB, detail, cure)


def _clipping(share: float) -> Finding:
    detail = f"{share:.1%} of the samples are at the peak. Under {_CLIPPED:.0%} is good."
    cure = "Lower the input volume, and turn off any microphone boost."
    return _finding("clipping", share < _CLIPPED, detail, cure)


def _noise(snr_db: float) -> Finding:
    detail = f"Your voice is {snr_db:.0f} dB above the room's noise. Over {_NOISY_DB} dB is good."
    cure = "Move away from the noise, or wear a headset. More input volume will not help."
    return _finding("noise", snr_db >= _NOISY_DB, detail, cure)


def _distance(fall_db: float, snr_db: float) -> Finding:
    detail = (
        f"The sound falls {fall_db:.0f} dB in the {1000 * _FALL * _FRAME // RATE} ms after a word. "
        f"Over {_DRY_DB} dB is good."
    )
    if fall_db < _DRY_DB and snr_db < _ECHO_SHOWS_DB:
        cure = "Noise hides the room's echo, so try again where it is quieter."
    else:
        cure = "The room's echo is loud. Bring the microphone within a hand's length of your mouth."
    return _finding("distance", fall_db >= _DRY_DB, detail, cure)


def _finding(check: str, is_good: bool, detail: str, cure: str) -> Finding:
    return Finding(check, "ok", detail) if is_good else Finding(check, "note", detail, cure)


def _near_the_peak(take: Samples) -> float:
    """Its own peak, since an amplifier can clip well below full scale."""
    sizes = np.abs(take)
    return float(np.mean(sizes >= 0.9 * sizes.max()))


def _steepest_fall(take: Samples) -> float:
    frames = take[: len(take) // _FRAME * _FRAME].reshape(-1, _FRAME)
    levels = np.array([_decibels(power(frame)) for frame in frames])
    before, after = levels[:-_FALL], levels[_FALL:]
    # A noise gate cuts off the faint end of an echo, which is no sign of being near.
    is_loud = before > levels.max() - 20
    return float(np.minimum(before - after, 60)[is_loud].max(initial=0))


def _decibels(mean_square: float) -> float:
    return float(10 * np.log10(mean_square + 1e-12))
