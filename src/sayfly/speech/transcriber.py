"""The slow part of listening, which a live stream gives a thread of its own."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from sayfly.language.interpretation import Interpretation
from sayfly.speech.addressing import CallSign
from sayfly.speech.audio import Samples
from sayfly.speech.choice import Choice, choose
from sayfly.speech.own_voice import Saying, cleaned, repeats
from sayfly.speech.recogniser import Decoding, Guess, Recogniser
from sayfly.speech.utterance import LEAD, Draft
from sayfly.speech.voice_detection import speech_span

_log = logging.getLogger(__name__)

_SURE_OVER_OWN_VOICE = 0.5


class Transcriber:
    """Decodes an utterance and weighs the guesses, on a worker thread if it is given one."""

    def __init__(
        self,
        recogniser: Recogniser,
        interpret: Callable[[str], Interpretation],
        call_sign: str | CallSign,
        worker: Executor | None = None,
    ) -> None:
        """With no worker, each draft is done by the time that it is returned."""
        self.recogniser, self.worker = recogniser, worker
        self._interpret = interpret
        self._call_sign = CallSign(call_sign) if isinstance(call_sign, str) else call_sign

    def draft(self, decoding: Decoding, end: int, ends: Sequence[Decoding] = ()) -> Draft:
        """If `ends` are given, one of them must hold a call sign, or nothing more is decoded."""
        draft = Draft(end)

        def is_wanted() -> bool:
            return draft.is_wanted

        def work() -> None:
            choice = Choice()
            try:
                heard = (guess.text for each in ends if is_wanted() for guess in each(is_wanted))
                if ends and not any(map(self._call_sign.is_in, heard)):
                    choice = Choice(is_for_others=True)
                elif is_wanted():
                    guesses = decoding(is_wanted)
                    choice = choose(guesses, self._interpret, self._call_sign)
            except Exception:  # One utterance must not leave the drone deaf.
                if not self.worker:
                    raise
                _log.exception("Failed to recognise an utterance.")
            draft.future.set_result(choice)

        if self.worker:
            self.worker.submit(work)
        else:
            work()
        return draft

    def guesses_at(self, samples: Samples, is_wanted: Callable[[], bool]) -> list[Guess]:
        stream = self.recogniser.stream()
        stream.feed(samples)
        return (stream.finish() or stream.draft())(is_wanted)

    def beneath(self, sayings: list[Saying], heard: Samples, start: int, first: int) -> Decoding:
        """Of whoever else spoke, from `first` on. `heard` begins earlier, for a better fit."""

        def decode(is_wanted: Callable[[], bool]) -> list[Guess]:
            rest = cleaned(heard, start, sayings)[first - start :]
            span = speech_span(rest)
            if span is None:
                return []
            guesses = self.guesses_at(rest[max(0, span[0] - LEAD) : span[1] + LEAD // 2], is_wanted)
            best = max(guesses, key=lambda guess: guess.confidence, default=Guess("", 0))
            is_theirs = best.confidence >= _SURE_OVER_OWN_VOICE and not repeats(best.text, sayings)
            return guesses if is_theirs else []

        return decode
