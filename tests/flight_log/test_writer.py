import os
import signal
import subprocess
import sys
import threading
import time

from sayfly.flight_log import writer
from sayfly.flight_log.folder import logs_in, prune, recording_path
from sayfly.flight_log.recordings import Recordings
from sayfly.flight_log.writer import MAX_WAITING, Writer
from sayfly.settings import load_settings
from tests.support.logged import rows_of

HEADER = {"drone": "", "vehicle": "sim"}


def settings_for(folder, **changes):
    return load_settings().log.model_copy(update={"folder": str(folder), **changes})


def drain(log):
    reached = threading.Event()
    log.put("mark", lambda: reached.set() or {})
    assert reached.wait(60)


def in_a_process(folder, code):
    opening = f"""
import os, resource, signal
from tests.flight_log.test_writer import *
settings = settings_for({str(folder)!r})
"""
    return subprocess.run([sys.executable, "-c", opening + code], capture_output=True, text=True)


def test_a_kill_loses_nothing_that_was_written(tmp_path):
    code = """
log = Writer(settings, HEADER, print)
for number in range(50):
    log.put("reply", lambda number=number: {"text": str(number)})
drain(log)
os.kill(os.getpid(), signal.SIGKILL)
"""
    assert in_a_process(tmp_path, code).returncode == -signal.SIGKILL
    assert len(rows_of(logs_in(tmp_path)[0], "reply")) == 50


def test_a_disk_that_fills_is_reported_once_and_logging_resumes_with_the_loss_counted(tmp_path):
    code = """
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, -1))
log = Writer(settings, HEADER, print)
for _ in range(50):
    log.put("reply", lambda: {"text": "x" * 100})
drain(log)
drain(log)
writer.RETRY_S = 0
log.close()
"""
    assert in_a_process(tmp_path, code).stdout == "File too large\n"
    full, resumed = logs_in(tmp_path)
    assert full.stat().st_size == 1000
    assert rows_of(resumed)[0]["part"] == 2
    assert rows_of(resumed, "gap")[0]["lost"] > 40


def test_a_disk_that_hangs_holds_nobody_up_and_costs_bounded_memory(tmp_path, monkeypatch):
    is_free, write = threading.Event(), writer._write_all
    monkeypatch.setattr(writer, "_write_all", lambda *given: is_free.wait(60) and write(*given))
    log = Writer(settings_for(tmp_path), HEADER, print)
    for _ in range(MAX_WAITING + 7):
        log.put("reply", dict)
    is_free.set()
    while not log._waiting.empty():
        time.sleep(0.01)
    log.close()
    (path,) = logs_in(tmp_path)
    assert (len(rows_of(path, "reply")), rows_of(path, "gap")[0]["lost"]) == (MAX_WAITING, 7)


def test_a_long_run_stays_within_its_share_of_the_disk_and_keeps_the_newest(tmp_path):
    log = Writer(settings_for(tmp_path, keep_mb=0.1), HEADER, print)
    for number in range(1000):
        log.put("reply", lambda number=number: {"text": f"{number:>500}"})
    drain(log)
    log.close()
    paths = logs_in(tmp_path)
    assert 90_000 < sum(path.stat().st_size for path in paths) < 112_000
    assert [row for path in paths for row in rows_of(path, "reply")][-1]["text"].endswith("999")


def test_pruning_spares_other_files_and_a_log_that_is_being_written(tmp_path):
    log = Writer(settings_for(tmp_path), HEADER, print)
    drain(log)
    (live,) = logs_in(tmp_path)
    old, ours = tmp_path / "20200101-000000-drone.jsonl", tmp_path / "corrected.jsonl"
    for path in (live, old, ours):
        path.touch()
        os.utime(path, (0, 0))
    prune(settings_for(tmp_path))
    log.close()
    assert set(tmp_path.iterdir()) == {live, ours}


def test_text_stays_text_and_every_number_is_json(tmp_path):
    log = Writer(settings_for(tmp_path), HEADER, print)
    log.put("reply", lambda: {"text": "\x1b[2J\n\u2028\ud800é", "x": float("nan")})
    drain(log)
    log.close()
    (path,) = logs_in(tmp_path)
    assert path.read_text().replace("\n", "").isprintable()
    (row,) = rows_of(path, "reply")
    assert (row["text"], row["x"]) == ("\x1b[2J\n\u2028\ud800é", None)


def test_audio_is_kept_only_when_asked_for_and_only_inside_the_folder(tmp_path):
    import numpy as np

    for wanted in (False, True):
        recordings = Recordings(settings_for(tmp_path, audio=wanted))
        recordings.keep(f"../../{wanted}", np.zeros(160, np.float32))
        recordings.close()
    assert list(tmp_path.rglob("*.wav")) == [recording_path(tmp_path, "True")]
