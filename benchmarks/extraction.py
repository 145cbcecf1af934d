"""Time pattern extraction beside NLTK with difflib, on a corpus grown to a million distinct pairs.

python benchmarks/extraction.py PAIRS... [--pairs N]
"""

import argparse
import difflib
import json
import resource
import tempfile
import time
from itertools import count, islice
from pathlib import Path

from nltk.tokenize import NLTKWordTokenizer

from sayfly.errors import SayflyError
from sayfly.evaluation.pairs import BadRows, read_pairs
from sayfly.evaluation.patterns.extraction import extract
from sayfly.evaluation.patterns.words import SENTENCE_SPLITTER

PEER_PAIRS = 5_000


def grown(paths):
    """The corpus again and again. A word before both sentences makes each round's pairs new."""
    for round_ in count():
        mark = f"round{round_} " if round_ else ""
        for premise, hypothesis, label in read_pairs(paths, BadRows()):
            yield {"sentence1": mark + premise, "sentence2": mark + hypothesis, "gold_label": label}


def plain_pattern(premise, hypothesis, tokenizer):
    first, second = (
        [w for part in SENTENCE_SPLITTER.tokenize(text.lower()) for w in tokenizer.tokenize(part)]
        for text in (premise, hypothesis)
    )
    for variable in "XY":
        matcher = difflib.SequenceMatcher("X".__eq__, first, second, autojunk=False)
        i, j, size = matcher.find_longest_match()
        if size:
            first[i : i + size] = second[j : j + size] = [variable]
    return first, second


def cpu_seconds():
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--pairs", type=int, default=1_000_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "pairs.jsonl")
        with corpus.open("w") as stream:
            for row in islice(grown(arguments.files), arguments.pairs):
                stream.write(json.dumps(row) + "\n")
        began, used = time.perf_counter(), cpu_seconds()
        found = extract([corpus], min_pairs=100)
        wall, ours = time.perf_counter() - began, cpu_seconds() - used
        own, worker = (
            resource.getrusage(who).ru_maxrss / 1024
            for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
        )
        step = max(1, found.rows // PEER_PAIRS)
        sample = list(islice(read_pairs([corpus], BadRows()), 0, None, step))
    used, tokenizer = cpu_seconds(), NLTKWordTokenizer()
    for premise, hypothesis, _ in sample:
        plain_pattern(premise, hypothesis, tokenizer)
    peer = (cpu_seconds() - used) / len(sample) * found.rows
    print(f"{found.rows:,} pairs, {found.distinct:,} distinct: {wall:.0f} s, {ours:.0f} s of CPU")
    print(f"Peak memory: {own:.0f} MB, and {worker:.0f} MB for each worker")
    print(f"NLTK with difflib, scaled from {len(sample):,} pairs: {peer / ours:.1f} times the CPU")


if __name__ == "__main__":
    try:
        main()
    except SayflyError as error:
        raise SystemExit(str(error)) from error
