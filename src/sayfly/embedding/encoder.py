"""What every back end offers."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Vectors = NDArray[np.float32]
Ids = NDArray[np.int64]


class Encoder(Protocol):
    """Turns sentences into unit vectors, whichever back end does the work."""

    backend: str
    """A few words on what runs the model, for people to read."""

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a row. `texts` is not empty."""
        ...


class Backend(Encoder, Protocol):
    """An encoder whose network can also be run on token ids."""

    tokenizer: Tokenizer

    def run(self, ids: Ids, mask: Ids) -> Vectors:
        """With an adapter of format 2, a row for each token of each text."""
        ...


def padded(rows: Sequence[Sequence[int]]) -> tuple[Ids, Ids]:
    """The ids, and the mask of those that are no padding."""
    ids = np.zeros((len(rows), max(map(len, rows))), dtype=np.int64)
    mask = np.zeros_like(ids)
    for i, row in enumerate(rows):
        ids[i, : len(row)], mask[i, : len(row)] = row, 1
    return ids, mask


def encode_by_length(
    texts: Sequence[str], encode_batch: Callable[[list[str]], Vectors], batch_size: int
) -> Vectors:
    """Encode in batches of like length, so that little work goes to padding."""
    if len(texts) <= batch_size:
        return encode_batch(list(texts))
    order = np.argsort([len(text) for text in texts], kind="stable")
    batches = [order[start : start + batch_size] for start in range(0, len(order), batch_size)]
    vectors = np.concatenate([encode_batch([texts[i] for i in batch]) for batch in batches])
    return vectors[np.argsort(order)]
