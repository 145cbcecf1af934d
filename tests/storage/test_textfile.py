import os
import subprocess
import sys

import pytest

from sayfly.errors import SayflyError
from sayfly.storage.textfile import (
    MAX_LINE_CHARACTERS,
    read_spreadsheet_text,
    read_text,
    stream_lines,
    write_atomically,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_lines_read_the_same_however_they_were_saved(tmp_path, encoding, newline):
    (tmp_path / "script").write_bytes(
        f"take off{newline}turn left 45°{newline}land".encode(encoding)
    )
    assert list(stream_lines(str(tmp_path / "script"))) == ["take off", "turn left 45°", "land"]


def test_a_huge_line_is_cut_and_the_next_is_still_read(tmp_path):
    (tmp_path / "script").write_text("x" * 10_000_000 + "\nland\n")
    assert [len(line) for line in stream_lines(str(tmp_path / "script"))] == [
        MAX_LINE_CHARACTERS,
        4,
    ]
    with pytest.raises(SayflyError, match="larger than the limit of 8 MB"):
        read_text(tmp_path / "script")


def test_a_write_that_fails_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SayflyError, match="No space left"):
        write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_rewritten_file_keeps_its_mode(tmp_path, mode):
    (tmp_path / "file").touch()
    (tmp_path / "file").chmod(mode)
    write_atomically(tmp_path / "file", b"new")
    assert (tmp_path / "file").stat().st_mode & 0o777 == mode


def test_what_a_killed_writer_left_goes_and_a_live_writers_draft_stays(tmp_path):
    code = (
        "import os, pathlib, sayfly.storage.textfile as t;"
        "os.fsync = lambda _: input('writing\\n');"
        "t.write_atomically(pathlib.Path('file'), b'torn')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, **pipes) as writer:
        assert writer.stdout.readline() == b"writing\n"
        write_atomically(tmp_path / "file", b"old")
        assert len(list(tmp_path.glob(".writing-*"))) == 1
        writer.kill()
    write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["45°\n", "Größe\n€5\n", "car\n" * 60_000 + "café\n"], ids=len)
def test_a_spreadsheets_text_is_the_same_in_any_of_its_encodings(tmp_path, encoding, text):
    (tmp_path / "labels").write_bytes(text.encode(encoding))
    assert read_spreadsheet_text(tmp_path / "labels") == text


def test_a_spreadsheet_that_is_cut_in_the_middle_of_a_character_is_refused(tmp_path):
    (tmp_path / "labels").write_bytes("cup\npot\n".encode("utf-16")[:-1])
    with pytest.raises(SayflyError, match="line 2: not UTF-8"):
        read_spreadsheet_text(tmp_path / "labels")


def test_plain_ascii_is_not_warned_of(tmp_path, caplog):
    (tmp_path / "plain.tsv").write_text("cup\tdish\n")
    assert (read_spreadsheet_text(tmp_path / "plain.tsv"), caplog.text) == ("cup\tdish\n", "")
