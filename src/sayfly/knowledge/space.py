"""The encoder that the queries share. It has no adapter: flight training forgets the world."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.embedding.loading import open_encoder
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.vector_store import stored_vectors
from sayfly.settings import load_settings
from sayfly.settings.schema import EncoderSettings

DEFAULT_MODEL = "sentence-transformers/all-mpnet-base-v2"


class Space:
    """Turns the texts of knowledge queries into vectors, with an encoder that has no adapter."""

    def __init__(self, settings: EncoderSettings) -> None:
        self._source = ModelSource(settings.model)
        if self._source.name == DEFAULT_MODEL:
            # int8 damages this model, and finding that out would double the time to convert it.
            settings = settings.model_copy(update={"precision": "float32"})
        self._encoder = open_encoder(settings)
        self._recent = lru_cache(maxsize=2048)(self._encoder.encode)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """For queries, which never go to disk."""
        return self._recent(tuple(texts))

    def stored(self, texts: Sequence[str]) -> Vectors:
        """For labels and examples, which are kept on disk."""
        return stored_vectors(self._encoder, self._source, texts)


def open_space(model: str = "", settings: EncoderSettings | None = None) -> Space:
    """Loads each model once. `settings` gives the device and threads, and never the model."""
    settings = settings or load_settings().encoder
    return _open(settings.model_copy(update={"model": model or DEFAULT_MODEL}))


@cache
def _open(settings: EncoderSettings) -> Space:
    return Space(settings)


def unit(vector: Vectors) -> Vectors:
    return (vector / max(float(np.linalg.norm(vector)), 1e-9)).astype(np.float32)
