"""Vosk: Kaldi models that decode while the person is still speaking."""

import json
import math
import re
import weakref
from collections.abc import Callable, Sequence
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from sayfly.errors import SayflyError
from sayfly.language.reading.lexicon import DIRECTIONS
from sayfly.language.reading.numbers import is_number
from sayfly.speech.audio import RATE, Samples, to_pcm
from sayfly.speech.phrases import once
from sayfly.speech.recogniser import SPOKEN_STOPS, Decoding, Glance, Guess
from sayfly.speech.vosk_models import find_model

DEFAULT_MODEL = "vosk-model-small-en-us-0.15"

_ALTERNATIVES = 8
_UNKNOWN = "[unk]"
_STEP = 2 * RATE // 5
"""The bytes of audio after which a draft may be given up."""


class VoskRecogniser:
    """Transcribes with Vosk, using no grammar, which would make every sound an order."""

    lag = int(0.65 * RATE)

    def __init__(self, model: str) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise SayflyError(f"Vosk does not load ({error}). Run: pip install vosk") from error
        folder = find_model(model or DEFAULT_MODEL)
        vosk.SetLogLevel(-1)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise SayflyError(f"{folder} is not a whole Vosk model.") from error
        self._decoders = _Decoders(partial(vosk.KaldiRecognizer, self._model, RATE))
        self.name = f"Vosk, {folder.name}"

    def stream(self) -> "_Stream":
        return _Stream(self._decoders)

    def expect(self, own: Sequence[str]) -> list[str]:
        words = {word for text in own for word in re.findall(r"[^\W\d_]+(?:'\w+)?", text.lower())}
        return sorted(word for word in words if self._model.vosk_model_find_word(word) < 0)


class _Decoders:
    """Lends out decoders. A new one is slow to make, and slow until it has expanded its graph."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make
        self._idle: SimpleQueue[Any] = SimpleQueue()

    def take(self, alternatives: int) -> Any:
        """A decoder gives alternatives or, if none are asked for, word confidences. Never both."""
        try:
            decoder = self._idle.get_nowait()
        except Empty:
            decoder = self._make()
        else:
            # Reset() would keep the audio that the last borrower left undecoded.
            decoder.AcceptWaveform(bytes(2))
            decoder.FinalResult()
        decoder.SetMaxAlternatives(alternatives)
        decoder.SetWords(not alternatives)
        return decoder

    def give_back(self, decoder: Any) -> None:
        self._idle.put(decoder)


class _Stream:
    def __init__(self, decoders: _Decoders) -> None:
        self._decoders, self._ranking = decoders, decoders.take(_ALTERNATIVES)
        # Many streams are dropped without being finished.
        weakref.finalize(self, decoders.give_back, self._ranking)
        self._pcm = bytearray()
        self._guesses = [Guess("", 1.0)]
        """Of the parts that Vosk has ended by its own count of silence."""
        self._draft: Decoding | None = None
        self._stops = 0

    def feed(self, samples: Samples) -> None:
        pcm = to_pcm(samples)
        self._pcm += pcm
        if self._ranking.AcceptWaveform(pcm):
            self._extend(self._ranking.Result())

    def glance(self, is_brief: bool = False) -> Glance:
        latest = json.loads(self._ranking.PartialResult()).get("partial", "")
        text = f"{self._guesses[0].text} {latest}".strip()
        seen, self._stops = self._stops, sum(word in SPOKEN_STOPS for word in text.split())
        return Glance(self._stops > seen, text)

    def draft(self) -> Decoding:
        """The partial result will not do: it lacks the last word, which may be "then"."""
        self._draft = once(partial(_weighed, self._decoders, bytes(self._pcm)))
        return self._draft

    def finish(self) -> Decoding:
        self._extend(self._ranking.FinalResult())
        guesses, draft = self._guesses, self._draft or self.draft()

        def decode(is_wanted: Callable[[], bool]) -> list[Guess]:
            # Alternatives are few, and can all share a number or a direction that was barely heard.
            return [
                Guess(guess.text, guess.confidence, weighed.weakest_word)
                for weighed in draft(is_wanted)
                for guess in guesses
            ]

        return decode

    def _extend(self, result: str) -> None:
        """An alternative's "confidence" is a log-likelihood, on no fixed scale."""
        alternatives = json.loads(result).get("alternatives") or [{"text": "", "confidence": 0}]
        best = max(alternative["confidence"] for alternative in alternatives)
        odds = [math.exp(alternative["confidence"] - best) for alternative in alternatives]
        joined = [
            Guess(
                f"{before.text} {alternative['text'].strip()}".strip(),
                before.confidence * odd / sum(odds),
            )
            for before in self._guesses
            for alternative, odd in zip(alternatives, odds, strict=True)
        ]
        self._guesses = sorted(joined, key=lambda guess: -guess.confidence)[:_ALTERNATIVES]


def _weighed(decoders: _Decoders, pcm: bytes, is_wanted: Callable[[], bool]) -> list[Guess]:
    """The one best reading of the audio to its very end, with the confidence of its words."""
    decoder, results = decoders.take(0), []
    try:
        for start in range(0, len(pcm), _STEP):
            if not is_wanted():
                return []
            if decoder.AcceptWaveform(pcm[start : start + _STEP]):
                results.append(decoder.Result())
        results.append(decoder.FinalResult())
    finally:
        decoders.give_back(decoder)
    words = [word for result in results for word in json.loads(result).get("result", [])]
    weakest = min((word["conf"] for word in words if _decides(word["word"])), default=1.0)
    return [Guess(" ".join(word["word"] for word in words), 1.0, weakest)]


def _decides(word: str) -> bool:
    return is_number(word) or word in DIRECTIONS or word == _UNKNOWN
