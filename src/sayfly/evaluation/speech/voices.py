"""Synthetic voices by engine and name, such as `espeak:en-gb` or `piper:en_US-john-medium`."""

from functools import cache
from typing import Any

import numpy as np

from sayfly.errors import SayflyError, excerpt
from sayfly.speech.audio import Samples, resampled
from sayfly.speech.synthesis import spoken_by, synthesise


def speak(text: str, voice: str, chance: np.random.Generator) -> Samples:
    """At a pace that varies a little."""
    engine, _, name = voice.partition(":")
    slowness = chance.uniform(0.9, 1.2)
    if engine == "espeak":
        return synthesise(text, name, int(175 / slowness), int(chance.integers(35, 65)))
    if engine == "flite":
        pace = ["--setf", f"duration_stretch={slowness}"]
        return spoken_by(["flite", "-voice", name, *pace, "-t", text, "-o", "/dev/stdout"], "")
    if engine == "festival":
        # Through a file, since it cannot finish a header in a pipe.
        script = 'f=$(mktemp); text2wave -eval "(voice_$0)" -o "$f" && cat "$f"; rm "$f"'
        return spoken_by(["sh", "-c", script, name], text)
    if engine == "piper":
        from piper import SynthesisConfig

        chunks = list(_piper(name).synthesize(text, SynthesisConfig(length_scale=slowness)))
        samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return resampled(samples / 2, chunks[0].sample_rate)
    raise SayflyError(f"Unknown voice {excerpt(voice)}.")


@cache
def _piper(name: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    locale, speaker, quality = name.split("-")
    path = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    return PiperVoice.load(
        *(hf_hub_download("rhasspy/piper-voices", path + s) for s in ("", ".json"))
    )
