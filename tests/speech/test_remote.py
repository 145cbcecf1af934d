"""The real recogniser, behind a talk key that is elsewhere."""

import time

import numpy as np
import pytest
import soxr

from sayfly.settings import load_settings
from sayfly.speech.audio import RATE
from sayfly.speech.own_voice import Saying
from sayfly.speech.remote import Label, Piece, RemoteTalk
from sayfly.speech.synthesis import synthesise
from sayfly.speech.transcriber import Transcriber
from tests.support.sound import quiet, said


@pytest.fixture
def press(listening):
    def talk(samples, rate=RATE, lose=None, cancel=False, own_voice=None):
        """Gives the words that were passed on, and why none were."""
        heard, progress = [], []
        interpret = listening.interpreter.interpret
        transcriber = Transcriber(listening.transcriber.recogniser, interpret, "drone")
        remote = RemoteTalk(
            transcriber,
            load_settings().speech,
            0,
            lambda label, event, _: heard.append((label.tick, event.guesses[0].text.lower())),
            progress.append,
        )
        if own_voice:
            remote.note_saying(own_voice, time.monotonic())
        blocks = np.array_split(soxr.resample(samples, RATE, rate), 30)
        for number, block in enumerate(blocks):
            if number != lose:
                remote.put(Piece(Label("a", 7), number, rate, block, number == 29, cancel))
        while not (progress and progress[-1].is_final):
            remote.work(0.1)
        assert not remote.is_active
        assert {tick for tick, _ in heard} <= {7}
        return [text for _, text in heard], progress[-1].missed

    return talk


def test_a_press_is_one_utterance_at_any_rate_however_long_its_pause(press):
    speech = np.concatenate([said("turn left"), quiet(1.5), said("thirty degrees")])
    (text,), missed = press(speech, 44_100)
    assert ("left" in text, "degrees" in text, missed) == (True, True, "")


@pytest.mark.parametrize(
    ("fault", "why"),
    [({"lose": 3}, "torn"), ({"lose": 29}, "torn"), ({"cancel": True}, "cancelled")],
)
def test_part_of_a_press_moves_nothing(press, fault, why):
    assert press(said("go forward two meters"), **fault) == ([], why)


def test_a_stop_is_heard_even_in_a_press_that_is_never_released(press):
    assert press(np.concatenate([said("stop"), quiet(0.3)]), lose=29)[0] == ["stop"]


def test_silence_and_a_press_that_is_too_long_move_nothing(press):
    assert press(quiet(1)) == ([], "no_speech")
    assert press(np.concatenate([said("go up"), quiet(31)])) == ([], "too_long")


def test_the_drones_own_voice_is_no_order(press):
    voice = 0.6 * synthesise("Forward two meters.", "en-us")
    assert press(voice, own_voice=Saying("Forward two meters.", voice, 0))[0] == []
