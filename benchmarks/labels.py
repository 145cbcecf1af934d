"""The time of one `identify` query among many labels, beyond the encoder, beside a full scan.

    python benchmarks/labels.py [--labels 100000] [--encode 10000] [--model NAME]

The peer is `sentence_transformers.util.semantic_search`, on the same vectors. The labels are the
commonest words of the spelling dictionary. To spare a slow machine, `--encode` encodes only that
many, and makes the other vectors by blending pairs of them.
"""

import argparse
from unittest import mock

import numpy as np
import torch
from sentence_transformers.util import semantic_search
from spellchecker import SpellChecker

from sayfly.errors import log_to_stderr
from sayfly.evaluation.speed import time_in_turns
from sayfly.knowledge import Identifier, index, open_space
from sayfly.knowledge.shipped import description_examples, vocabulary
from sayfly.settings import load_settings

TOP = 5


class EncodedAhead:
    """A space whose queries cost nothing, so that only the search is timed."""

    def __init__(self, space, queries, most):
        self._queries = dict(zip(queries, space.encode(queries), strict=True))
        self.largest = np.empty(0)
        self._space, self._most = space, most

    def for_method(self, _):
        return self

    def encode(self, texts):
        (text,) = texts
        if text not in self._queries:  # A warm-up.
            self._queries[text] = self._space.encode(texts)[0]
        return self._queries[text][None]

    def stored(self, texts):
        real = self._space.stored(texts[: self._most])
        a, b = np.random.default_rng(0).integers(len(real), size=(2, len(texts) - len(real)))
        blends = real[a] + real[b]
        vectors = np.concatenate([real, blends / np.linalg.norm(blends, axis=1, keepdims=True)])
        self.largest = max(self.largest, vectors, key=len)
        return vectors


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--labels", type=int, default=100_000)
    parser.add_argument("--encode", type=int)
    parser.add_argument("--model", default="")
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    log_to_stderr()
    torch.set_num_threads(arguments.threads)
    settings = load_settings(overrides={"encoder.threads": arguments.threads}).encoder
    common = SpellChecker().word_frequency.dictionary.most_common(arguments.labels)
    labels = [word for word, _ in common]
    queries = [text for text, _ in description_examples()]
    queries += [f"something used for {use}" for use in vocabulary("uses")]
    space = EncodedAhead(open_space(arguments.model, settings), queries, arguments.encode)
    identifier = Identifier(labels, space=space)
    corpus = torch.from_numpy(space.largest)
    peer, ours = time_in_turns(
        [
            lambda text: semantic_search(torch.from_numpy(space.encode([text])), corpus, top_k=TOP),
            lambda text: identifier.identify(text, TOP),
        ],
        queries,
    )
    print(f"{len(labels):,} labels of width {corpus.shape[1]}, {len(queries)} queries")
    for name, ms in (("semantic_search", peer), ("identify", ours)):
        median, p99 = np.percentile(ms, (50, 99))
        print(
            f"{name:<16} median {median:.1f} ms, p99 {p99:.1f} ms, {np.median(peer) / median:.1f}x"
        )
    with mock.patch.object(index, "_FULL_SCAN_UP_TO", len(labels)):
        exact = Identifier(labels, space=space)
    same = sum(identifier.identify(text, TOP) == exact.identify(text, TOP) for text in queries)
    print(f"The same top {TOP} as a full scan: {same} of {len(queries)}")


if __name__ == "__main__":
    main()
