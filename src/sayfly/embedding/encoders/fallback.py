"""A GPU that is lost in flight must not leave the drone deaf."""

import logging
from collections.abc import Callable, Sequence

from sayfly.embedding.encoder import Encoder, Vectors

_log = logging.getLogger(__name__)


class FallbackEncoder:
    """Encodes on the GPU, and carries on with the CPU if the GPU fails."""

    def __init__(self, first: Encoder, open_spare: Callable[[], Encoder]) -> None:
        self._encoder = first
        self._open_spare: Callable[[], Encoder] | None = open_spare
        self.backend = first.backend

    def encode(self, texts: Sequence[str]) -> Vectors:
        try:
            return self._encoder.encode(texts)
        except RuntimeError as error:  # What torch raises for every fault of the device.
            if self._open_spare is None:
                raise
            _log.warning("Using the CPU, because the GPU failed: %s", error)
            self._encoder, self._open_spare = self._open_spare(), None
            self.backend = self._encoder.backend
            return self._encoder.encode(texts)
