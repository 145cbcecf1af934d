import pytest

from sayfly.dialogue.hearing import MICROPHONE, order_of
from sayfly.dialogue.understanding import Understanding
from sayfly.settings import load_settings
from sayfly.speech.addressing import CallSign
from sayfly.speech.choice import choose
from sayfly.speech.recogniser import Guess


def understood(interpreter, guesses):
    settings = load_settings()
    choice = choose(
        [Guess(*pair) for pair in guesses.items()], interpreter.interpret, CallSign("drone")
    )
    order = order_of("", choice.guesses, MICROPHONE, settings)
    return Understanding(interpreter, settings.dialogue).without_history(order)


def test_guesses_that_mean_the_same_add_up(interpreter):
    result = understood(interpreter, {"go forward 3 m": 0.4, "move forward three meters": 0.55})
    assert result.steps == [{"action": "forward", "distance_m": 3}]


@pytest.mark.parametrize("rival", ["go left 50 feet", "go right 15 feet"])
def test_doubt_about_a_number_or_a_direction_is_a_question(interpreter, rival):
    result = understood(interpreter, {"go left 15 feet": 0.65, rival: 0.35})
    assert (result.status, result.reply) == ("ask", "Did you say left 15 ft?")


def test_a_whole_order_outranks_nonsense_that_sounds_as_likely(interpreter):
    result = understood(interpreter, {"go laughed to mitres": 0.45, "go left two meters": 0.4})
    assert result.text == "go left two meters"


def test_a_likely_stop_wins(interpreter):
    assert understood(interpreter, {"up": 0.6, "stop": 0.4}).steps == [{"action": "stop"}]


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Drone, climb", "climb"),
        ("hey drone land", "land"),
        ("Land, drone.", "Land"),
        ("Drone.", ""),
        ("drones are loud", None),
        ("the drone's left arm", None),
        ("look at the drone", None),
        ("the drone should land", None),
    ],
)
def test_a_call_sign_opens_or_ends_the_utterance(text, rest):
    assert CallSign("drone").rest_of(text) == rest
