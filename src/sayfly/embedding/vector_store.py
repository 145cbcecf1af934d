"""Vectors kept on disk one text at a time, for lists that are long or that change.

An edited list costs only its new texts, and an interrupted build goes on where it stopped.
"""

import contextlib
import hashlib
import logging
import sqlite3
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from sayfly.embedding.encoder import Encoder, Vectors
from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError
from sayfly.storage.paths import cache_dir

_log = logging.getLogger(__name__)

_CHUNK = 256
_REPORT_EVERY_S = 5


def stored_vectors(encoder: Encoder, source: ModelSource, texts: Sequence[str]) -> Vectors:
    key = hashlib.sha256(f"{source.fingerprint} {encoder.backend}".encode()).hexdigest()[:20]
    path = cache_dir() / "labels" / f"{key}.sqlite"
    try:
        path.parent.mkdir(exist_ok=True)
        try:
            return _through(path, encoder, texts)
        except sqlite3.OperationalError:  # Busy, full or read-only, and so not to be deleted.
            raise
        except sqlite3.DatabaseError:
            _log.warning("Building the damaged cache %s again.", path)
            path.unlink(missing_ok=True)
            return _through(path, encoder, texts)
    except (OSError, sqlite3.Error) as error:
        raise SayflyError(f"Cannot use the cache {path}: {error}.") from error


def _through(path: Path, encoder: Encoder, texts: Sequence[str]) -> Vectors:
    with contextlib.closing(sqlite3.connect(path, timeout=60)) as store:
        store.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, half BLOB)")
        found: dict[str, bytes] = {}
        for start in range(0, len(texts), _CHUNK):
            chunk = list(texts[start : start + _CHUNK])
            marks = ",".join("?" * len(chunk))
            found.update(store.execute(f"SELECT * FROM vectors WHERE text IN ({marks})", chunk))
        missing = sorted({text for text in texts if text not in found}, key=lambda t: (len(t), t))
        for chunk in _with_progress(missing):
            halves = encoder.encode(chunk).astype("<f2")
            rows = {text: half.tobytes() for text, half in zip(chunk, halves, strict=True)}
            with store:
                store.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows.items())
            found.update(rows)
    flat = np.frombuffer(b"".join(found[text] for text in texts), dtype="<f2")
    return flat.reshape(len(texts), -1).astype(np.float32)


def _with_progress(texts: list[str]) -> Iterator[list[str]]:
    if len(texts) > _CHUNK:
        _log.info("Encoding %s labels (once).", f"{len(texts):,}")
    began = reported = time.monotonic()
    for done in range(0, len(texts), _CHUNK):
        if (now := time.monotonic()) - reported > _REPORT_EVERY_S:
            left_s = (now - began) * (len(texts) - done) / max(done, 1)
            left = f"{left_s / 60:.0f} min" if left_s > 100 else f"{left_s:.0f} s"
            _log.info("  %d%% done, about %s left.", 100 * done // len(texts), left)
            reported = now
        yield texts[done : done + _CHUNK]
