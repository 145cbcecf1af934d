"""An encoder under study. Each vector is kept on disk, so an interrupted run resumes."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sayfly.embedding.encoder import Encoder, Vectors
from sayfly.embedding.loading import open_encoder
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.vector_store import stored_vectors
from sayfly.settings.schema import EncoderSettings


class Space:
    """Encodes texts with a model under study, and keeps the vectors on disk for later runs."""

    def __init__(self, settings: EncoderSettings) -> None:
        self.settings = settings
        self.name = settings.model
        self._source = ModelSource(settings.model)
        self.folder = self._source.folder()  # A wrong name fails before other models' work.

    @cached_property
    def encoder(self) -> Encoder:
        return open_encoder(self.settings)

    def encode(self, texts: Sequence[str]) -> Vectors:
        return unit(stored_vectors(self.encoder, self._source, texts))


def unit(vectors: Vectors) -> Vectors:
    """A row of zeros stays one."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-6), dtype=np.float32)
