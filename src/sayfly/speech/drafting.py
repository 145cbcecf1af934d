"""When to decode an utterance, and how much of it."""

from dataclasses import dataclass
from functools import partial

from sayfly.speech.audio import RATE, Samples
from sayfly.speech.audio_buffer import AudioBuffer
from sayfly.speech.echo import LATEST
from sayfly.speech.gate import Gate
from sayfly.speech.own_voice import OwnVoice
from sayfly.speech.phrases import in_turn, once
from sayfly.speech.recogniser import Decoding, Stream
from sayfly.speech.transcriber import Transcriber
from sayfly.speech.utterance import LEAD, Utterance
from sayfly.speech.voice_detection import FRAME

_PARTIAL, _PARTIAL_OF_CHATTER = int(0.8 * RATE), 3 * RATE
_PAUSE, _PAUSE_IN_CHATTER = 2 * FRAME, 10 * FRAME
_BREAK = 14 * FRAME
"""A pause that parts two phrases. In a long phrase, any pause will do."""
_LONG_PHRASE = 6 * RATE
_AN_END = int(1.2 * RATE)
"""So much of either end of an utterance is searched for a call sign."""
_LIKELY_CHATTER, _SURELY_CHATTER = 4, 14
"""In words."""


@dataclass
class Drafter:
    """Decodes as a pause begins, to be done when the pause proves to be the end."""

    transcriber: Transcriber
    gate: Gate
    buffer: AudioBuffer
    own_voice: OwnVoice

    def stream_from(self, start: int, lead: int = LEAD) -> Stream:
        stream = self.transcriber.recogniser.stream()
        stream.feed(self.buffer.since(start - lead))
        return stream

    def is_at_a_break(self, current: Utterance) -> bool:
        """Asked as speech sets in again."""
        pause = self.buffer.end - FRAME - current.spoken_until
        is_long = current.spoken_until - current.phrase_start > _LONG_PHRASE
        return bool(current.whole_draft) and pause >= (_PAUSE if is_long else _BREAK)

    def begin_a_phrase(self, current: Utterance) -> None:
        self._finish_the_phrase(current)
        current.earlier += filter(None, [current.latest])
        current.phrase_start, current.latest = self.buffer.end - FRAME, None
        current.lead = min(LEAD, current.phrase_start - current.spoken_until)
        current.stream = self.stream_from(current.phrase_start, current.lead)

    def news(self, current: Utterance) -> str:
        """The words of a draft that has just been made."""
        draft = current.draft
        if not (draft and draft.choice and not draft.is_shown):
            return ""
        draft.is_shown, current.is_for_others = True, draft.choice.is_for_others
        current.chatter = 0 if current.is_keyed else draft.choice.words_of_chatter
        if current.chatter >= _SURELY_CHATTER:
            current.fault = current.fault or "not_addressed"
        return draft.choice.text

    def tend(self, current: Utterance, is_speech: bool) -> None:
        if not self.gate.could_pass(current) or current.whole_draft:
            return
        now, first = self.buffer.end, current.phrase_start - current.lead
        sayings = self.own_voice.during(first, now)
        is_chatter = current.is_for_others or current.chatter >= _LIKELY_CHATTER
        if is_speech:
            since = now - (current.draft.end if current.draft else current.start)
            is_due = since > (_PARTIAL_OF_CHATTER if is_chatter else _PARTIAL)
            if sayings or current.is_for_others or not (is_due and self.transcriber.worker):
                return
        elif now - current.spoken_until < (_PAUSE_IN_CHATTER if is_chatter else _PAUSE):
            return
        if current.voice_at < current.phrase_start:  # Only a gust, in a pause.
            current.latest = None
        elif sayings:
            heard = self.buffer.since(first - LATEST)
            current.latest = once(self.transcriber.beneath(sayings, heard, first - LATEST, first))
        else:
            current.latest = once(current.stream.draft())
        self._draft(current)

    def finish(self, current: Utterance) -> None:
        if not self.gate.could_pass(current) or not current.whole_draft:
            current.drop_draft()
        elif self._finish_the_phrase(current):
            self._draft(current)

    def _finish_the_phrase(self, current: Utterance) -> bool:
        """Whether the engine has a better last word than its draft."""
        is_overlaid = self.own_voice.during(current.phrase_start - current.lead, self.buffer.end)
        final = None if is_overlaid or not current.latest else current.stream.finish()
        current.latest = final or current.latest
        return bool(final)

    def _draft(self, current: Utterance) -> None:
        now, ends = self.buffer.end, []
        is_overlaid = self.own_voice.during(current.start - LEAD, now)
        if (
            self.gate.needs_a_call_sign(current)
            and now - current.start > _AN_END
            and not is_overlaid
        ):
            opening = self.buffer.since(current.start - LEAD)[: LEAD + _AN_END]
            current.opening = current.opening or once(self._decoding_of(opening))
            ends = [current.opening]
            if now > current.spoken_until:
                ends.append(self._decoding_of(self.buffer.since(current.spoken_until - _AN_END)))
        current.drop_draft()
        phrases = in_turn([*current.earlier, *filter(None, [current.latest])])
        current.draft = self.transcriber.draft(phrases, now, ends)

    def _decoding_of(self, samples: Samples) -> Decoding:
        return partial(self.transcriber.guesses_at, samples)
