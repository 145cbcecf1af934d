"""A tiny network that was taught to give the reader's rows for short sentences of common words."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from sayfly.embedding.encoder import Vectors

MAX_WORDS = 18
VOCABULARY, TEACHER = "vocabulary", "teacher"
"""The keys of its file's metadata."""


class QuickEncoder:
    """Encodes whole words, on one thread, in a small share of the full encoder's time."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        notes = self._session.get_modelmeta().custom_metadata_map
        self.teacher: str = notes[TEACHER]
        """The digest of the adapter whose rows it gives."""
        self._ids = {word: id for id, word in enumerate(notes[VOCABULARY].split("\n"))}

    def encode(self, words: Sequence[str]) -> Vectors | None:
        """None for a long sentence, or one with a word that it has not learnt."""
        ids = [self._ids.get(word, -1) for word in words]
        if len(ids) > MAX_WORDS or -1 in ids:
            return None
        rows: Vectors = self._session.run(None, {"ids": np.array([ids])})[0][0]
        return rows
