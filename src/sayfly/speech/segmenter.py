"""A stream of audio in, utterances out. A microphone and a file take this same path.

It knows no clock: time is the count of samples. Looking for "stop" happens here, as the audio
arrives, and never waits for the transcriber.
"""

from collections.abc import Callable

import numpy as np

from sayfly.settings.schema import SpeechSettings
from sayfly.speech.audio import RATE, Samples, power
from sayfly.speech.audio_buffer import AudioBuffer
from sayfly.speech.drafting import Drafter
from sayfly.speech.events import Event, Heard, Missed, Partial
from sayfly.speech.gate import Gate, stop_at
from sayfly.speech.own_voice import OwnVoice, cleaned
from sayfly.speech.pauses import JOB_S, USUAL_S, pause_after
from sayfly.speech.recogniser import Glance
from sayfly.speech.transcriber import Transcriber
from sayfly.speech.utterance import LEAD, Utterance
from sayfly.speech.voice_detection import FRAME, VoiceDetector

LONGEST_S = 30
"""Of an utterance. The commander drops one that began more than 40 s ago."""

_SURELY_A_VOICE = 0.78
_GLANCE = 4 * FRAME
_HURRIED_GLANCE = 12 * FRAME
"""When the audio is waiting: still often enough that no word slips by."""
_CLOSE_WATCH = RATE
"""After so long, running talk gets only brief glances."""
_SAME_STOP = RATE
_TOO_LATE = 2 * RATE
_AFTER_A_TEAR = int(0.3 * RATE)
_FIT, _WINDOW = 2 * RATE, RATE
"""Of the audio that an echo is fitted to, and of the part that is searched for a stop."""


class Segmenter:
    """Cuts a stream of audio into utterances, and reports what was said in each."""

    def __init__(
        self, transcriber: Transcriber, settings: SpeechSettings, emit: Callable[[Event], None]
    ) -> None:
        self.own_voice = OwnVoice()
        self._transcriber, self._gate, self._emit = transcriber, Gate(settings), emit
        self._detector = VoiceDetector()
        self._buffer = AudioBuffer((LONGEST_S + 8) * RATE)
        self._drafter = Drafter(transcriber, self._gate, self._buffer, self.own_voice)
        self._spare = np.zeros(0, np.float32)
        self._current: Utterance | None = None
        self._ended: list[Utterance] = []
        self._torn_until = -1
        self._is_keyed = False

    @property
    def position(self) -> int:
        return self._buffer.end + len(self._spare)

    @property
    def hears_speech(self) -> bool:
        return bool(self._current and self._buffer.end - self._current.spoken_until < LEAD)

    @property
    def is_busy(self) -> bool:
        return bool(self._current or self._ended)

    def audio_of(self, heard: Heard) -> Samples:
        """From just before it began until now."""
        return self._buffer.since(heard.start - LEAD)

    def feed(self, samples: Samples, is_hurried: bool = False) -> None:
        samples = np.concatenate([self._spare, samples])
        whole = len(samples) // FRAME * FRAME
        self._spare = samples[whole:]
        for frame in samples[:whole].reshape(-1, FRAME):
            self._hear(frame, is_hurried)
            self.deliver()

    def tear(self) -> None:
        """Audio is missing or stale here, and half a sentence can mean its opposite."""
        self._torn_until = self.position + _AFTER_A_TEAR
        for utterance in filter(None, (*self._ended, self._current)):
            utterance.fault = "torn"

    def key(self, is_down: bool) -> None:
        """While the talk key is down no pause ends an utterance, and its release does."""
        if is_down == self._is_keyed:
            return
        self._is_keyed, current = is_down, self._current
        if is_down and current and self._buffer.end - current.start <= LEAD:
            current.is_keyed = True
        elif is_down and current:
            self._end(current)

    def deliver(self) -> None:
        """Pass on what has been decoded, in the order that it was said."""
        while self._ended:
            utterance = self._ended[0]
            choice = utterance.draft.choice if utterance.draft else None
            if self._buffer.end - utterance.ended_at > _TOO_LATE:
                utterance.fault = utterance.fault or "too_late"
            event: Event | None = None
            if utterance.fault:
                utterance.drop_draft()
                event = Missed(utterance.start, utterance.fault)
            elif choice:
                event = self._gate.judge(utterance, choice)
            elif utterance.draft:
                return
            del self._ended[0]
            if event:
                self._emit(event)

    def _hear(self, frame: Samples, is_hurried: bool) -> None:
        self._buffer.record(frame)
        now, is_speech = self._buffer.end, self._detector.is_speech(frame)
        if self._current is None:
            if not is_speech:
                return
            self._current = self._begin(now - FRAME)
        elif is_speech and self._drafter.is_at_a_break(self._current):
            self._drafter.begin_a_phrase(self._current)
        else:
            self._current.stream.feed(frame)
        current = self._current
        if is_speech:
            current.spoken_until = now
            current.voice_at = now if self._detector.chance > _SURELY_A_VOICE else current.voice_at
        is_new = (
            current.is_a_voice
            and current.glanced_at < current.spoken_until + self._transcriber.recogniser.lag
        )
        if is_new and now - current.glanced_at >= (_HURRIED_GLANCE if is_hurried else _GLANCE):
            self._glance(current)
        if current.spoken_until - current.start > LONGEST_S * RATE:
            current.fault = current.fault or "too_long"
        if text := self._drafter.news(current):
            self._emit(Partial(text))
        self._drafter.tend(current, is_speech)
        if not is_speech and now - current.spoken_until >= self._pause_s(current) * RATE:
            self._end(current)

    def _begin(self, start: int) -> Utterance:
        fault = "torn" if start < self._torn_until else ""
        stream = self._drafter.stream_from(start)
        return Utterance(
            start, stream, start, start, fault=fault, is_keyed=self._is_keyed, phrase_start=start
        )

    def _glance(self, current: Utterance) -> None:
        now = current.glanced_at = self._buffer.end
        if current.stopped_at is not None and now - current.stopped_at < _SAME_STOP:
            return
        if self.own_voice.during(now - _WINDOW, now):
            glance = self._glance_beneath()
        else:
            is_running = now - current.start > _CLOSE_WATCH and now == current.spoken_until
            glance = current.stream.glance(is_brief=is_running and not current.is_keyed)
        if glance.is_stop:
            current.stopped_at = now
            for utterance in self._ended:
                utterance.fault = "before_stop"
            self._emit(stop_at(current.start))
        elif glance.partial:
            self._emit(Partial(glance.partial))

    def _glance_beneath(self) -> Glance:
        now = self._buffer.end
        heard = self._buffer.since(now - _FIT)
        rest = cleaned(heard, now - _FIT, self.own_voice.during(now - _WINDOW, now))[-_WINDOW:]
        if power(rest) < 0.01 * power(heard[-_WINDOW:]):
            return Glance(False)
        stream = self._transcriber.recogniser.stream()
        stream.feed(rest)
        return Glance(stream.glance().is_stop)

    def _pause_s(self, current: Utterance) -> float:
        if current.is_keyed:
            return LONGEST_S if self._is_keyed else 2 * FRAME / RATE
        draft = current.whole_draft
        if current.stopped_at is None and (
            current.fault == "too_long" or (draft and not draft.choice)
        ):
            return JOB_S  # Until the words are known, it may be half of a job.
        meaning = draft.choice.meaning if draft and draft.choice else None
        pause_s = pause_after(meaning, has_paused=bool(current.earlier))
        return pause_s if current.stopped_at is None else min(pause_s, USUAL_S)

    def _end(self, current: Utterance) -> None:
        current.ended_at, self._current = self._buffer.end, None
        self._drafter.finish(current)
        if current.is_a_voice:
            self._ended.append(current)
