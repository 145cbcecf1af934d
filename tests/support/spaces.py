"""For the studies of encoders: a space of chosen vectors, and the command line in this process."""

import json
from pathlib import Path

import numpy as np
import pytest

from sayfly.cli.main import main
from sayfly.evaluation.space import unit


class ChosenSpace:
    name = "chosen"

    def __init__(self, vector_of):
        self._vector_of = vector_of

    def encode(self, texts):
        return unit(np.array([self._vector_of(text) for text in texts], dtype=np.float32))


def bag_of_words(text):
    """A space in which one edit is one move, whatever the sentence."""
    return sum(np.random.default_rng(list(w.encode())).normal(size=200) for w in text.split())


def run_here(capsys, *arguments):
    """The exit status, the JSON lines or else the text, and standard error."""
    status = main(list(map(str, arguments)))
    output, errors = capsys.readouterr()
    rows = list(map(json.loads, output.splitlines())) if "--json" in arguments else output
    return status, rows, errors


def public_data(name):
    path = Path(__file__).parents[3] / "shared/data" / name
    if not path.exists():
        pytest.skip(f"the public data {name} is not beside this checkout")
    return path
