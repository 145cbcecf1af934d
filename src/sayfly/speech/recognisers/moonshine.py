"""Moonshine: a neural recogniser whose cost follows the length of the utterance."""

import math
import re
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from sayfly.settings import Settings
from sayfly.speech.audio import RATE, Samples
from sayfly.speech.audio_buffer import AudioBuffer
from sayfly.speech.expectation import expected_sentences, in_figures
from sayfly.speech.moonshine.letters import log_chances
from sayfly.speech.moonshine.loading import DEFAULT_MODEL, open_model
from sayfly.speech.moonshine.model import Floats
from sayfly.speech.moonshine.prior import Prior
from sayfly.speech.moonshine.search import WEIGHT, Reading, search
from sayfly.speech.moonshine.spotter import Spotter
from sayfly.speech.recogniser import SPOKEN_STOPS, Decoding, Glance, Guess
from sayfly.speech.voice_detection import FRAME

_GLANCE = int(0.8 * RATE)
_SPLIT_NUMBER = re.compile(
    r"(ty|hundred)[.,] (?=(?:one|two|three|four|five|six|seven|eight|nine)\b)", re.I
)
"""As in "forty. Five degrees"."""
_LONGEST = 32 * RATE
_SECOND_WEIGHT, _SECOND_MOST = 0.2, 15.0
_UNEXPECTED = -4.0
"""The prior's bonus for a reading that the search never came to."""


class MoonshineRecogniser:
    """Turns speech into text with the Moonshine neural model, which is the default."""

    lag = FRAME

    def __init__(self, settings: Settings) -> None:
        name = settings.speech.model or DEFAULT_MODEL
        self._model = open_model(name, settings.encoder.device)
        self._phrases = settings.language.phrases
        self._prior: Prior | None = None
        self.spotter = Spotter(self._model)
        self.name = f"Moonshine, {name}"

    def stream(self) -> "_Stream":
        return _Stream(self)

    def expect(self, own: Sequence[str]) -> list[str]:
        """It spells with parts of words, so it can produce any that is in English letters."""
        sentences = expected_sentences(self._phrases, own)
        # As the model may write them: either case can split a word into other tokens.
        figured = (in_figures(text) if i % 2 else text for i, text in enumerate(sentences))
        written = [text.capitalize() if i % 5 < 4 else text for i, text in enumerate(figured)]
        self._prior = Prior(self._model.tokenizer, written)
        return sorted({word for text in own for word in text.split() if not word.isascii()})

    def transcribe(self, samples: Samples, is_wanted: Callable[[], bool]) -> list[Guess]:
        if self._prior is None:
            self.expect(())
        assert self._prior
        context = self._model.hear(samples)
        readings = search(self._model, self._prior, context, len(samples) / RATE, is_wanted)
        return self._guesses(readings, context.letters) if readings else []

    def _guesses(self, readings: list[Reading], letters: Floats | None) -> list[Guess]:
        unread = max(1e-9, 1 - sum(math.exp(reading.acoustic) for reading in readings))
        bonus = min(0.0, max(readings, key=lambda reading: reading.score).bonus) + _UNEXPECTED
        scores = np.array([*(r.score for r in readings), math.log(unread) + WEIGHT * bonus])
        texts = [self._text(reading.tokens) for reading in readings]
        if letters is not None:
            scores[:-1] += _second_opinion(letters, texts, int(scores[:-1].argmax()))
        chances = np.exp(scores - np.logaddexp.reduce(scores))
        pooled: dict[tuple[int, ...], Guess] = {}
        for index in np.argsort(-chances[:-1]):
            reading = readings[index]
            first = pooled.get(reading.history) or Guess(texts[index], 0)
            pooled[reading.history] = Guess(first.text, first.confidence + float(chances[index]))
        return list(pooled.values())

    def _text(self, tokens: Sequence[int]) -> str:
        text = str(self._model.tokenizer.decode(list(tokens))).strip().removesuffix(".")
        return _SPLIT_NUMBER.sub(r"\1 ", text)


def _second_opinion(letters: Floats, texts: list[str], best: int) -> Floats:
    """What the letters add to each reading's score. No reading gains on one that holds a stop."""
    second = log_chances(letters, texts)
    gains = _SECOND_WEIGHT * (second - second[best]).clip(-_SECOND_MOST, _SECOND_MOST)
    stops = [not SPOKEN_STOPS.isdisjoint(re.findall(r"\w+", text.lower())) for text in texts]
    return np.asarray(np.where(stops, gains.max(), gains))


class _Stream:
    def __init__(self, recogniser: MoonshineRecogniser) -> None:
        self._recogniser, self._audio = recogniser, AudioBuffer(_LONGEST)

    def feed(self, samples: Samples) -> None:
        self._audio.record(samples)

    def glance(self, is_brief: bool = False) -> Glance:
        latest = self._audio.since(max(0, self._audio.end - _GLANCE))
        return Glance(self._recogniser.spotter.finds_stop(latest, is_brief))

    def draft(self) -> Decoding:
        return partial(self._recogniser.transcribe, self._audio.since(0))

    def finish(self) -> None:
        return None
