from difflib import SequenceMatcher

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayfly.evaluation.patterns.pattern import pattern_of

SENTENCES = st.lists(st.sampled_from("abcx"), min_size=1, max_size=9)


@pytest.mark.parametrize(
    ("premise", "hypothesis", "pattern"),
    [
        ("a man on his bike is late .", "a woman on her bike is late .", "X man on his Y"),
        ("two cats sleep", "cats sleep", "two X -> X"),
        ("at dawn , we fly far", "we fly far at dawn", "X , Y -> Y X"),
        ("we fly", "we fly", "X -> X"),
        ("the scat", "a cat", "the scat -> a cat"),
    ],
)
def test_the_longest_runs_of_whole_words_become_variables(premise, hypothesis, pattern):
    assert pattern_of(premise.split(), hypothesis.split()).startswith(pattern)


@given(SENTENCES, SENTENCES)
def test_it_agrees_with_difflib(premise, hypothesis):
    first, second = list(premise), list(hypothesis)
    for run in (1, 2):
        i, j, size = SequenceMatcher(None, first, second).find_longest_match()
        if size:  # Of opposite signs, so that the second run cannot hold the first.
            first[i : i + size], second[j : j + size] = [run], [-run]
    runs = [word for word in first if isinstance(word, int)]
    names = {sign * run: name for run, name in zip(runs, "XY", strict=False) for sign in (1, -1)}
    expected = " ".join(names.get(word, word) for word in (*first, "->", *second))
    assert pattern_of(premise, hypothesis) == expected
