"""Try this machine's recogniser on synthesised orders."""

from collections.abc import Iterator
from functools import partial

from sayfly.bringup.checks import Finding
from sayfly.errors import SayflyError
from sayfly.evaluation.speech.listening import Listening
from sayfly.evaluation.speech.scoring import Recording, read_noises, score_recordings, total_of
from sayfly.settings import Settings
from sayfly.speech.synthesis import synthesise

_SENTENCES = (
    "stop",
    "take off",
    "go forward three meters",
    "turn left forty five degrees",
    "climb to five meters",
    "move right two feet",
    "hover for ten seconds",
    "turn around and then come home",
    "land",
    "the weather is lovely today",
)
_VOICES = ("en-us", "en-gb-x-rp+f4")
_ENOUGH = 0.7
_CURE = "Try another engine or model. `sayfly eval speech` scores recordings of your own voice."


def open_listening(settings: Settings) -> Listening:
    """One that needs no call sign or talk key."""
    speech = settings.speech.model_copy(update={"addressing": "open"})
    return Listening(settings.model_copy(update={"speech": speech}))


def check_recogniser(settings: Settings) -> Iterator[Finding]:
    try:
        listening = open_listening(settings)
        recordings = [
            Recording(
                voice,
                "",
                [listening.interpreter.interpret(text).steps],
                text,
                partial(synthesise, text, voice),
            )
            for text in _SENTENCES
            for voice in _VOICES
        ]
        yield Finding("recogniser", "ok", f"{listening.transcriber.recogniser.name} loads.")
        for check, snr_db in (("clean speech", None), ("in rotor noise", 10)):
            total = total_of(
                score_recordings(recordings, listening, read_noises([]), snr_db).values()
            )
            _, right, _, wrong = total.figures().values()
            detail = f"{right} of {total.rows} right, {wrong} wrong motions." + "".join(
                f" {miss.recording.text!r} was heard as {' '.join(miss.heard)!r}"
                f"{', with doubt enough to ask' * miss.is_a_question}."
                for miss in total.misses
            )
            if right >= _ENOUGH * total.rows and not wrong:
                yield Finding(check, "ok", detail)
            else:
                yield Finding(check, "note" if snr_db else "missing", detail, _CURE)
        cure = "Run `sayfly doctor --speech --mic` to try ten orders on your own microphone."
        yield Finding("your voice", "note", "It has not been tried.", cure)
    except SayflyError as error:
        yield Finding("recogniser", "missing", str(error))
