import numpy as np
import pytest

from sayfly.evaluation.patterns.extraction import Edit
from sayfly.evaluation.patterns.operations import OPERATIONS
from sayfly.evaluation.patterns.study import Method, study
from sayfly.evaluation.patterns.transfer import transfer
from tests.support.spaces import ChosenSpace, bag_of_words

SWAPS = [("man", "woman"), ("dog", "cat"), ("red", "blue"), ("up", "down")]
EDITS = [
    Edit(f"{old} X -> {new} X", "", f"{old} a{n} b{n} c{n}", f"{new} a{n} b{n} c{n}")
    for old, new in SWAPS
    for n in range(8)
]
NOISE = [Edit("noise", "", f"p{n} d{n}", f"q{n} d{n}") for n in range(8)]


@pytest.mark.parametrize("start", ["random", "ward"])
def test_where_edits_are_moves_subtraction_finds_them_and_addition_does_not(start):
    result = study(ChosenSpace(bag_of_words), EDITS, Method(start, seeds=[0]))
    assert result.agreements["subtract"] == result.agreements["unit"] == [(1, 1, 1)]
    assert result.agreements["add"][0].ari < 0.2
    assert result.transfer.past_the_original == 1


def test_the_noisy_pattern_goes_and_the_number_of_clusters_is_found():
    method = Method("random", seeds=[0], noisy=1)
    discovery = study(ChosenSpace(bag_of_words), EDITS + NOISE, method).discovery
    assert discovery.noisy == ["noise"]
    listed = discovery.members({edit.pattern: 8 for edit in EDITS})
    assert sorted(listed.values()) == sorted([f"{a} X -> {b} X (8/8)"] for a, b in SWAPS)


def test_a_pair_has_no_part_in_its_own_offset():
    result = transfer(ChosenSpace(bag_of_words), NOISE[:2])
    assert (result.without_offset, result.past_the_original) == (1, 0)


def test_a_space_that_tells_nothing_apart_scores_nothing():
    result = study(ChosenSpace(lambda _: [1, 0, 0]), EDITS, Method("random", seeds=[0]))
    assert {runs[0].ari for runs in result.agreements.values()} == {0}
    assert result.transfer.with_offset == 0


def test_every_operation_is_finite_on_zeros():
    vectors = np.array([[0, 1]], dtype=np.float32)
    assert all(np.isfinite(apply(vectors, vectors)).all() for apply in OPERATIONS.values())
