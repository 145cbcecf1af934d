"""The real detector and recogniser, fed by hand."""

from concurrent.futures import Executor

import numpy as np
import pytest

from sayfly.settings import load_settings
from sayfly.speech.addressing import FleetSigns, addressing_for
from sayfly.speech.audio import RATE
from sayfly.speech.events import Heard, Missed, Partial
from sayfly.speech.moonshine.model import START, Model
from sayfly.speech.noise import rotor_noise
from sayfly.speech.own_voice import Saying
from sayfly.speech.rivals import plain
from sayfly.speech.segmenter import Segmenter
from sayfly.speech.synthesis import synthesise
from sayfly.speech.transcriber import Transcriber
from sayfly.speech.voice_detection import FRAME
from tests.support.sound import in_rotors, quiet, said


class HeldWorker(Executor):
    def __init__(self):
        self.jobs = []

    def submit(self, job):
        self.jobs.append(job)

    def catch_up(self):
        while self.jobs:
            self.jobs.pop(0)()


class Room:
    def __init__(self, listening, addressing="open", worker=None, call_sign="drone"):
        self._interpret = listening.interpreter.interpret
        recogniser = listening.transcriber.recogniser
        settings = load_settings(overrides={"speech.addressing": addressing}).speech
        self.events, self.positions = [], []
        self.segmenter = Segmenter(
            Transcriber(recogniser, self._interpret, call_sign, worker), settings, self._note
        )

    def _note(self, event):
        self.events.append(event)
        if isinstance(event, Heard):
            self.positions.append(self.segmenter.position / RATE)

    def hear(self, *parts, then=2.3):
        self.segmenter.feed(np.concatenate([*parts, quiet(then)]))
        return self.actions

    @property
    def actions(self):
        """Of what would be flown with no question."""
        best = [event.guesses[0] for event in self.events if isinstance(event, Heard)]
        plans = [self._interpret(guess.text).plan for guess in best if guess.confidence >= 0.8]
        return [step.action for plan in plans for step in plan]

    @property
    def missed(self):
        return [event.reason for event in self.events if isinstance(event, Missed)]

    def own_voice(self, text, delay_s=0.12):
        """Announce a reply, and return it as a loudspeaker in a room gives it back."""
        played = synthesise(text)
        self.segmenter.own_voice.add(Saying(text, played, self.segmenter.position))
        seconds = np.arange(RATE // 5) / RATE
        walls = (
            0.01 * np.random.default_rng(0).standard_normal(len(seconds)) * np.exp(-seconds / 0.04)
        )
        walls[0] = 0.6
        echo = np.convolve(np.tanh(played), walls).astype(np.float32)
        return np.concatenate([quiet(delay_s), echo])


def overlaid(under, over, at_s):
    over = np.concatenate([quiet(at_s), over])
    length = max(len(under), len(over))
    return np.pad(under, (0, length - len(under))) + np.pad(over, (0, length - len(over)))


@pytest.fixture
def room(listening):
    return Room(listening)


def test_an_order_is_heard_in_rotor_noise_with_a_partial_result_first(room):
    assert room.hear(
        in_rotors(np.concatenate([quiet(0.6), said("turn left thirty degrees"), quiet(0.8)]))
    ) == ["turn_left"]
    assert isinstance(room.events[0], Partial)


def test_minutes_of_silence_hiss_and_rotors_give_nothing_and_a_stray_word_does_no_harm(room):
    chance = np.random.default_rng(0)
    hiss = chance.normal(0, 0.02, 40 * RATE).astype(np.float32)
    assert room.hear(quiet(120), hiss, 5 * rotor_noise(20, chance)) == []
    assert room.hear(said("the"), quiet(0.15), said("go forward two meters")) == ["forward"]


@pytest.mark.parametrize("word", ["sand", "hand", "shop", "cake off", "band", "shake off"])
@pytest.mark.parametrize("voice", ["en-us", "en-gb+m3"])
def test_a_word_that_rhymes_with_an_order_neither_lands_nor_takes_off(room, word, voice):
    assert set(room.hear(said(word, voice))) <= {"stop"}


def test_free_phrasing_survives(room):
    assert room.hear(said("could you bring her down by about two feet for me")) == ["down"]


@pytest.mark.parametrize("opening", ["do not", "never"])
def test_a_pause_after_a_negation_does_not_leave_a_bare_order(room, opening):
    assert room.hear(said(opening), quiet(0.6), said("go left")) == []


@pytest.mark.parametrize("word", ["stop", "halt", "freeze", "abort", "whoa"])
def test_a_stop_word_acts_in_mid_sentence(room, word):
    before = said(f"go forward five meters no {word}")
    after = said("there is somebody standing in the way over there")
    assert room.hear(before, after) == ["stop"]
    assert room.positions[0] < len(before) / RATE + 0.5


def test_an_order_that_shares_a_breath_with_a_stop_is_only_asked_about(room):
    assert room.hear(said("stop and then go left two meters")) == ["stop"]
    assert [event.guesses[0].confidence for event in room.events if isinstance(event, Heard)] == [
        1,
        0,
    ]


def test_stop_overtakes_an_order_that_is_still_being_decoded_and_that_order_is_lost(listening):
    worker = HeldWorker()
    room = Room(listening, worker=worker)
    assert room.hear(said("go forward five meters"), quiet(2.1), said("stop"), then=0.3) == ["stop"]
    worker.catch_up()
    assert room.hear() == ["stop"]
    assert room.missed == ["before_stop"]


def test_an_order_that_is_decoded_late_is_not_flown(listening):
    worker = HeldWorker()
    room = Room(listening, worker=worker)
    room.hear(said("go forward five meters"), then=4)
    worker.catch_up()
    assert room.hear() == []
    assert room.missed == ["too_late"]


def test_torn_audio_moves_nothing_and_still_stops(room):
    room.segmenter.tear()
    assert room.hear(said("land")) == []
    room.segmenter.tear()
    assert room.hear(said("stop")) == ["stop"]
    assert room.hear(said("go up")) == ["stop", "up"]


def test_with_a_call_sign_only_what_names_the_drone_is_flown_but_any_stop_acts(listening):
    room = Room(listening, "call_sign")
    assert room.hear(said("climb two meters")) == []
    assert room.missed == ["not_addressed"]
    assert room.hear(said("drone, climb two meters")) == ["up"]
    assert room.hear(said("drone"), quiet(1.5), said("turn left")) == ["up", "turn_left"]
    assert room.hear(said("turn right"), quiet(1.5), said("stop")) == ["up", "turn_left", "stop"]


def test_a_fleet_is_told_who_was_named_and_a_spoken_stop_is_for_all(listening):
    room = Room(listening, "call_sign", call_sign=FleetSigns(["alpha", "charlie"]))
    for text in ("charlie, turn left", "turn right", "everyone, turn left", "charlie, stop"):
        room.hear(said(text))
    heard = [event.guesses[0].text.lower() for event in room.events if isinstance(event, Heard)]
    assert [text.rstrip(".") for text in heard] == [
        "charlie, turn left",
        "alpha and charlie, turn left",
        "stop",
    ]


@pytest.mark.parametrize(
    ("vehicle", "expected"), [("sim", "open"), ("gazebo", "open"), ("none", "call_sign")]
)
def test_an_open_microphone_is_the_default_only_for_simulated_vehicles(vehicle, expected):
    assert addressing_for(load_settings().speech, vehicle).addressing == expected


def test_push_to_talk_takes_what_is_said_under_the_key_pauses_and_all(listening):
    room = Room(listening, "push_to_talk")
    assert room.hear(said("land")) == []
    room.segmenter.key(True)
    assert room.hear(said("go down"), quiet(1.5), said("two meters"), then=0.1) == []
    room.segmenter.key(False)
    assert room.hear(then=0.4) == ["down"]


def test_a_short_stop_from_the_first_sample_after_the_key_is_as_fast_as_any(listening):
    stop = synthesise("stop", "en-gb+m3", 260)
    keyed, open_ = Room(listening, "push_to_talk"), Room(listening)
    keyed.segmenter.key(True)
    assert len(stop) < 0.4 * RATE
    assert keyed.hear(stop) == open_.hear(stop) == ["stop"]
    assert keyed.positions == open_.positions
    assert keyed.positions[0] < len(stop) / RATE + 0.2


@pytest.mark.parametrize(
    "reply", ["Taking off.", "Say yes to confirm.", "Forward 10 meters.", "Land."]
)
def test_the_drones_own_voice_is_no_order_and_no_answer(room, reply):
    room.hear(room.own_voice(reply))
    assert not any(isinstance(event, Heard) for event in room.events)


def test_its_own_words_are_no_order_even_when_the_echo_cannot_be_found(room):
    room.own_voice("Forward 10 meters.")
    assert room.hear(said("forward ten meters")) == []


@pytest.mark.parametrize("at_s", [0.3, 1.0, 1.8])
def test_a_persons_stop_is_heard_over_the_drones_voice(room, at_s):
    echo = room.own_voice("Forward 10 meters, then turn left 90 degrees, then land.")
    assert room.hear(overlaid(echo, said("stop"), at_s)) == ["stop"]


def test_an_answer_that_follows_the_question_at_once_is_heard(room):
    room.hear(room.own_voice("Was that climb 2 meters?"), said("yes"))
    assert [event.guesses[0].text for event in room.events if isinstance(event, Heard)] == ["Yes"]


def test_a_job_with_pauses_to_think_is_one_order_and_its_first_half_is_never_flown(room):
    assert room.hear(said("circle the shed"), then=1.5) == []
    assert room.hear(said("at four meters"), quiet(1.2), said("and then"), then=2.5) == []
    assert room.hear(said("come home"), then=2.5) == ["orbit", "return_home"]
    assert sum(isinstance(event, Heard) for event in room.events) == 1


def test_a_landing_waits_to_hear_where(room):
    assert room.hear(said("land"), then=1.5) == []
    room.hear(said("next to the shed"), then=2.5)
    (heard,) = (event for event in room.events if isinstance(event, Heard))
    assert plain(heard.guesses[0].text) == "land next to the shed"


def test_a_move_waits_for_its_amount_and_a_whole_one_does_not_wait(room):
    assert room.hear(said("go forward"), quiet(1.5), said("three meters"), then=2.5) == ["forward"]
    assert "3" in plain(room.events[-1].guesses[0].text)
    assert room.hear(said("go left two meters"), then=0.6) == ["forward", "left"]


def test_an_order_may_last_half_a_minute_and_no_part_of_a_longer_one_is_flown(listening):
    worker, part = HeldWorker(), np.concatenate([said("go up one meter and then"), quiet(1.5)])
    room = Room(listening)
    count = int(27 * RATE / len(part))
    assert room.hear(*[part] * count, said("land"), then=2.5) == ["up"] * count + ["land"]
    room = Room(listening, worker=worker)
    room.hear(*[part] * (count + 3), said("land"), then=2.5)
    worker.catch_up()
    assert (room.hear(), room.missed) == ([], ["too_long"])


TALK = (
    "we should really get the shopping in before the rain comes because the roof of the car leaks"
)


def test_talk_with_no_call_sign_is_decoded_only_at_its_ends(listening, monkeypatch):
    recogniser, lengths = listening.transcriber.recogniser, []
    transcribe = recogniser.transcribe
    monkeypatch.setattr(
        recogniser, "transcribe", lambda *given: lengths.append(len(given[0])) or transcribe(*given)
    )
    room = Room(listening, "call_sign")
    assert (room.hear(said(TALK)), room.missed) == ([], ["not_addressed"])
    assert max(lengths) < 2 * RATE
    assert room.hear(said("go forward three meters please, drone")) == ["forward"]


def test_in_long_talk_the_decoder_seldom_looks_for_a_stop_and_still_finds_one(room, monkeypatch):
    looks, step = [], Model.step

    def counted(model, context, tokens):
        looks.append(tokens == [START])
        return step(model, context, tokens)

    monkeypatch.setattr(Model, "step", counted)
    before = said(f"{TALK} stop")
    assert room.hear(before, said("there is somebody in the way")) == ["stop"]
    assert room.positions[0] < len(before) / RATE + 0.3
    assert sum(looks) < 0.7 * len(before) / (4 * FRAME)
