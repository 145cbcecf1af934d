"""Vectors of fixed texts, kept on disk by model and content."""

import contextlib
import hashlib
import io
import json
import logging
from collections.abc import Sequence

import numpy as np

from sayfly.embedding.encoder import Encoder, Vectors
from sayfly.embedding.model_source import ModelSource
from sayfly.storage.paths import cache_dir
from sayfly.storage.textfile import write_atomically

_log = logging.getLogger(__name__)


def cached_vectors(encoder: Encoder, source: ModelSource, texts: Sequence[str]) -> Vectors:
    key = json.dumps([source.fingerprint, encoder.backend, list(texts)])
    path = cache_dir() / "vectors" / f"{hashlib.sha256(key.encode()).hexdigest()[:20]}.npy"
    with contextlib.suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(path), dtype=np.float32)
    if len(texts) > 500:
        _log.info("Encoding %d phrases (once).", len(texts))
    vectors = encoder.encode(texts)
    buffer = io.BytesIO()
    np.save(buffer, vectors)
    write_atomically(path, buffer.getvalue())
    return vectors
