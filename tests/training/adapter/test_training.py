from itertools import groupby

import pytest

from sayfly.embedding.encoders.reference import ReferenceEncoder
from sayfly.embedding.model_source import ModelSource
from sayfly.language.phrases import load_phrases
from sayfly.training.adapter.examples import Examples
from sayfly.training.adapter.training import Recipe, adapt

MODEL = "all-MiniLM-L6-v2"


@pytest.fixture(scope="module")
def phrases():
    return [
        phrase
        for _, group in groupby(load_phrases(), lambda p: p.label)
        for phrase in list(group)[-5:]
    ]


def test_one_seed_gives_one_file_in_which_opposites_are_apart(phrases, tmp_path):
    for name in ("first", "second"):
        adapt(Recipe(MODEL, phrases, "", epochs=1, seed=7), tmp_path / name)
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()
    stock, adapted = (
        ReferenceEncoder(ModelSource(MODEL, path)).encode(["go up", "go down"])
        for path in (None, tmp_path / "first")
    )
    assert adapted[0] @ adapted[1] < stock[0] @ stock[1] - 0.1


def test_a_mirrored_phrase_takes_the_mirrored_label():
    drawn = {(phrase.masked, phrase.label) for phrase in Examples(load_phrases(), seed=0).draw()}
    for masked, label in drawn:
        if masked.split()[0] in ("slide", "turn", "go") and masked.split()[1:] in (
            ["left"],
            ["right"],
        ):
            assert label.endswith(masked.split()[1])
    assert len(drawn - {(phrase.masked, phrase.label) for phrase in load_phrases()}) > 3000
