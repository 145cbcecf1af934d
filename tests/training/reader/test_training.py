import random
from itertools import groupby

import numpy as np
import pytest

from sayfly.embedding.adapter import read_adapter_info
from sayfly.embedding.encoders.reference import ReferenceEncoder
from sayfly.embedding.model_source import ModelSource
from sayfly.embedding.word_encoder import WordEncoder
from sayfly.errors import SayflyError
from sayfly.language.labels import LABELS, TAGS
from sayfly.language.markup import read_marked, read_utterances
from sayfly.language.phrases import load_phrases
from sayfly.training.reader.composition import Composer
from sayfly.training.reader.examples import of_phrase, of_utterance, words_in
from sayfly.training.reader.training import Recipe, adapt
from sayfly.training.reader.variation import Variation

MODEL = "all-MiniLM-L6-v2"


def example(line):
    return of_utterance(read_marked(line))


@pytest.fixture(scope="module")
def examples():
    return [*filter(None, map(of_utterance, list(read_utterances())[::20]))]


def test_one_seed_gives_one_file_with_a_row_for_each_word(tmp_path):
    groups = groupby(load_phrases(), lambda phrase: phrase.label)
    phrases = [phrase for _, group in groups for phrase in list(group)[-3:]]
    recipe = Recipe(ModelSource(MODEL), [*map(of_phrase, phrases)], phrases, "", epochs=1, seed=7)
    for name in ("first", "second"):
        adapt(recipe, tmp_path / name)
    assert (tmp_path / "first").read_bytes() == (tmp_path / "second").read_bytes()
    assert read_adapter_info(tmp_path / "first").tags == TAGS
    rows = WordEncoder(ReferenceEncoder(ModelSource(MODEL, tmp_path / "first"))).encode(
        ["go", "up"]
    )
    assert rows.shape == (2, 64 + len(TAGS))
    assert np.isfinite(rows).all()


def test_marks_become_roles_and_a_remark_joins_its_order():
    orbit, land = example(
        "remark: Nice. | orbit ccw: circle {p the old mast} {laps twice} and then | land: land"
    )
    assert dict(zip(orbit.words, orbit.roles, strict=True)) == {
        "nice": "remark",
        ".": "remark",
        "circle": "",
        "the": "p",
        "old": "rest",
        "mast": "rest",
        "3 times": "laps",
    }
    assert (orbit.flags, land.words) == ({"ccw"}, ("and", "then", "land"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [("go up", "label"), ("soar: go up", "label"), ("up: go {far up}", "'far'")],
)
def test_a_faulty_line_names_its_fault(line, cause):
    with pytest.raises(SayflyError, match=cause):
        read_marked(line)


def test_a_mirrored_order_takes_the_mirrored_label(examples):
    variation = Variation(examples, random.Random(0))
    drawn = [variation.of(example("goto pass left: pass it on the left"))[0] for _ in range(40)]
    assert {(piece.words[-1], piece.flags) for piece in drawn} == {
        (side, frozenset(("pass", side))) for side in ("left", "right")
    }
    drawn = [variation.of(example("turn_left: turn left"))[0] for _ in range(40)]
    assert {(piece.words[-1], piece.label) for piece in drawn} == {
        ("left", "turn_left"),
        ("right", "turn_right"),
    }


def test_composed_examples_are_new_whole_and_seeded(examples):
    first, second = (Composer(examples, random.Random(3)).compose(500) for _ in range(2))
    assert first == second
    assert len({tuple(words_in(e)) for e in first} - {tuple(words_in(e)) for e in examples}) > 450
    for piece in (piece for composed in first for piece in composed):
        assert piece.label in LABELS
        assert len(piece.words) == len(piece.roles) > 0
