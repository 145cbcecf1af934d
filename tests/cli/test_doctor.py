"""The speech checks, in this process and on few orders, so that the models load only once."""

import json

import numpy as np
import pytest

from sayfly.cli import doctor
from sayfly.cli.main import INTERRUPTED, main
from sayfly.evaluation.speech import microphone_check, self_check
from sayfly.speech.voice_detection import FRAME
from tests.support.sound import MICROPHONE, quiet, said, sound_server


@pytest.fixture
def run(monkeypatch, capsys, listening):
    monkeypatch.setattr("sayfly.bringup.checks.examine", lambda _: [])
    monkeypatch.setattr(microphone_check, "open_listening", lambda _: listening)

    def run(*options):
        status = main(["doctor", "--speech", "--json", *map(str, options)])
        rows = map(json.loads, capsys.readouterr().out.splitlines())
        return status, {row["check"]: row for row in rows}

    return run


def test_an_engine_is_tried_on_synthesised_orders(run, monkeypatch, interpreter, tmp_path):
    monkeypatch.setattr("sayfly.evaluation.speech.listening.Interpreter", lambda _: interpreter)
    monkeypatch.setattr(self_check, "_SENTENCES", ["go forward three meters"])
    status, findings = run()
    assert (status, findings["clean speech"]["detail"]) == (0, "2 of 2 right, 0 wrong motions.")
    assert "--mic" in findings["your voice"]["cure"]
    status, findings = run("--engine", "vosk", "--speech-model", tmp_path)
    assert status == 1
    assert "is not a whole Vosk model" in findings["recogniser"]["detail"]


def test_a_person_says_one_order_rightly_and_one_wrongly_and_presses_ctrl_c(run, monkeypatch):
    answers, players = {"1 of": said("take off"), "2 of": said("turn left")}, []

    def person(prompt):
        if prompt.startswith("3 of"):
            raise KeyboardInterrupt
        if prompt[:4] in answers:
            players.append(server.start_playing(np.concatenate([quiet(0.2), answers[prompt[:4]]])))

    monkeypatch.setattr(doctor, "_prompt", person)
    with sound_server() as server:
        monkeypatch.setenv("PULSE_SERVER", server.environment["PULSE_SERVER"])
        status, findings = run("--mic", MICROPHONE)
        assert [player.wait(60) for player in players] == [0, 0]
        _, absent = run("--mic", "Tuba")
    assert status == INTERRUPTED
    orders = findings.pop("your orders")["detail"].lower()
    assert orders.startswith("1 of 2 right. 'go forward three meters' was heard as 'turn left")
    assert {check: row["status"] for check, row in findings.items()} == dict.fromkeys(
        ("level", "clipping", "noise", "distance"), "ok"
    )
    assert "No microphone is called 'Tuba'" in absent["microphone"]["detail"]


def test_a_muted_microphone_is_given_up_after_two_orders(run, monkeypatch):
    prompts, frames = [], iter(np.zeros((2000, FRAME), np.float32))
    monkeypatch.setattr(microphone_check, "_frames_of", lambda _: frames)
    monkeypatch.setattr(doctor, "_prompt", prompts.append)
    status, findings = run("--mic")
    assert (status, prompts.count("I heard nothing.")) == (1, 2)
    assert "Unmute" in findings["level"]["cure"]
