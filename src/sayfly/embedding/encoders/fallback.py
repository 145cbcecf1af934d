"""A GPU that is lost in flight must not leave the drone deaf."""

import logging
from collections.abc import Callable, Sequence

from sayfly.embedding.encoder import Backend, Ids, Vectors

_log = logging.getLogger(__name__)


class FallbackEncoder:
    """Encodes on the GPU, and carries on with the CPU if the GPU fails."""

    def __init__(self, first: Backend, open_spare: Callable[[], Backend]) -> None:
        self._encoder = first
        self._open_spare: Callable[[], Backend] | None = open_spare
        self.backend, self.tokenizer = first.backend, first.tokenizer

    def encode(self, texts: Sequence[str]) -> Vectors:
        return self._surely(lambda encoder: encoder.encode(texts))

    def run(self, ids: Ids, mask: Ids) -> Vectors:
        return self._surely(lambda encoder: encoder.run(ids, mask))

    def _surely(self, call: Callable[[Backend], Vectors]) -> Vectors:
        try:
            return call(self._encoder)
        except RuntimeError as error:  # What torch raises for every fault of the device.
            if self._open_spare is None:
                raise
            _log.warning("Using the CPU, because the GPU failed: %s", error)
            self._encoder, self._open_spare = self._open_spare(), None
            self.backend = self._encoder.backend
            return call(self._encoder)
