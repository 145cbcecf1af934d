"""Vectors of fixed texts, shipped or kept on disk, by model and content."""

import contextlib
import hashlib
import io
import json
import logging
from collections.abc import Callable, Sequence

import numpy as np

from sayfly.embedding.encoder import Vectors
from sayfly.embedding.model_source import ModelSource
from sayfly.progress import task
from sayfly.storage.paths import cache_dir, config_dir
from sayfly.storage.textfile import write_atomically


def cached_vectors(
    encode: Callable[[], Vectors], source: ModelSource, backend: str, texts: Sequence[str]
) -> Vectors:
    key = json.dumps([source.fingerprint, backend, list(texts)])
    name = f"vectors/{hashlib.sha256(key.encode()).hexdigest()[:20]}.npy"
    for folder in (config_dir() / "precomputed", cache_dir()):
        with contextlib.suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(folder / name), dtype=np.float32)
    level = logging.INFO if len(texts) > 500 else logging.DEBUG
    with task(f"Encoding {len(texts)} phrases (once)", level=level):
        vectors = encode()
    buffer = io.BytesIO()
    np.save(buffer, vectors)
    write_atomically(cache_dir() / name, buffer.getvalue())
    return vectors
