import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayfly.language.reflex import STOP_WORDS
from sayfly.speech.wording import MAX_CHARACTERS, for_the_segmenter


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Forward 1 m at 0.5 m/s.", "Forward 1 meter at 0.5 meters per second."),
        ("Wait for 3 s, then climb 2 ft.", "Wait for 3 seconds, then climb 2 feet."),
        ("I am on the ground. Say 'take off' first.", "I am on the ground."),
        ("Did you say left 15 ft?", "Was that left 15 feet?"),
        ("Done.", ""),
        ("Left 1 m, then right 2 m, " * 19 + "Shall I?", "I have a question. It is on the screen."),
    ],
)
def test_a_reply_is_short_and_in_words(written, spoken):
    assert for_the_segmenter(written) == spoken


@given(
    st.lists(
        st.sampled_from([*sorted(STOP_WORDS), "STOP!", "stopped", "Yes,", "go", "'halt'", "?"])
    )
)
def test_no_spoken_reply_holds_a_stop_word_or_a_yes(words):
    spoken = for_the_segmenter(" ".join(words))
    assert not set(re.findall("[a-z]+", spoken.lower())) & {*STOP_WORDS, "stopped", "yes"}
    assert len(spoken) <= MAX_CHARACTERS + 12


def test_a_long_plan_that_waits_for_a_yes_is_read_back_whole():
    spoken = for_the_segmenter("Left 1 m, then right 2 m, then " * 6 + "land. Shall I?")
    assert spoken.count("right 2 meters") == 6
    assert spoken.endswith("land. Shall I?")
