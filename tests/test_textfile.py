import os

import pytest

from sayfly.errors import SayflyError
from sayfly.textfile import MAX_LINE_CHARACTERS, read_text, stream_lines, write_atomically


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
