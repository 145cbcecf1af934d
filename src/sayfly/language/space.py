"""Find the adapter for an encoder, and build the index of phrases in its space."""

import hashlib
import logging
from pathlib import Path

from sayfly.embedding.adapter import read_adapter_info
from sayfly.embedding.encoder import Encoder
from sayfly.embedding.loading import open_encoder
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.quick_encoder import QuickEncoder
from sayfly.embedding.vector_cache import cached_vectors
from sayfly.errors import SayflyError
from sayfly.language.matching import PhraseIndex
from sayfly.language.phrases import Phrase
from sayfly.settings import Settings
from sayfly.storage.paths import config_dir, data_dir

_log = logging.getLogger(__name__)

_STOCK_TEMPERATURE = 0.03
"""Cautious: in a stock space, few sentences then reach the confidence that motion needs."""


def users_adapter(model: str) -> Path:
    """Where `sayfly adapt` writes, and where an adapter is looked for first."""
    name = ModelSource(model).name
    digest = hashlib.sha256(name.encode()).hexdigest()[:8]
    return data_dir() / "adapters" / f"{Path(name).name}-{digest}.safetensors"


def find_adapter(settings: Settings) -> Path | None:
    name = ModelSource(settings.encoder.model).name
    if settings.language.adapter == "none":
        return None
    if settings.language.adapter:
        path = Path(settings.language.adapter).expanduser()
        trained_on = read_adapter_info(path).model
        if Path(trained_on).name != Path(name).name and not Path(name).is_absolute():
            raise SayflyError(f"{path} was made for {trained_on}, not for {name}.")
        return path
    own = users_adapter(name)
    return own if own.exists() and _is_for(own, name) else shipped_adapter(name)


def shipped_adapter(model: str) -> Path | None:
    return _shipped() if _is_for(_shipped(), ModelSource(model).name) else None


def find_reader(settings: Settings) -> ModelSource:
    """An adapter of format 1 has no heads, so the shipped reader then finds the parts."""
    model, adapter = settings.encoder.model, find_adapter(settings)
    if adapter and read_adapter_info(adapter).tags:
        return ModelSource(model, adapter)
    shipped_for = model if shipped_adapter(model) else read_adapter_info(_shipped()).model
    return ModelSource(shipped_for, _shipped())


def open_space(settings: Settings, phrases: list[Phrase]) -> tuple[Encoder, PhraseIndex]:
    """Of a model that has an adapter of format 1, or none."""
    adapter = find_adapter(settings)
    encoder = open_encoder(settings.encoder, adapter)
    if adapter is None:
        _log.warning(
            "%s has no adapted space, so it will refuse far more. Run: sayfly adapt --model %s",
            *[settings.encoder.model] * 2,
        )
    source, texts = ModelSource(settings.encoder.model, adapter), [p.masked for p in phrases]
    vectors = cached_vectors(lambda: encoder.encode(texts), source, encoder.backend, texts)
    temperature = read_adapter_info(adapter).temperature if adapter else _STOCK_TEMPERATURE
    return encoder, PhraseIndex(phrases, vectors, temperature)


def open_quick_reader(adapter: Path) -> QuickEncoder | None:
    """Only for the reader that taught it."""
    quick = QuickEncoder(quick_reader_file())
    return quick if quick.teacher == digest_of(adapter) else None


def quick_reader_file() -> Path:
    return _shipped().with_suffix(".quick.onnx")


def digest_of(adapter: Path) -> str:
    return hashlib.sha256(adapter.read_bytes()).hexdigest()[:20]


def _shipped() -> Path:
    return config_dir() / "adapters/all-MiniLM-L6-v2.safetensors"


def _is_for(adapter: Path, name: str) -> bool:
    """A folder that is named after a hub model is taken to be a copy of it."""
    trained_on = read_adapter_info(adapter).model
    is_a_copy = Path(name).is_absolute() and Path(name).name == Path(trained_on).name
    return trained_on == name or is_a_copy
