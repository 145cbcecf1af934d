import json

import numpy as np
import soundfile

from sayfly.speech.audio import RATE
from sayfly.speech.noise import rotor_noise
from tests.support.commands import records, sayfly
from tests.support.sound import quiet, said


def test_each_bad_file_is_named_and_the_others_are_still_read(tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "notes.mp3").write_text("not audio at all")
    soundfile.write(
        tmp_path / "ok.wav", np.concatenate([said("take off"), quiet(2), said("stop")]), RATE
    )
    result = sayfly(
        "listen", "--json", "empty.wav", "notes.mp3", "absent.ogg", ".", "ok.wav", cwd=tmp_path
    )
    rows = records(result)
    assert [(row["file"], row["steps"]) for row in rows] == [
        ("ok.wav", [{"action": "takeoff"}]),
        ("ok.wav", [{"action": "stop"}]),
    ]
    assert rows[0]["at_s"] < 0.3 < 2 < rows[1]["at_s"]
    for message in (
        "empty.wav is empty",
        "notes.mp3 is not WAV",
        "absent.ogg: No such",
        "directory",
    ):
        assert message in result.stderr
    assert result.returncode == 1


def test_eval_speech_scores_clean_and_at_each_ratio_and_counts_a_wrong_motion(tmp_path):
    rows = [("go left", "left"), ("go right", "left")]
    for text, _ in rows:
        soundfile.write(tmp_path / f"{text}.flac", said(text), RATE)
    soundfile.write(tmp_path / "noise.flac", rotor_noise(1, np.random.default_rng(0)), RATE)
    index = [
        {"file": f"{text}.flac", "kind": "word", "expect": [{"action": a}]} for text, a in rows
    ]
    (tmp_path / "index.jsonl").write_text("\r\n".join(map(json.dumps, index)), "utf-8-sig")
    options = ["--noise", "noise.flac", "--snr", "20", "-30", "--plot", "plot.png", "--json"]
    scores = records(sayfly("eval", "speech", "index.jsonl", *options, cwd=tmp_path))
    assert [(s["snr_db"], s["right"], s["wrong_motions"]) for s in scores] == [
        (None, 1, 1),
        (20, 1, 1),
        (-30, 0, 0),
    ]
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    (tmp_path / "go left.flac").unlink()
    assert "line 1: there is no file" in sayfly("eval", "speech", tmp_path / "index.jsonl").stderr
