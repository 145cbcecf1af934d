"""How much likelier each next token is in talk to a drone than in talk at large."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sayfly.speech.moonshine.model import END, START, Floats

History = tuple[int, ...]

_ORDER = 6
_NOVELTY = 3.0
"""How readily a history that has had many sequels falls back on a shorter one."""
_UNSEEN = 0.02
"""The share of tokens that are in none of the sentences."""
_NATS_PER_LETTER = 1.0
"""What a letter costs in talk at large."""
_FLOOR = -3.0
"""No token loses more, so that any wording can still be heard."""
_LETTERS_PER_DIGIT = 3
_MARKS = frozenset(".,!?-")


class Prior:
    """Makes the recogniser favour the words that people say to a drone.

    A Witten-Bell model of token n-grams that is blind to case and punctuation. It counts on demand,
    so that new sentences need no training.
    """

    def __init__(self, tokenizer: Tokenizer, sentences: Sequence[str]) -> None:
        pieces = [tokenizer.id_to_token(i) or "" for i in range(tokenizer.get_vocab_size())]
        firsts: dict[str, int] = {}
        self.kinds = np.array([firsts.setdefault(p.lower(), i) for i, p in enumerate(pieces)])
        """One for all the cases of a token."""
        self.is_mark = np.array([piece in _MARKS for piece in pieces])
        self.letters = np.array(list(map(_length, pieces)), np.float32)
        encodings = tokenizer.encode_batch(list(sentences), add_special_tokens=False)
        text = np.array([i for encoding in encodings for i in (START, *encoding.ids, END)])
        self._text = self.kinds[text[~self.is_mark[text]]].astype(np.int32)
        counts = np.bincount(self._text, minlength=len(pieces)) ** 0.7
        self._alone = (counts / counts.sum() + _UNSEEN / len(pieces)).astype(np.float32)
        self._sequels = lru_cache(4096)(self._count_sequels)
        self._places = lru_cache(1024)(self._find_places)

    def extend(self, history: History, token: int) -> History:
        if self.is_mark[token]:
            return history
        return (*history, int(self.kinds[token]))

    def bonus(self, history: History, letters_left: float) -> Floats:
        """In nats, for every token. Letters past those left earn nothing, or orders grow."""
        chances, left = np.zeros_like(self._alone), 1.0
        for length in range(min(_ORDER - 1, len(history)), 0, -1):
            sequels, counts = self._sequels(history[-length:])
            if len(sequels):
                total = counts.sum() + _NOVELTY * len(sequels)
                chances[sequels] += left * counts / total
                left *= _NOVELTY * len(sequels) / total
        gain = _NATS_PER_LETTER * np.minimum(self.letters, max(0.0, letters_left))
        logs = np.log(chances + np.float32(left) * self._alone)[self.kinds]
        bonus: Floats = np.maximum(logs + gain, _FLOOR)
        bonus[self.is_mark] = 0
        return bonus

    def _find_places(self, history: History) -> NDArray[np.int32]:
        """Of the tokens that follow it."""
        if len(history) == 1:
            return np.flatnonzero(self._text[:-1] == history[0]).astype(np.int32) + 1
        places = self._places(history[:-1])
        return np.asarray(places[self._text[places] == history[-1]] + 1, np.int32)

    def _count_sequels(self, history: History) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
        return np.unique(self._text[self._places(history)], return_counts=True)


def _length(piece: str) -> int:
    if piece.startswith("<"):
        return 0
    return sum(_LETTERS_PER_DIGIT if c.isdigit() else 1 for c in piece)
