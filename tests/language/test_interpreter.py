import json
import math
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from sayfly import Interpreter
from sayfly.evaluation.commands import read_commands, score_commands, total_of
from sayfly.language.reading.spelling import FLIGHT_WORDS
from sayfly.language.trained import OPPOSITES
from sayfly.settings import load_settings
from sayfly.storage.paths import share_dir

SENTENCES = yaml.safe_load(Path(__file__).with_name("sentences.yaml").read_text(encoding="utf-8"))


def written(steps):
    return "; ".join(
        " ".join(
            [
                step["action"],
                *(
                    f"{k}={v if isinstance(v, str) else format(v, 'g')}"
                    for k, v in list(step.items())[1:]
                ),
            ]
        )
        for step in steps
    )


@pytest.mark.parametrize(
    ("text", "expected"), [pair for group in SENTENCES.values() for pair in group.items()]
)
def test_sentence(interpreter, text, expected):
    result = interpreter.interpret(text)
    if expected.split()[0] in ("still", "ask", "refused", "ignored"):
        assert result.steps == []
        assert expected in ("still", result.status, f"{result.status} {result.reason}")
    else:
        assert (result.status, written(result.steps)) == ("accepted", expected)


def test_leading_space_changes_only_the_spans(interpreter):
    assert interpreter.interpret(" right").steps == [{"action": "right"}]
    assert interpreter.interpret("  up 3 m").values[0].span == (5, 8)


def test_a_result_shows_its_phrases_scores_threshold_and_spans(interpreter):
    text = "Please, climb about six and a half feet"
    result = interpreter.interpret(text)
    assert result.candidates[0].action == "up"
    assert 0.5 < result.candidates[0].score <= 1.001
    assert result.confidence >= result.threshold == 0.7
    assert [(v.name, text[slice(*v.span)]) for v in result.values] == [
        ("distance_m", "six and a half feet")
    ]
    assert result.reply == "Climb 6.5 ft."
    assert len(interpreter.interpret("juggle three oranges").candidates) == 3


def test_riskier_actions_need_more_confidence(interpreter):
    thresholds = [
        interpreter.interpret(text).threshold
        for text in ("that is far enough", "photo", "go up", "land")
    ]
    assert thresholds == sorted(set(thresholds))


def test_doubt_short_of_the_threshold_is_a_question():
    result = Interpreter(load_settings(overrides={"language.motion_confidence": 1})).interpret(
        "now go on up, my friend"
    )
    assert (result.status, result.reply, result.steps) == ("ask", "Did you mean climb?", [])


@pytest.mark.parametrize(
    "text",
    [
        *("stop", "STOP!!", "stoooop", "ok stop now please", "halt", "whoa whoa", "hold still"),
        *("¡Detente!", "para", "pare", "arrête-toi", "Стой!", "berhenti"),
        *("停止", "रुको", "توقف", "থামো", "止まれ"),
    ],
)
def test_stop_needs_no_encoder(interpreter, monkeypatch, text):
    monkeypatch.setattr(interpreter._method, "reader", None)
    assert interpreter.interpret(text).steps == [{"action": "stop"}]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        (" \t", "empty"),
        ("go up " * 2_000_000, "too_long"),
        ("go\x1b[2J up", "not_text"),
        ("go up\x00", "not_text"),
        ("up\ud800", "not_text"),
    ],
    ids=range(6),
)
def test_bad_input_is_refused_without_the_encoder(interpreter, monkeypatch, text, reason):
    monkeypatch.setattr(interpreter._method, "reader", None)
    result = interpreter.interpret(text)
    assert (result.status, result.reason) == ("refused", reason)
    assert len(json.dumps(result.to_dict(), ensure_ascii=False).encode()) < 2000


def test_a_stop_inside_bad_input_still_stops(interpreter):
    assert interpreter.interpret("stop \x07" + "x" * 1000).steps == [{"action": "stop"}]


@given(
    st.sampled_from(["", "please ", "now ", "could you ", "i want you to ", "okay drone, "]),
    st.sampled_from(
        [
            *(
                (frame, pair)
                for frame in ("go {}", "move {} 2 m", "{} a bit", "fly three feet {}")
                for pair in (
                    ("left", "right"),
                    ("up", "down"),
                    ("forward", "backward"),
                    ("north", "south"),
                    ("east", "west"),
                )
            ),
            *(
                (frame, pair)
                for frame in ("turn {}", "rotate 20 degrees {}", "spin {} slowly")
                for pair in (("left", "right"), ("clockwise", "counter-clockwise"))
            ),
            ("go {}", ("higher", "lower")),
        ]
    ),
)
def test_swapping_a_direction_word_swaps_the_direction(interpreter, opening, case):
    frame, words = case
    (first,), (second,) = (
        interpreter.interpret(opening + frame.format(word)).plan for word in words
    )
    assert second.action == OPPOSITES[first.action]
    assert first.quantities == second.quantities


@given(
    st.sampled_from(["don't", "do not", "never", "please don't", "you must not"]),
    st.sampled_from([text for text in SENTENCES["actions"] if "not" not in text]),
)
def test_a_negated_order_never_moves(interpreter, negation, order):
    assert {step.action for step in interpreter.interpret(f"{negation} {order}").plan} <= {
        "stop",
        "status",
    }


WORDS = st.sampled_from(
    sorted(
        FLIGHT_WORDS
        | {"no", "not", "never mind", "1/0", "0", "-2", "1e999", "9" * 400, "½", "٣", "x"}
    )
)


@given(st.one_of(st.text(max_size=60), st.lists(WORDS, max_size=10).map(" ".join)))
def test_no_text_raises_or_yields_a_step_that_cannot_be_flown(interpreter, text):
    result = interpreter.interpret(text)
    json.dumps(result.to_dict(), allow_nan=False)
    assert result.status == "accepted" or not result.plan
    for step in (*result.plan, *result.proposed):
        step.check()
        assert all(map(math.isfinite, step.quantities.values()))


def test_readbacks_hold_no_stop_word(interpreter):
    assert not any(
        re.search(r"\b(stop|halt)\b", interpreter.interpret(text).reply.lower())
        for text in SENTENCES["actions"]
    )


def score(interpreter, path):
    total = total_of(score_commands(read_commands(path), interpreter.interpret).values())
    return total.right / total.rows, total.wrong_motions / total.rows


def test_accuracy_on_the_development_set(interpreter):
    right, wrong = score(interpreter, share_dir() / "benchmarks/commands/development.jsonl")
    assert right >= 0.92
    assert wrong <= 0.01


@pytest.mark.parametrize(
    ("name", "least_right", "most_wrong"),
    [("real", 0.98, 0.002), ("hard", 0.85, 0.02), ("unrelated", 0.95, 0.001)],
)
def test_accuracy_on_the_public_sets(interpreter, public_commands, name, least_right, most_wrong):
    right, wrong = score(interpreter, public_commands / f"{name}.jsonl")
    assert right >= least_right
    assert wrong <= most_wrong
