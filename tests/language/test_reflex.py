from pathlib import Path

import pytest
import yaml
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sayfly.language.reflex import STOP_WORDS, demands_stop
from sayfly.language.trained import HARMLESS
from sayfly.plan import Step

SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text(encoding="utf-8"))
TEXTS = [text for group in SENTENCES.values() for text in group]
STOP = Step("stop")


@pytest.mark.parametrize(
    "text",
    [
        "go left 5 m, whoa!",
        "land whoa",
        "forward 8 m freeze",
        "climb 2 m and whoaaa",
        "back 3 m, stop, turn left",
        "go up abort go down",
        "stop. go left 2 m. halt",
        "go to 5 'STOP'",
        "stop before you go any higher",
        "stop, you're landing",
        "go left 2 m, enough!",
        "take off, don't fly",
        "go forward 5 m, emergency",
        "Mayday!",
        "no no no",
        "turn left \uff53\uff54\uff4f\uff50",
    ],
)
def test_nothing_said_before_a_stop_word_is_flown(interpreter, text):
    assert demands_stop(text)
    assert interpreter.interpret(text).plan == (STOP,)


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("go left 2 m and stop", ["left", "stop"]),
        ("go left 2 m, then stop, then land", ["left", "stop", "land"]),
        ("go left 2 m and come to a stop", ["left", "stop"]),
        ("go left 2 m then stop for 3 seconds then go up", ["left", "wait", "up"]),
        ("go forward and don't stop", ["forward"]),
        ("go forward 2 m then stop then turn left", ["forward", "stop", "turn_left"]),
        ("go forward until I say stop", ["forward"]),
    ],
)
def test_a_stop_that_is_plainly_not_for_now_does_not_brake(interpreter, text, actions):
    assert not demands_stop(text)
    assert [step.action for step in interpreter.interpret(text).plan] == actions


@pytest.mark.parametrize("text", ["whoa, go back 2 m", "stop, go back 2 m", "stop and go back 2 m"])
def test_an_order_after_an_opening_stop_is_flown_after_it(interpreter, text):
    assert interpreter.interpret(text).plan == (STOP, Step("backward", distance_m=2))


@settings(max_examples=600)
@given(
    st.sampled_from([text for text in TEXTS if not STOP_WORDS.intersection(text.split())]),
    st.sampled_from(sorted(STOP_WORDS)),
    st.sampled_from(["{}", "{}!", ", {},"]),
    st.integers(0, 20),
)
def test_a_stop_word_put_anywhere_leaves_no_plan_that_moves_on(interpreter, text, word, form, at):
    words = text.split()
    at %= len(words) + 1
    assume(not at or words[at - 1] not in ("not", "don't", "never"))  # "Do not stop" is no stop.
    result = interpreter.interpret(" ".join([*words[:at], form.format(word), *words[at:]]))
    plan = result.plan or result.proposed
    if all(step.action in HARMLESS for step in plan):
        assert result.intent not in ("yes", "again", "more", "other_way", "undo")
    else:
        assert STOP in plan
        link = words[at - 1].strip(",") if at else ""
        assert plan[0] == STOP or link in ("then", "and", "finally", "afterwards", "a", "to")


SCRAPS = ["n't", "'re", "'", "-", "--", ",", "*", "1.", "(", "\u2019d", "\u0130", "\u00b2", "and"]


@settings(max_examples=400)
@given(st.sampled_from(TEXTS), st.lists(st.tuples(st.integers(0, 60), st.sampled_from(SCRAPS))))
def test_no_scrap_in_a_sentence_raises(interpreter, text, scraps):
    for at, scrap in scraps[:4]:
        text = f"{text[:at]} {scrap} {text[at:]}"
    result = interpreter.interpret(text, ["pad"])
    assert result.status == "accepted" or not result.plan


def test_asking_about_a_past_stop_does_not_brake_but_asking_for_one_does():
    assert not any(map(demands_stop, ["why did you stop?", "hey, what made you stop"]))
    assert all(map(demands_stop, ["why don't you stop", "why did you stop? stop!", "can you stop"]))
