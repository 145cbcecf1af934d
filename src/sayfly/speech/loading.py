"""Put together what the settings ask for."""

import logging
from collections.abc import Sequence
from concurrent.futures import Executor

from sayfly.errors import SayflyError, excerpt
from sayfly.language.interpreter import Interpreter
from sayfly.language.reading.spelling import FLIGHT_WORDS
from sayfly.settings import Settings
from sayfly.speech.addressing import FleetSigns
from sayfly.speech.recogniser import SPOKEN_STOPS, Recogniser
from sayfly.speech.transcriber import Transcriber
from sayfly.speech.vocabulary import own_sentences

_log = logging.getLogger(__name__)


def open_recogniser(settings: Settings) -> Recogniser:
    if settings.speech.engine == "vosk":
        from sayfly.speech.recognisers.vosk import VoskRecogniser

        return VoskRecogniser(settings.speech.model)
    from sayfly.speech.recognisers.moonshine import MoonshineRecogniser

    return MoonshineRecogniser(settings)


def open_transcriber(
    settings: Settings,
    interpreter: Interpreter,
    names: Sequence[str] = (),
    worker: Executor | None = None,
    drones: Sequence[str] = (),
) -> Transcriber:
    """`names` are those of the world's things, and may change. `drones` are call signs."""
    call_sign = settings.speech.call_sign
    if set(call_sign.lower().split()) & (FLIGHT_WORDS - {"drone", "robot"} | SPOKEN_STOPS):
        raise SayflyError(f"The call sign {excerpt(call_sign)} could be part of an order.")
    recogniser = open_recogniser(settings)
    signs = FleetSigns(drones) if drones else call_sign
    transcriber = Transcriber(
        recogniser, lambda text: interpreter.interpret(text, names), signs, worker
    )
    expect(recogniser, interpreter, call_sign, names, drones)
    return transcriber


def expect(
    recogniser: Recogniser,
    interpreter: Interpreter,
    call_sign: str,
    names: Sequence[str],
    drones: Sequence[str] = (),
) -> None:
    if unknown := recogniser.expect(own_sentences(interpreter, call_sign, names, drones)):
        _log.warning(
            "The recogniser cannot produce %s. Typing still works.",
            ", ".join(map(excerpt, unknown[:20])),
        )
