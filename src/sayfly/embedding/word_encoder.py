"""A row of numbers for each word of a sentence, from an encoder with an adapter of format 2."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain

import numpy as np
from tokenizers import Tokenizer

from sayfly.embedding.encoder import Backend, Vectors, padded

MAX_WORDS = 250
_MAX_TOKENS, _MAX_PIECES = 500, 6
_BATCH = 32


class WordPieces:
    """Cuts words into an encoder's tokens. A word is read at its first token."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        self._first, self._last = tokenizer.encode("").ids[:1], tokenizer.encode("").ids[1:]
        self._pieces = lru_cache(20_000)(
            lambda word: tokenizer.encode(word, add_special_tokens=False).ids or self._last
        )

    def of(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        """The ids, and the position of each word among them. There are 1 to MAX_WORDS words."""
        most = min(_MAX_PIECES, _MAX_TOKENS // len(words))
        pieces = [self._pieces(word)[:most] for word in words]
        starts = accumulate(map(len, pieces[:-1]), initial=len(self._first))
        return [*self._first, *chain.from_iterable(pieces), *self._last], list(starts)


class WordEncoder:
    """Encodes sentences that are already cut into words, in one pass each."""

    def __init__(self, encoder: Backend) -> None:
        self._encoder, self._pieces = encoder, WordPieces(encoder.tokenizer)

    def encode(self, words: Sequence[str]) -> Vectors:
        ids, starts = self._pieces.of(words)
        rows: Vectors = self._encoder.run(*padded([ids]))[0, starts]
        return rows

    def means(self, sentences: Sequence[Sequence[str]]) -> Vectors:
        """Of the rows of each sentence."""
        cut = [self._pieces.of(words) for words in sentences]
        order = sorted(range(len(cut)), key=lambda i: len(cut[i][0]))
        means: dict[int, Vectors] = {}
        for batch in (order[i : i + _BATCH] for i in range(0, len(order), _BATCH)):
            rows = self._encoder.run(*padded([cut[i][0] for i in batch]))
            means |= {i: row[cut[i][1]].mean(axis=0) for i, row in zip(batch, rows, strict=True)}
        return np.stack([means[i] for i in range(len(cut))])
