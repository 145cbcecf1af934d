import json
import os

import pytest
import vosk

from sayfly.errors import SayflyError
from sayfly.evaluation.speech.listening import Listening
from sayfly.settings import load_settings
from sayfly.speech.recognisers.vosk import DEFAULT_MODEL, VoskRecogniser
from sayfly.speech.vosk_models import local_model
from tests.support.sound import said

REAL_MODEL = local_model(os.environ.get("SAYFLY_TEST_VOSK_MODEL", DEFAULT_MODEL))


def listening_with(model, interpreter):
    overrides = {"speech.engine": "vosk", "speech.model": str(model)}
    return Listening(load_settings(overrides=overrides), interpreter)


def steps_of(listening, text):
    return [(result.status, result.steps) for _, result in listening.to([said(text, "en-us")])]


@pytest.fixture
def scripted(monkeypatch, tmp_path, interpreter):
    """A stand-in that answers in the shapes of Vosk's `recognizer.cc`."""

    def start(alternatives, weakest=1.0):
        words = next(iter(alternatives)).split()

        class Model:
            def __init__(self, path):
                assert path == str(tmp_path)

            def vosk_model_find_word(self, word):
                return -1 if word == "zorblat" else 7

        class Decoder:
            def __init__(self, _, rate):
                self.rate, self.seconds, self.ranks = rate, 0, False

            def __getattr__(self, name):
                return {
                    "SetMaxAlternatives": lambda _: setattr(self, "ranks", True),
                    "SetWords": lambda _: None,
                    "AcceptWaveform": self.accept,
                    "PartialResult": lambda: json.dumps(
                        {"partial": " ".join(words[: int(self.seconds * 5)])}
                    ),
                    "FinalResult": self.result,
                }[name]

            def accept(self, pcm):
                self.seconds += len(pcm) / 2 / self.rate
                return 0

            def result(self):
                ranked = [{"text": t, "confidence": c} for t, c in alternatives.items()]
                weighed = [{"word": word, "conf": weakest} for word in words]
                return json.dumps({"alternatives": ranked} if self.ranks else {"result": weighed})

        monkeypatch.setattr(vosk, "Model", Model)
        monkeypatch.setattr(vosk, "KaldiRecognizer", Decoder)
        return listening_with(tmp_path, interpreter)

    return start


def test_log_likelihoods_become_confidences(scripted):
    sure = scripted({"go up fifteen feet": 312.0, "go up fifty feet": 305.0})
    assert steps_of(sure, "go up fifteen feet") == [
        ("accepted", [{"action": "up", "distance_m": 4.572}])
    ]
    unsure = scripted({"go up fifteen feet": 312.0, "go up fifty feet": 311.6})
    assert steps_of(unsure, "go up fifteen feet") == [("ask", [])]


def test_a_weak_number_is_a_question_though_no_alternative_differs(scripted):
    assert steps_of(scripted({"go up two feet": 300.0}, weakest=0.4), "go up two feet") == [
        ("ask", [])
    ]


def test_a_stop_in_the_partial_result_acts_once(scripted):
    text = "stop there is somebody walking over by the gate"
    assert steps_of(scripted({text: 300.0}), text) == [("accepted", [{"action": "stop"}])]


def test_a_name_that_the_recogniser_cannot_produce_is_said_at_load(scripted, data_folder, caplog):
    from sayfly.speech.loading import expect

    listening = scripted({"": 0})
    expect(listening.transcriber.recogniser, listening.interpreter, "drone", ["the Zorblat tower"])
    assert "cannot produce 'zorblat'. Typing still works." in caplog.text


def test_the_real_library_refuses_a_folder_that_holds_no_model(tmp_path):
    with pytest.raises(SayflyError, match="is not a whole Vosk model"):
        VoskRecogniser(str(tmp_path))


@pytest.mark.skipif(
    REAL_MODEL is None,
    reason=f"{DEFAULT_MODEL} is absent: `sayfly doctor --speech --engine vosk` gets it",
)
def test_the_real_engine_hears_an_order_a_stop_and_knows_its_vocabulary(interpreter):
    listening = listening_with(REAL_MODEL, interpreter)
    assert steps_of(listening, "go forward three meters")[0][1] == [
        {"action": "forward", "distance_m": 3}
    ]
    assert steps_of(listening, "stop")[0][1] == [{"action": "stop"}]
    assert listening.transcriber.recogniser.expect(["the zorblat tower"]) == ["zorblat"]
