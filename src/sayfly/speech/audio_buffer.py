"""The last stretch of a stream, by its count of samples."""

import numpy as np

from sayfly.speech.audio import Samples


class AudioBuffer:
    """Keeps the most recent audio, so that an utterance can be cut out of it."""

    def __init__(self, length: int) -> None:
        self._ring = np.zeros(length, np.float32)
        self.end = 0

    def record(self, samples: Samples) -> None:
        self._ring.put(np.arange(self.end, self.end + len(samples)), samples, mode="wrap")
        self.end += len(samples)

    def since(self, start: int) -> Samples:
        """Silence stands for what came before the stream."""
        start = max(start, self.end - len(self._ring))
        return self._ring.take(np.arange(start, self.end), mode="wrap")
