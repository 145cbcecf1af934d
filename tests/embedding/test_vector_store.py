import logging

import numpy as np
import pytest

from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.vector_store import stored_vectors

MODEL = ModelSource("one")


class Counting:
    backend = "counting"

    def __init__(self, most=10_000):
        self.seen, self._most = [], most

    def encode(self, texts):
        if len(self.seen) >= self._most:
            raise KeyboardInterrupt
        self.seen += texts
        return np.array([[len(text), 1] for text in texts], np.float32)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SAYFLY_CACHE", str(tmp_path))
    return tmp_path


def test_only_new_texts_are_encoded_and_each_model_has_its_own():
    encoder = Counting()
    stored_vectors(encoder, MODEL, ["bb", "a"])
    assert list(stored_vectors(encoder, MODEL, ["ccc", "a", "bb", "a"])[:, 0]) == [3, 1, 2, 1]
    stored_vectors(encoder, ModelSource("another"), ["a"])
    assert encoder.seen == ["a", "bb", "ccc", "a"]


def test_an_interrupted_build_goes_on_and_says_how_much_is_left(caplog, monkeypatch):
    monkeypatch.setattr("sayfly.embedding.vector_store._REPORT_EVERY_S", -1)
    monkeypatch.setattr(logging.getLogger("sayfly"), "propagate", True)
    texts, first, second = [str(i) for i in range(1024)], Counting(most=500), Counting()
    with pytest.raises(KeyboardInterrupt):
        stored_vectors(first, MODEL, texts)
    with caplog.at_level(logging.INFO, "sayfly"):
        stored_vectors(second, MODEL, texts)
    assert first.seen + second.seen == texts
    assert "Encoding 512 labels" in caplog.text
    assert "50% done" in caplog.text


def test_a_damaged_cache_is_built_again(cache):
    stored_vectors(Counting(), MODEL, ["a"])
    (path,) = cache.glob("labels/*")
    path.write_bytes(b"not a database" * 100)
    assert stored_vectors(Counting(), MODEL, ["bb"]).tolist() == [[2, 1]]
