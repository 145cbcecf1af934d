import os

import numpy as np
import pytest

from sayfly.errors import SayflyError
from sayfly.evaluation.speech.listening import Listening
from sayfly.settings import load_settings
from sayfly.speech.events import Heard, Partial
from sayfly.speech.gate import stop_at
from sayfly.speech.loading import expect
from sayfly.speech.recognisers import vosk
from sayfly.speech.recognisers.vosk import DEFAULT_MODEL, VoskRecogniser
from sayfly.speech.segmenter import Segmenter
from sayfly.speech.synthesis import synthesise
from sayfly.speech.transcriber import Transcriber
from sayfly.speech.vosk_models import local_model
from tests.support.sound import quiet, said
from tests.support.vosk_model import korean_model

pytestmark = pytest.mark.untimed

ENGLISH_MODEL = local_model(os.environ.get("SAYFLY_TEST_VOSK_MODEL", DEFAULT_MODEL))

# The model makes little sense of eSpeak's Korean, but it always ends this sentence so.
SENTENCE, LAST_WORD = "사람이 많이 있습니다", "이다"


@pytest.fixture(scope="module")
def recogniser():
    return VoskRecogniser(str(korean_model()))


@pytest.fixture(scope="module")
def sentence():
    return np.concatenate([quiet(0.2), 0.6 * synthesise(SENTENCE, "ko", 140), quiet(0.064)])


def test_a_stream_gives_partials_a_whole_draft_alternatives_and_confidences(
    recogniser, sentence, monkeypatch
):
    monkeypatch.setattr(vosk, "_decides", bool)  # It knows only English numbers and directions.
    stream, partials = recogniser.stream(), []
    for block in np.array_split(sentence, 16):
        stream.feed(block)
        partials.append(stream.glance().partial)
    assert not any(partials[:3])
    assert len(set(partials)) > 3
    assert not partials[-1].endswith(LAST_WORD)
    assert stream.draft()(lambda: False) == []
    (draft,) = stream.draft()(lambda: True)
    assert draft.text.endswith(LAST_WORD)
    guesses = stream.finish()(lambda: True)
    assert guesses[0].text.endswith(LAST_WORD)
    assert len({guess.text for guess in guesses}) > 1
    assert sum(guess.confidence for guess in guesses) == pytest.approx(1)
    assert guesses[0].confidence > guesses[1].confidence
    assert 0 < guesses[0].weakest_word == draft.weakest_word < 1


def test_a_decoder_that_is_lent_again_has_forgotten_a_dropped_stream(recogniser, sentence):
    transcriber = Transcriber(recogniser, None, "drone")
    first = transcriber.guesses_at(sentence, lambda: True)
    recogniser.stream().feed(sentence[:12000])
    assert transcriber.guesses_at(sentence, lambda: True) == first


def events_of(recogniser, interpreter, *clips):
    events, transcriber = [], Transcriber(recogniser, interpreter.interpret, "drone")
    settings = load_settings(overrides={"speech.addressing": "open"}).speech
    Segmenter(transcriber, settings, events.append).feed(np.concatenate([*clips, quiet(2.2)]))
    return events


def test_two_phrases_with_a_pause_between_are_one_utterance(recogniser, interpreter, sentence):
    *partials, heard = events_of(recogniser, interpreter, sentence, quiet(0.45), sentence)
    assert {type(event) for event in partials} == {Partial}
    assert heard.guesses[0].text.count(LAST_WORD) == 2
    assert 0 < heard.guesses[0].confidence < 1


def test_a_stop_word_in_a_partial_result_acts_once(recogniser, interpreter, monkeypatch):
    monkeypatch.setattr(vosk, "SPOKEN_STOPS", {"하우스"})  # As it hears the second word.
    sentence = np.concatenate([quiet(0.2), 0.6 * synthesise("오늘 날씨가 좋습니다", "ko", 140)])
    (stop,) = [e for e in events_of(recogniser, interpreter, sentence) if isinstance(e, Heard)]
    assert stop == stop_at(stop.start)


def test_a_name_that_the_model_cannot_produce_is_said_at_load(recogniser, interpreter, caplog):
    assert recogniser.expect(["사람 Zorblat"]) == ["zorblat"]
    expect(recogniser, interpreter, "drone", ["the Aaargh tower"])
    assert "cannot produce 'aaargh'" in caplog.text


def test_the_real_library_refuses_a_folder_that_holds_no_model(tmp_path):
    with pytest.raises(SayflyError, match="is not a whole Vosk model"):
        VoskRecogniser(str(tmp_path))


@pytest.mark.skipif(
    ENGLISH_MODEL is None,
    reason=f"{DEFAULT_MODEL} is absent: `sayfly doctor --speech --engine vosk` gets it",
)
def test_an_english_model_hears_an_order_and_a_stop(interpreter):
    overrides = {"speech.engine": "vosk", "speech.model": str(ENGLISH_MODEL)}
    listening = Listening(load_settings(overrides=overrides), interpreter)
    for text in ("go forward three meters", "stop"):
        ((_, result),) = listening.to([said(text, "en-us")])
        assert result.steps == interpreter.interpret(text).steps
