"""Which finished utterances reach the drone, and which stops."""

from dataclasses import replace

from sayfly.language.reflex import demands_stop
from sayfly.settings.schema import SpeechSettings
from sayfly.speech.audio import RATE
from sayfly.speech.choice import Choice, in_doubt
from sayfly.speech.events import Event, Heard, Missed
from sayfly.speech.recogniser import Guess
from sayfly.speech.utterance import Utterance

_ATTENTION = 5 * RATE
"""How long a bare call sign holds the drone's attention."""
_STOP_SETTLES = int(0.4 * RATE)
"""By then the commander has acted on our own stop, which must not void the question after it."""


class Gate:
    """Decides which finished utterances and stops are passed on to the drone."""

    def __init__(self, settings: SpeechSettings) -> None:
        self._addressing = settings.addressing
        self._attends_until = -1
        self._attending: tuple[str, ...] = ()

    def could_pass(self, utterance: Utterance) -> bool:
        """Whether it is worth decoding."""
        is_for_us = utterance.is_keyed or self._addressing != "push_to_talk"
        return is_for_us and utterance.is_a_voice and not utterance.fault

    def needs_a_call_sign(self, utterance: Utterance) -> bool:
        is_attended = utterance.is_keyed or utterance.start < self._attends_until
        return not (is_attended or self._addressing in ("open", "auto"))

    def judge(self, utterance: Utterance, choice: Choice) -> Event | None:
        start, meaning = utterance.start, choice.meaning
        if meaning is None:
            is_passed_over = choice.is_for_others and utterance.stopped_at is None
            return Missed(start, "not_addressed") if is_passed_over else None
        is_a_stop = meaning.reason == "stop" or demands_stop(choice.text)
        if choice.names_the_drone and not choice.text:
            self._attends_until, self._attending = (
                utterance.ended_at + _ATTENTION,
                choice.addressees,
            )
            return None
        is_addressed = choice.names_the_drone or not self.needs_a_call_sign(utterance)
        names = choice.addressees or (self._attending if start < self._attends_until else ())
        self._attends_until = -1
        flies = any(step.flies for step in meaning.plan)
        if utterance.stopped_at is not None:
            # "Go on until I say stop" has braked the drone, and only a yes may move it again.
            since = utterance.stopped_at + _STOP_SETTLES
            if is_addressed and meaning.plan[1:] and meaning.plan[0].is_stop and not flies:
                return Heard(start, _for(names, choice), since)  # As in "stop recording".
            asks = flies and is_addressed and not _ends_on_a_stop(choice)
            return Heard(start, _for(names, in_doubt(choice)), since) if asks else None
        if is_a_stop and (flies or names or not is_addressed):
            return stop_at(start)
        if is_addressed:
            return Heard(start, _for(names, choice), start)
        return Missed(start, "not_addressed", choice.text)


def stop_at(position: int) -> Heard:
    return Heard(position, (Guess("stop", 1.0),), position)


def _for(names: tuple[str, ...], choice: Choice) -> tuple[Guess, ...]:
    """A fleet's dispatcher needs the call signs that were taken off."""
    sign = f"{' and '.join(names)}, " if names else ""
    return tuple(replace(guess, text=sign + guess.text) for guess in choice.guesses)


def _ends_on_a_stop(choice: Choice) -> bool:
    return bool(choice.meaning and choice.meaning.plan[-1].is_stop)
