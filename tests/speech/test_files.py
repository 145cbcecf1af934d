import tracemalloc

import numpy as np
import pytest
import soundfile
import soxr

from sayfly.errors import SayflyError
from sayfly.speech.audio import RATE
from sayfly.speech.files import read_audio, stream_audio
from tests.support.sound import quiet, said

FORWARD = [{"action": "forward", "distance_m": 3}]


def saved(path, rate=RATE, channels=(1,), subtype=None):
    mono = soxr.resample(
        np.concatenate([quiet(0.3), said("go forward three meters"), quiet(3)]), RATE, rate
    )
    soundfile.write(path, mono[:, None] * np.array(channels), rate, subtype)
    return path


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 8000, (1,), "ULAW"),
        ("a.wav", 22_050, (1,), "PCM_U8"),
        ("a.wav", 44_100, (1, 1), "PCM_16"),
        ("a.wav", 48_000, (0, 1), "PCM_24"),
        ("a.wav", 48_000, (1, -1), "PCM_32"),
        ("a.wav", 96_000, (1, 1, 0, 0, 0, 0), "FLOAT"),
        ("a.flac", 48_000, (1, 1), "PCM_24"),
        ("a.ogg", 44_100, (1, 1), "VORBIS"),
        ("a.ogg", 48_000, (1,), "OPUS"),
        ("a.mp3", 44_100, (1, 1), None),
    ],
)
def test_any_usual_format_gives_the_same_order(listening, tmp_path, name, rate, channels, subtype):
    path = saved(tmp_path / name, rate, channels, subtype)
    [(at_s, result)] = listening.to(stream_audio(path))
    assert result.steps == FORWARD
    assert at_s == pytest.approx(0.3, abs=0.15)


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3"])
def test_a_truncated_file_is_named(tmp_path, suffix):
    path = tmp_path / f"cut.{suffix}"
    soundfile.write(path, np.tile(said("go forward three meters"), 6), RATE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    with pytest.raises(SayflyError, match=rf"cut\.{suffix} is .*truncated"):
        read_audio(path, 60)


def test_an_order_that_is_cut_off_with_its_file_is_not_flown(listening, tmp_path):
    path, results = tmp_path / "cut.wav", []
    soundfile.write(path, said("go forward three feet"), RATE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    with pytest.raises(SayflyError, match="truncated"):
        results.extend(result for _, result in listening.to(stream_audio(path)))
    assert [(result.reason, result.steps) for result in results] == [("torn", [])]


def test_a_long_recording_is_not_held_in_memory(listening, tmp_path):
    path = tmp_path / "long.flac"
    soundfile.write(path, np.concatenate([quiet(600), said("go forward three meters")]), RATE)
    tracemalloc.start()
    [(at_s, result)] = listening.to(stream_audio(path))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (round(at_s), result.steps) == (600, FORWARD)
    assert peak < 600 * RATE * 4 / 2
