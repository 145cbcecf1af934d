"""The stages of understanding and of listening, each by itself."""

import time
from collections.abc import Callable, Sequence
from typing import Any
from unittest.mock import patch

import numpy as np

from sayfly.embedding.word_encoder import WordEncoder
from sayfly.language.interpreter import Interpreter
from sayfly.language.matching import PhraseIndex
from sayfly.settings import Settings
from sayfly.speech.audio import Samples
from sayfly.speech.loading import open_transcriber
from sayfly.speech.voice_detection import FRAME, VoiceDetector

Times = dict[str, list[float]]
"""Milliseconds, by name."""


def time_of(call: Callable[..., object], *arguments: Any) -> float:
    began = time.perf_counter()
    call(*arguments)
    return 1000 * (time.perf_counter() - began)


def language_stages(interpreter: Interpreter, texts: Sequence[str]) -> Times:
    """Parsing is all that is neither encoding nor matching: the reading, and the guards."""
    times: Times = {"parsing": [], "encoding": [], "matching": []}

    def watched(owner: type[WordEncoder] | type[PhraseIndex], method: str, stage: str) -> Any:
        real = getattr(owner, method)

        def timed(*arguments: Any) -> Any:
            began = time.perf_counter()
            result = real(*arguments)
            times[stage][-1] += 1000 * (time.perf_counter() - began)
            return result

        return patch.object(owner, method, timed)

    with (
        watched(WordEncoder, "encode", "encoding"),
        watched(PhraseIndex, "match", "matching"),
    ):
        for text in texts:
            times["encoding"].append(0.0)
            times["matching"].append(0.0)
            whole = time_of(interpreter.interpret, text)
            times["parsing"].append(whole - times["encoding"][-1] - times["matching"][-1])
    return times


def speech_stages(settings: Settings, interpreter: Interpreter, clips: Sequence[Samples]) -> Times:
    recogniser, detector = open_transcriber(settings, interpreter).recogniser, VoiceDetector()

    def recognise(clip: Samples) -> None:
        stream = recogniser.stream()
        stream.feed(clip)
        (stream.finish() or stream.draft())(lambda: True)

    sound = np.concatenate(clips)
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    return {
        "voice detection, 32 ms of sound": [time_of(detector.is_speech, frame) for frame in frames],
        "recognition, a whole order": [time_of(recognise, clip) for clip in clips],
    }
