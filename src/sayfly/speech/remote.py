"""Hold-to-talk from a microphone that is elsewhere, such as a browser's."""

import queue
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from sayfly.settings.schema import SpeechSettings
from sayfly.speech.audio import RATE, Converter, Samples
from sayfly.speech.events import Event, Heard, Missed
from sayfly.speech.own_voice import Saying
from sayfly.speech.segmenter import LONGEST_S, Segmenter
from sayfly.speech.transcriber import Transcriber

_MAX_PRESSES = 4
_MAX_WAITING = 600
_RATES = range(8_000, 192_001)
_CLOSING_SILENCE = int(0.3 * RATE)


@dataclass(frozen=True)
class Label:
    """Says which remote utterance this is, who sent it, and when it began."""

    id: str
    tick: int
    sender: str = ""


@dataclass(frozen=True)
class Piece:
    """One numbered part of the audio that a remote microphone sends."""

    label: Label
    """The same for the whole of one press."""
    sequence: int
    rate: int
    samples: Samples
    is_last: bool = False
    is_cancelled: bool = False


@dataclass(frozen=True)
class Progress:
    """The transcript of a remote utterance so far, which is sent back to its speaker."""

    id: str
    text: str
    is_final: bool = False
    missed: str = ""


OnHeard = Callable[[Label, Heard, Samples], None]


class RemoteTalk:
    """Transcribes remote hold-to-talk audio. `work` runs on one thread, the rest on another."""

    def __init__(
        self,
        transcriber: Transcriber,
        settings: SpeechSettings,
        silence_s: float,
        on_heard: OnHeard,
        on_progress: Callable[[Progress], None],
    ) -> None:
        self._for_a_press = transcriber, settings, on_heard, on_progress
        self._silence_s, self._on_progress = silence_s, on_progress
        self._pieces: queue.Queue[Piece] = queue.Queue(_MAX_WAITING)
        self._presses: dict[str, _Press] = {}
        self._sayings: deque[tuple[Saying, float]] = deque(maxlen=4)

    @property
    def is_active(self) -> bool:
        return bool(self._presses)

    def put(self, piece: Piece) -> None:
        if not self._pieces.full():  # Or else its press is torn, by the gap in the sequence.
            self._pieces.put(piece)

    def note_saying(self, saying: Saying, now: float) -> None:
        """The drone's own voice reaches a browser's microphone too."""
        self._sayings.append((saying, now))

    def work(self, timeout_s: float) -> None:
        try:
            self._take(self._pieces.get(timeout=timeout_s / 10 if self._presses else timeout_s))
        except queue.Empty:
            for press in self._presses.values():
                press.check_silence(self._silence_s)
        self._presses = {id: press for id, press in self._presses.items() if press.go_on()}

    def _take(self, piece: Piece) -> None:
        if piece.label.id not in self._presses:
            if piece.sequence or piece.rate not in _RATES or len(self._presses) >= _MAX_PRESSES:
                if piece.is_last:
                    self._on_progress(Progress(piece.label.id, "", True, "torn"))
                return
            self._presses[piece.label.id] = _Press(piece, *self._for_a_press)
        press = self._presses[piece.label.id]
        for saying, at in self._sayings.copy():
            press.note_saying(saying, at)
        press.take(piece, is_hurried=not self._pieces.empty())


class _Press:
    def __init__(
        self,
        first: Piece,
        transcriber: Transcriber,
        settings: SpeechSettings,
        on_heard: OnHeard,
        on_progress: Callable[[Progress], None],
    ) -> None:
        self._first, self._on_heard, self._on_progress = first, on_heard, on_progress
        self._segmenter = Segmenter(
            transcriber, settings.model_copy(update={"addressing": "push_to_talk"}), self._on_event
        )
        self._segmenter.key(True)
        self._converter = Converter(first.rate)
        self._began_at = self._fed_at = time.monotonic()
        self._said_at = 0.0
        self._sequence = self._passed_on = 0
        self._is_released = False
        self._text = self._fault = ""

    def take(self, piece: Piece, is_hurried: bool) -> None:
        if self._is_released:
            return
        if piece.sequence != self._sequence or piece.rate != self._first.rate:
            self._fault = self._fault or "torn"
        self._sequence, self._fed_at = piece.sequence + 1, time.monotonic()
        if self._segmenter.position / RATE + len(piece.samples) / self._first.rate >= LONGEST_S:
            self._release("too_long")
            return
        if len(piece.samples):
            self._segmenter.feed(self._converter.convert(piece.samples[:, None]), is_hurried)
        if piece.is_last:
            self._release("cancelled" if piece.is_cancelled else "")

    def note_saying(self, saying: Saying, at: float) -> None:
        if at > self._said_at:
            self._said_at = at
            self._segmenter.own_voice.add(replace(saying, start=int((at - self._began_at) * RATE)))

    def check_silence(self, limit_s: float) -> None:
        if not self._is_released and time.monotonic() - self._fed_at > limit_s:
            self._release("torn")

    def go_on(self) -> bool:
        """Whether there is more. Audio is a segmenter's only clock, so it gets silence."""
        if not self._is_released:
            return True
        now = time.monotonic()
        self._segmenter.feed(np.zeros(int(min(now - self._fed_at, 3) * RATE), np.float32), True)
        self._fed_at = now
        if self._segmenter.is_busy:
            return True
        missed = "" if self._passed_on else self._fault or "no_speech"
        self._on_progress(Progress(self._first.label.id, self._text, True, missed))
        return False

    def _release(self, fault: str) -> None:
        self._is_released, self._fault = True, self._fault or fault
        if self._fault:  # Half a sentence can mean its opposite. It is still searched for "stop".
            self._segmenter.tear()
        self._segmenter.key(False)
        self._segmenter.feed(np.zeros(_CLOSING_SILENCE, np.float32))
        self._fed_at = time.monotonic()

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Heard):
            self._passed_on += 1
            self._text = event.guesses[0].text
            label = replace(self._first.label, id=f"{self._first.label.id}-{self._passed_on}")
            self._on_heard(label, event, self._segmenter.audio_of(event))
        elif isinstance(event, Missed):
            self._fault = self._fault or event.reason
        else:
            self._text = event.text
            self._on_progress(Progress(self._first.label.id, event.text))
