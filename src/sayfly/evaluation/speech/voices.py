"""Synthetic voices by engine and name, such as `espeak:en-gb` or `piper:en_US-john-medium`.

After a `+` comes a timbre for eSpeak, and an accent for Piper.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from sayfly.errors import SayflyError, excerpt
from sayfly.speech.audio import Samples, resampled
from sayfly.speech.synthesis import spoken_by, synthesise


def speak(
    text: str, voice: str, chance: np.random.Generator, pace: tuple[float, float] = (0.9, 1.2)
) -> Samples:
    """It takes between the two multiples in `pace` of its usual time."""
    engine, _, name = voice.partition(":")
    slowness = chance.uniform(*pace)
    if engine == "espeak":
        return synthesise(text, name, int(175 / slowness), int(chance.integers(35, 65)))
    if engine == "flite":
        stretch = ["--setf", f"duration_stretch={slowness}"]
        return spoken_by(["flite", "-voice", name, *stretch, "-t", text, "-o", "/dev/stdout"], "")
    if engine == "festival":
        # Through a file, since it cannot finish a header in a pipe.
        script = 'f=$(mktemp); text2wave -eval "(voice_$0)" -o "$f" && cat "$f"; rm "$f"'
        return spoken_by(["sh", "-c", script, name], text)
    if engine == "piper":
        from piper import SynthesisConfig

        name, _, accent = name.partition("+")
        speaker, own_accent = _piper(name)
        speaker.config.espeak_voice = accent or own_accent
        chunks = list(speaker.synthesize(text, SynthesisConfig(length_scale=slowness)))
        samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
        return resampled(samples / 2, chunks[0].sample_rate)
    raise SayflyError(f"Unknown voice {excerpt(voice)}.")


@cache
def _piper(name: str) -> tuple[Any, str]:
    """With its accent. It runs on one thread, since more only spin on a busy machine."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from piper import PiperConfig, PiperVoice

    locale, speaker, quality = name.split("-")
    path = f"en/{locale}/{speaker}/{quality}/{name}.onnx"
    model, settings = (hf_hub_download("rhasspy/piper-voices", path + s) for s in ("", ".json"))
    config = PiperConfig.from_dict(json.loads(Path(settings).read_bytes()))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(onnxruntime.InferenceSession(model, options), config), config.espeak_voice
