"""What ten times the phrases, labels and pairs cost in time and memory.

    python -m benchmarks.scaling PAIRS...

Phrases are the built-in ones, and then those ten times over, a little moved. Labels are random
vectors. Neither counts the encoder, whose cost is by the text, and is paid once.
"""

import argparse
import json
import tempfile
import timeit
import tracemalloc
from itertools import islice
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks.extraction import grown
from sayfly.evaluation.patterns import words
from sayfly.evaluation.patterns.extraction import extract
from sayfly.knowledge.index import LabelIndex
from sayfly.language.matching import PhraseIndex
from sayfly.language.phrases import load_phrases
from sayfly.language.reader import Reader
from sayfly.settings import load_settings

CHANCE = np.random.default_rng(0)


def unit(vectors):
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors


def phrases(times):
    known = load_phrases()
    vectors = np.concatenate([block.T for block in Reader(load_settings()).index._columns])

    def work():
        many = np.repeat(vectors, times, axis=0)
        many += 0.01 * CHANCE.standard_normal(many.shape, np.float32)
        index = PhraseIndex([phrase for phrase in known for _ in range(times)], unit(many), 0.03)
        for vector in vectors[::10]:
            index.match(vector)

    return work


def labels(times):
    def work():
        vectors = unit(CHANCE.standard_normal((10_000 * times, 768), np.float32))
        index = LabelIndex(list(map(str, range(len(vectors)))), vectors)
        for vector in vectors[:500]:
            index.nearest(vector, 5)

    return work


def pairs(times, paths, folder):
    corpus = Path(folder, f"{times}.jsonl")
    # From the whole of it, since the sentences of some sources are longer.
    rows = islice(grown(paths), 0, 100_000, 10 // times)
    corpus.write_text("\n".join(map(json.dumps, rows)))

    def work():
        # Or the second run would find its words already cut by the first.
        words._inner.cache_clear()
        words._last.cache_clear()
        extract([corpus], min_pairs=5)

    return work


def cost_of(work):
    """Apart, since tracing memory slows the work."""
    seconds = min(timeit.repeat(work, setup="import gc; gc.enable()", number=1, repeat=3))
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return np.array([seconds, peak])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    files = parser.parse_args().files
    # In one process, so that all the memory is seen.
    with tempfile.TemporaryDirectory() as folder, mock.patch("os.cpu_count", return_value=1):
        for name, make in (
            ("phrases", phrases),
            ("labels", labels),
            ("pairs", lambda n: pairs(n, files, folder)),
        ):
            seconds, size = cost_of(make(10)) / cost_of(make(1))
            print(
                f"Ten times the {name}: {seconds:.1f} times the time, {size:.1f} times the memory"
            )


if __name__ == "__main__":
    main()
