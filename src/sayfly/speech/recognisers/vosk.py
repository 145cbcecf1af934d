"""Vosk: Kaldi models that decode while the person is still speaking."""

import json
import math
import re
from collections.abc import Sequence
from typing import Any

from sayfly.errors import SayflyError
from sayfly.language.reading.lexicon import DIRECTIONS
from sayfly.language.reading.numbers import is_number
from sayfly.speech.audio import RATE, Samples, to_pcm
from sayfly.speech.recogniser import SPOKEN_STOPS, Decoding, Glance, Guess
from sayfly.speech.vosk_models import find_model

DEFAULT_MODEL = "vosk-model-small-en-us-0.15"

_ALTERNATIVES = 8
_UNKNOWN = "[unk]"

Words = list[dict[str, Any]]


class VoskRecogniser:
    """Transcribes with Vosk, using no grammar, which would make every sound an order."""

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
        self._new_decoder = vosk.KaldiRecognizer
        self.name = f"Vosk, {folder.name}"

    def stream(self) -> "_Stream":
        # One decoder gives alternatives or word confidences, never both.
        ranking, weighing = (self._new_decoder(self._model, RATE) for _ in range(2))
        ranking.SetMaxAlternatives(_ALTERNATIVES)
        weighing.SetWords(True)
        return _Stream(ranking, weighing)

    def expect(self, own: Sequence[str]) -> list[str]:
        words = {word for text in own for word in re.findall(r"[^\W\d_]+(?:'\w+)?", text.lower())}
        return sorted(word for word in words if self._model.vosk_model_find_word(word) < 0)


class _Stream:
    def __init__(self, ranking: Any, weighing: Any) -> None:
        self._ranking, self._weighing = ranking, weighing
        self._guesses = [Guess("", 1.0)]
        """Of the parts that Vosk has ended by its own count of silence."""
        self._words: Words = []
        self._stops = 0

    def feed(self, samples: Samples) -> None:
        pcm = to_pcm(samples)
        if self._ranking.AcceptWaveform(pcm):
            self._extend(self._ranking.Result())
        if self._weighing.AcceptWaveform(pcm):
            self._words += json.loads(self._weighing.Result()).get("result", [])

    def glance(self) -> Glance:
        text = self._partial()
        seen, self._stops = self._stops, sum(word in SPOKEN_STOPS for word in text.split())
        return Glance(self._stops > seen, text)

    def draft(self) -> Decoding:
        guesses = [Guess(self._partial(), 1.0)]
        return lambda _: guesses

    def finish(self) -> Decoding:
        self._extend(self._ranking.FinalResult())
        self._words += json.loads(self._weighing.FinalResult()).get("result", [])
        # Alternatives are few, and can all share a number or a direction that was barely heard.
        weakest = min((w["conf"] for w in self._words if _decides(w["word"])), default=1.0)
        guesses = [Guess(guess.text, guess.confidence, weakest) for guess in self._guesses]
        return lambda _: guesses

    def _partial(self) -> str:
        latest = json.loads(self._ranking.PartialResult()).get("partial", "")
        return f"{self._guesses[0].text} {latest}".strip()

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


def _decides(word: str) -> bool:
    return is_number(word) or word in DIRECTIONS or word == _UNKNOWN
