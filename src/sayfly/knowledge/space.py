"""The encoder that the queries share, with the adapter that was trained for them."""

import hashlib
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np

from sayfly.embedding.encoder import Encoder, Vectors
from sayfly.embedding.loading import open_encoder
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.vector_store import stored_vectors
from sayfly.settings import load_settings
from sayfly.settings.schema import EncoderSettings
from sayfly.storage.paths import config_dir, data_dir

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
BASELINE_MODEL = "sentence-transformers/all-mpnet-base-v2"
"""For the methods `paper` and `cosine`, unless a model is named."""
TEMPERATURE = 0.05
"""Turns cosines into chances."""


class Space:
    """Turns the texts of knowledge queries into vectors. Its model loads when it is first used."""

    def __init__(self, settings: EncoderSettings, baseline: str = "", trained: bool = True) -> None:
        self._settings, self._baseline = settings, baseline or settings.model
        self._source = ModelSource(
            settings.model, find_adapter(settings.model) if trained else None
        )
        self._recent = lru_cache(maxsize=2048)(lambda texts: self._encoder.encode(texts))

    @property
    def is_trained(self) -> bool:
        return self._source.adapter is not None

    def for_method(self, method: str) -> "Space":
        """The baselines use a stock encoder."""
        return self if method == "sayfly" else self._stock

    def encode(self, texts: Sequence[str]) -> Vectors:
        """For queries, which never go to disk."""
        return self._recent(tuple(texts))

    def stored(self, texts: Sequence[str]) -> Vectors:
        """For labels and examples, which are kept on disk."""
        return stored_vectors(self._encoder, self._source, texts)

    @cached_property
    def _stock(self) -> "Space":
        if not self.is_trained and self._baseline == self._settings.model:
            return self
        return Space(self._settings.model_copy(update={"model": self._baseline}), trained=False)

    @cached_property
    def _encoder(self) -> Encoder:
        settings = self._settings
        if self._source.name == BASELINE_MODEL:
            # int8 damages this model, and finding that out would double the time to convert it.
            settings = settings.model_copy(update={"precision": "float32"})
        encoder = open_encoder(settings, self._source.adapter)
        return _OneAtATime(encoder) if encoder.backend.endswith("int8") else encoder


class _OneAtATime:
    """int8 scales a whole batch at once, so a text's vector would depend on its neighbours."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder, self.backend = encoder, encoder.backend

    def encode(self, texts: Sequence[str]) -> Vectors:
        return np.concatenate([self._encoder.encode([text]) for text in texts])


def open_space(model: str = "", settings: EncoderSettings | None = None) -> Space:
    """Loads each model once. `settings` gives the device and threads, and never the model."""
    settings = settings or load_settings().encoder
    named = settings.model_copy(update={"model": model or DEFAULT_MODEL})
    return _open(named, model or BASELINE_MODEL)


def users_adapter(model: str) -> Path:
    """Where `sayfly adapt knowledge` writes, and where an adapter is looked for first."""
    name = ModelSource(model).name
    digest = hashlib.sha256(name.encode()).hexdigest()[:8]
    return data_dir() / "adapters" / f"knowledge-{Path(name).name}-{digest}.safetensors"


def shipped_adapter(model: str) -> Path | None:
    is_default = Path(ModelSource(model).name).name == Path(DEFAULT_MODEL).name
    return config_dir() / "knowledge/all-MiniLM-L6-v2.safetensors" if is_default else None


def find_adapter(model: str) -> Path | None:
    return own if (own := users_adapter(model)).exists() else shipped_adapter(model)


@cache
def _open(settings: EncoderSettings, baseline: str) -> Space:
    return Space(settings, baseline)


def unit(vectors: Vectors) -> Vectors:
    lengths = np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return np.asarray(vectors / lengths, np.float32)
