import itertools

import numpy as np
import pytest

from sayfly.speech.moonshine.letters import LETTERS, log_chances, shortfall


def test_the_chance_of_a_text_is_the_sum_over_every_way_to_lay_it_along_the_frames():
    frames = np.log(np.random.default_rng(0).dirichlet(np.ones(len(LETTERS)), 5))
    sums = dict.fromkeys(["on", "noon", "one", ""], 0.0)
    for path in itertools.product("_one", repeat=5):
        text = "".join(letter for letter, _ in itertools.groupby(path)).replace("_", "")
        if text in sums:
            sums[text] += np.exp(sum(frames[i, LETTERS.index(c)] for i, c in enumerate(path)))
    found = log_chances(frames, ["On.", "noon", "1", ""])
    assert found == pytest.approx(np.log(list(sums.values())))


def test_a_word_is_found_anywhere_and_each_wrong_letter_costs():
    frames = np.full((12, len(LETTERS)), -5.0)
    frames[range(12), [LETTERS.index(letter) for letter in "go sst_opp n"]] = 0
    assert shortfall(frames, ["halt", "stop"]) == pytest.approx(0)
    assert shortfall(frames, ["step"]) == pytest.approx(5)
