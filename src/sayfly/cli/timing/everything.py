"""Every stage, and the whole."""

import argparse
import importlib.util
import logging
import random
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from sayfly.bringup.interfaces import ensure_interfaces
from sayfly.bringup.network import confine_discovery
from sayfly.cli import options
from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError
from sayfly.evaluation.speed import peers, time_in_turns
from sayfly.evaluation.speed.stages import Times, language_stages, speech_stages, time_of
from sayfly.language.interpreter import Interpreter
from sayfly.language.phrases import load_phrases
from sayfly.language.trained import MOVES
from sayfly.settings import Settings
from sayfly.speech.audio import Samples
from sayfly.speech.synthesis import synthesise

_log = logging.getLogger(__name__)

Row = dict[str, Any]

_SPOKEN_SHARE = 10
_NEAR_M = 4


def time_everything(arguments: argparse.Namespace, texts: Sequence[str]) -> Iterator[Row]:
    settings = options.settings_of(arguments)
    interpreter = Interpreter(settings)
    texts = random.Random(0).sample(list(texts), len(texts))
    moves = [text for text in texts if _is_a_short_move(interpreter, text)][: arguments.sentences]
    texts, model = texts[: arguments.sentences], str(ModelSource(settings.encoder.model).folder())
    yield from _beside_semantic_router(settings, interpreter, texts, model)
    yield from _rows(language_stages(interpreter, texts))
    clips = _spoken(moves[: 1 + arguments.sentences // _SPOKEN_SHARE])
    if clips:
        yield from _rows(speech_stages(settings, interpreter, clips))
    if not moves:
        raise SayflyError(f"To time a flight, a sentence must be one move of up to {_NEAR_M} m.")
    confine_discovery()
    ensure_interfaces()
    from sayfly.cli.timing.flight import START, FlightBench

    _log.info("Flying the embedded drone.")
    bench = FlightBench(arguments.params_file, options.overrides_of(arguments))
    bench.run(interpreter, moves, clips)
    loads = [time_of(peers.load_in_a_new_process, model) for _ in bench.times[START]]
    yield from _rows(
        {"import and load sentence-transformers": loads, START: bench.times.pop(START)}, True
    )
    yield from _rows(bench.times)
    for node, size in bench.memory_mb.items():
        yield {"name": f"memory, {node}", "resident_mb": round(size)}


def _beside_semantic_router(
    settings: Settings, interpreter: Interpreter, texts: Sequence[str], model: str
) -> Iterator[Row]:
    if importlib.util.find_spec("semantic_router") is None:
        _log.info("Leaving out semantic-router. It is in the `peers` extra.")
        return
    _log.info("semantic-router is encoding the phrases.")
    phrases = load_phrases(settings.language.phrases)
    peer, ours = time_in_turns(
        [peers.semantic_router(phrases, model), interpreter.interpret], texts
    )
    yield from _rows({"semantic-router": peer, "interpret, beside it": ours}, True)


def _is_a_short_move(interpreter: Interpreter, text: str) -> bool:
    result = interpreter.interpret(text)
    if len(result.plan) != 1 or result.appends or result.plan[0].duration_s:
        return False
    return result.plan[0].action in MOVES and (result.plan[0].distance_m or 1) <= _NEAR_M


def _spoken(texts: Sequence[str]) -> list[Samples]:
    try:
        return [synthesise(text, "en-gb+m3") for text in texts]
    except SayflyError as error:
        _log.info("Leaving out speech. %s", error)
        return []


def _rows(times: Times, first_is_the_peer: bool = False) -> Iterator[Row]:
    peer = np.median(next(iter(times.values())))
    for name, ms in times.items():
        if ms:
            median, p99, p999 = np.percentile(ms, [50, 99, 99.9]).round(3).tolist()
            row = {
                "name": name,
                "count": len(ms),
                "median_ms": median,
                "p99_ms": p99,
                "p999_ms": p999,
            }
            yield row | ({"speedup": round(float(peer / median), 2)} if first_is_the_peer else {})
