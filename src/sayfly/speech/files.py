"""Audio files, a block at a time."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from sayfly.errors import SayflyError
from sayfly.speech.audio import RATE, Converter, Samples

RATES = range(4000, 384_001)

_SHORT_CHUNK = re.compile(r"^ *(?:data|SSND) *: *(\d+) \(should be (\d+)\)", re.MULTILINE)
_OPEN_ENDED = 0x7FFF0000
"""A recorder that writes to a pipe cannot know the length, and gives one at least this large."""


def stream_audio(path: Path) -> Iterator[Samples]:
    """What a damaged file does hold is given first, and then the error."""
    try:
        with path.open("rb") as raw:
            if not raw.peek(1):
                raise SayflyError(f"{path} is empty.")
            with _open(path, raw.fileno()) as file:
                yield from _blocks(path, file)
    except OSError as error:
        raise SayflyError(f"Cannot read {path}: {error.strerror}.") from error


def read_audio(path: Path, longest_s: float) -> Samples:
    blocks, length = [], 0
    for block in stream_audio(path):
        blocks.append(block)
        if (length := length + len(block)) > longest_s * RATE:
            raise SayflyError(f"{path} is longer than the limit of {longest_s:g} s.")
    return np.concatenate(blocks)


def _open(path: Path, descriptor: int) -> soundfile.SoundFile:
    os.lseek(descriptor, 0, os.SEEK_SET)
    try:
        return soundfile.SoundFile(os.dup(descriptor))
    except soundfile.SoundFileError as error:
        raise SayflyError(f"{path} is not WAV, FLAC, OGG or MP3 audio, or is truncated.") from error


def _blocks(path: Path, file: soundfile.SoundFile) -> Iterator[Samples]:
    if file.samplerate not in RATES:
        raise SayflyError(f"{path}: a rate of {file.samplerate} Hz is not from 4 to 384 kHz.")
    converter, count, is_whole = Converter(file.samplerate), 0, True
    try:
        while len(frames := file.read(file.samplerate // 4, "float32", always_2d=True)):
            count += len(frames)
            yield converter.convert(frames)
    except soundfile.SoundFileError:
        is_whole = False
    yield converter.convert(np.zeros((0, 1), np.float32), is_last=True)
    if not is_whole or _is_cut_short(file, count):
        raise SayflyError(f"{path} is truncated or damaged after {count / file.samplerate:.1f} s.")
    if not count:
        raise SayflyError(f"{path} holds no audio.")


def _is_cut_short(file: soundfile.SoundFile, count: int) -> bool:
    """libsndfile reads what is there, and says what is not only in its log."""
    log = file.extra_info
    if chunk := _SHORT_CHUNK.search(log):
        return int(chunk[2]) < int(chunk[1]) < _OPEN_ENDED
    if file.format == "OGG":
        return "end-of-stream" in log.lower()
    # An MP3 file with no header has only an estimate of its length.
    return count < int(file.frames) * (0.9 if file.format == "MP3" else 1) < 2**62
