"""Tokenise pairs and find their patterns, on several cores once the corpus proves large."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from sayfly.evaluation.pairs import Pair
from sayfly.evaluation.patterns.pattern import pattern_of
from sayfly.evaluation.patterns.words import tokenize

Described = tuple[str, str, str]
"""The pattern, the label, and the two tokenised sentences with a tab between them."""

_BATCH = 1_000
_BATCHES_ALONE = 30
"""About as long as it takes to start the workers."""
_MAX_WORKERS = 4
"""One reader cannot feed more."""


def described(pairs: Iterator[Pair]) -> Iterator[Described]:
    """In the order given."""
    batches = iter(lambda: [tuple(pair) for pair in islice(pairs, _BATCH)], [])
    workers = min(_MAX_WORKERS, os.cpu_count() or 1)
    for batch in islice(batches, _BATCHES_ALONE if workers > 1 else None):
        yield from _describe(batch)
    if not (first := next(batches, None)):
        return
    context = multiprocessing.get_context("spawn")
    with context.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        # Not `imap`, which would read the whole corpus ahead of the workers.
        pending = deque([pool.apply_async(_describe, (first,))])
        for batch in batches:
            pending.append(pool.apply_async(_describe, (batch,)))
            if len(pending) > 4 * workers:
                yield from pending.popleft().get()
        for result in pending:
            yield from result.get()


def _describe(batch: Sequence[tuple[str, ...]]) -> list[Described]:
    rows = []
    for premise, hypothesis, label in batch:
        first, second = tokenize(premise), tokenize(hypothesis)
        rows.append((pattern_of(first, second), label, f"{' '.join(first)}\t{' '.join(second)}"))
    return rows
