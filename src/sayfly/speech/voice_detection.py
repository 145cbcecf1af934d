"""Tell speech from rotors, with Silero's detector."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import onnxruntime

from sayfly.errors import SayflyError
from sayfly.speech.audio import RATE, Samples

FRAME = 512

_CONTEXT = 64
_SPEECH = 0.4
_REST = 4 * RATE
"""After this long with no speech the detector starts afresh, or it grows deaf to short words."""


@cache
def _session() -> onnxruntime.InferenceSession:
    """Silero's own wrapper would import torch."""
    package = find_spec("silero_vad")
    if package is None or package.origin is None:
        raise SayflyError("The package silero-vad is missing. Install Sayfly again.")
    path = Path(package.origin).parent / "data/silero_vad_16k_op15.onnx"
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


class VoiceDetector:
    """Tells whether a frame of audio holds speech, or only noise such as rotors."""

    def __init__(self) -> None:
        self._session = _session()
        self._state = np.zeros((2, 1, 128), np.float32)
        self._window = np.zeros(_CONTEXT + FRAME, np.float32)
        self._quiet = 0
        self.chance = 0.0
        """That the last frame was speech."""

    def is_speech(self, frame: Samples) -> bool:
        self._window = np.concatenate([self._window[-_CONTEXT:], frame])
        chance, self._state = self._session.run(
            None, {"input": self._window[None], "state": self._state, "sr": np.array(RATE)}
        )
        self.chance = chance.item()
        self._quiet = 0 if self.chance > _SPEECH else self._quiet + FRAME
        if self._quiet and self._quiet % _REST == 0 and self.chance < 0.05:
            self._state = np.zeros_like(self._state)
        return not self._quiet


def speech_span(samples: Samples) -> tuple[int, int] | None:
    """From the first speech in a recording to the last."""
    detector, frames = VoiceDetector(), samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    spoken = np.flatnonzero([detector.is_speech(frame) for frame in frames])
    return (int(spoken[0]) * FRAME, (int(spoken[-1]) + 1) * FRAME) if len(spoken) else None
