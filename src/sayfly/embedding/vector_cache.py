"""Vectors of fixed texts, kept on disk by model and content."""

import contextlib
import hashlib
import io
import json
import logging
from collections.abc import Callable, Sequence

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.embedding.model_source import ModelSource
from sayfly.storage.paths import cache_dir
from sayfly.storage.textfile import write_atomically

_log = logging.getLogger(__name__)


def cached_vectors(
    encode: Callable[[], Vectors], source: ModelSource, backend: str, texts: Sequence[str]
) -> Vectors:
    key = json.dumps([source.fingerprint, backend, list(texts)])
    path = cache_dir() / "vectors" / f"{hashlib.sha256(key.encode()).hexdigest()[:20]}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(path), dtype=np.float32)
    if len(texts) > 500:
        _log.info("Encoding %d phrases (once).", len(texts))
    vectors = encode()
    buffer = io.BytesIO()
    np.save(buffer, vectors)
    write_atomically(path, buffer.getvalue())
    return vectors
