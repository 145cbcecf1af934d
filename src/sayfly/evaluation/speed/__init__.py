"""Time the interpreter beside a peer, in one run, on the same distinct sentences."""

import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from sayfly.embedding.model_source import ModelSource
from sayfly.language.interpreter import Interpreter
from sayfly.settings import Settings

_BLOCK = 20
"""The contestants take turns by blocks, so that a busy moment hurts both."""
_WARM_UP = (
    "warm up",
    "climb a little, then turn rihgt",
    "and a rather longer sentence than that one",
)
_REST_S = 0.1
"""Torch's threads spin for a while after a call, and would be timed with the next contestant."""


@dataclass(frozen=True)
class Timing:
    """How long one interpreter takes for a sentence, and how that compares with its peer."""

    name: str
    backend: str
    sentences: int
    median_ms: float
    p99_ms: float
    speedup: float
    """The median of `SentenceTransformer.encode` over this median."""


def time_beside_encode(settings: Settings, texts: Sequence[str], most: int) -> list[Timing]:
    interpreter = Interpreter(settings)
    import torch

    from sayfly.embedding.torch_model import load_sentence_model

    device = "cuda" if interpreter.backend.startswith("CUDA") else "cpu"
    if device == "cpu":
        torch.set_num_threads(settings.encoder.threads)
    model = load_sentence_model(ModelSource(settings.encoder.model)).to(device)
    chosen = random.Random(0).sample(list(texts), min(most, len(texts)))
    peer, ours = time_in_turns(
        [lambda text: model.encode(text, show_progress_bar=False), interpreter.interpret], chosen
    )
    return [
        Timing(
            name,
            backend,
            len(chosen),
            round(float(np.median(ms)), 3),
            round(float(np.percentile(ms, 99)), 3),
            round(float(np.median(peer) / np.median(ms)), 2),
        )
        for name, backend, ms in (
            ("SentenceTransformer.encode", f"torch, {device}", peer),
            ("interpret", interpreter.backend, ours),
        )
    ]


def time_in_turns(
    calls: Sequence[Callable[[str], object]], texts: Sequence[str]
) -> list[list[float]]:
    """Milliseconds, for each call and each text."""
    times: list[list[float]] = [[] for _ in calls]
    for start in range(0, len(texts), _BLOCK):
        for call, taken in zip(calls, times, strict=True):
            time.sleep(_REST_S)
            for text in _WARM_UP:
                call(text)
            for text in texts[start : start + _BLOCK]:
                began = time.perf_counter()
                call(text)
                taken.append(1000 * (time.perf_counter() - began))
    return times
