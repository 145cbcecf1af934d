"""Prompt a person through some orders on their own microphone. No drone hears them."""

from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice

import numpy as np

from sayfly.bringup.checks import Finding
from sayfly.errors import SayflyError
from sayfly.evaluation.commands import same_plan
from sayfly.evaluation.speech.listening import Listening
from sayfly.evaluation.speech.self_check import open_listening
from sayfly.evaluation.speech.sound_quality import assess
from sayfly.settings import Settings
from sayfly.speech.audio import RATE, Samples, decibels
from sayfly.speech.microphone import Microphone
from sayfly.speech.voice_detection import FRAME, VoiceDetector

ORDERS = (
    "take off",
    "go forward three meters",
    "turn left forty five degrees",
    "climb to five meters",
    "stop",
    "move right two feet",
    "go down fifteen centimeters",
    "hover for ten seconds",
    "turn around and then come home",
    "land",
)

# In frames.
_SETTLING, _ROOM, _MARGIN, _SHORTEST, _PAUSE, _PATIENCE, _LONGEST = (
    int(seconds * RATE / FRAME) for seconds in (0.5, 1.5, 0.25, 0.13, 1, 6, 12)
)
_DEAD_S = 3
_ENOUGH = 0.8

Prompt = Callable[[str], None]
Takes = dict[str, Samples | None]
"""What was recorded of each order that was asked for. None if nothing was said."""


def check_microphone(settings: Settings, name: str, prompt: Prompt) -> Iterator[Finding]:
    """If it is cut short, the orders so far are still judged."""
    configured = settings.speech.microphone
    takes: Takes = {}
    interruption = None
    try:
        listening = open_listening(settings)
    except SayflyError as error:
        yield Finding("recogniser", "missing", str(error))
        return
    with closing(Microphone(name or ("" if configured == "none" else configured))) as microphone:
        try:
            frames = _frames_of(microphone)
            prompt("No drone will move. Stay quiet for two seconds, while I listen to the room.")
            room = np.concatenate(list(islice(frames, _SETTLING, _SETTLING + _ROOM)))
            _ask_for_orders(frames, takes, prompt)
        except SayflyError as error:
            yield Finding("microphone", "missing", str(error), "See `sayfly listen --devices`.")
        except KeyboardInterrupt as error:
            interruption = error
        device = microphone.name or "the microphone"
    if spoken := [take for take in takes.values() if take is not None]:
        yield from assess(room, spoken)
        yield _judge_orders(takes, listening)
    elif takes:
        detail = f"No speech came from {device}. The room is at {decibels(room):.0f} dB."
        cure = "Unmute it and raise its input volume, or name another with --mic."
        yield Finding("level", "missing", detail, cure)
    if interruption:
        raise interruption


def _frames_of(microphone: Microphone) -> Iterator[Samples]:
    spare = np.zeros(0, np.float32)
    microphone.maintain()
    while microphone.name:
        for _ in range(30):
            block = microphone.read(_DEAD_S)
            if block is None:
                raise SayflyError(f"{microphone.name} gives no audio.")
            spare = np.concatenate([spare, block.samples])
            while len(spare) >= FRAME:
                yield spare[:FRAME]
                spare = spare[FRAME:]
        microphone.maintain()
    raise SayflyError(microphone.problem)


def _ask_for_orders(frames: Iterator[Samples], takes: Takes, prompt: Prompt) -> None:
    silences = 0
    for number, order in enumerate(ORDERS, 1):
        prompt(f'{number} of {len(ORDERS)}. Say: "{order}"')
        takes[order] = next_take(frames)
        silences = silences + 1 if takes[order] is None else 0
        if silences:
            prompt("I heard nothing.")
        if silences == 2:
            return


def next_take(frames: Iterator[Samples]) -> Samples | None:
    """The next thing that is said, or None after a long wait. A cough does not count."""
    detector, heard = VoiceDetector(), []
    spoken: list[int] = []
    for now, frame in enumerate(islice(frames, _LONGEST)):
        heard.append(frame)
        if detector.is_speech(frame):
            spoken.append(now)
        elif spoken and now - spoken[-1] >= _PAUSE:
            if len(spoken) >= _SHORTEST:
                break
            spoken.clear()
        elif not spoken and now >= _PATIENCE:
            break
    if len(spoken) < _SHORTEST:
        return None
    return np.concatenate(heard[max(0, spoken[0] - _MARGIN) : spoken[-1] + _MARGIN])


def _judge_orders(takes: Takes, listening: Listening) -> Finding:
    misses = []
    for order, take in takes.items():
        results = [] if take is None else [result for _, result in listening.to([take])]
        steps = [step for result in results for step in result.steps]
        if not results:
            misses.append(f"{order!r} was not heard.")
        elif not same_plan(steps, listening.interpreter.interpret(order).steps):
            doubt = ", with doubt" if any(result.status == "ask" for result in results) else ""
            misses.append(f"{order!r} was heard as {' '.join(r.text for r in results)!r}{doubt}.")
    right = len(takes) - len(misses)
    detail = " ".join([f"{right} of {len(takes)} right.", *misses])
    if right >= _ENOUGH * len(takes):
        return Finding("your orders", "ok", detail)
    cure = "Mend what is noted above, and speak at an even pace. Or try another --engine."
    return Finding("your orders", "missing", detail, cure)
