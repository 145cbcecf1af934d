"""Synthetic speech to train on, roughened afresh each time that it is drawn."""

import hashlib
import logging
import re
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein
from spellchecker import SpellChecker

from sayfly.evaluation.speech.voices import speak
from sayfly.language.phrases import load_phrases
from sayfly.language.reading.lexicon import DIRECTIONS
from sayfly.speech.audio import RATE, Samples, from_pcm, resampled, to_pcm
from sayfly.speech.expectation import in_figures, plain_orders
from sayfly.speech.noise import coloured, noise_for, speech_power
from sayfly.storage.paths import built_once, cache_dir

_log = logging.getLogger(__name__)

_ESPEAK = ("en-us", "en-gb", "en-us+m2", "en-us+m3", "en-us+f3", "en-gb+f2", "en-us+m7", "en-029")
VOICES = {
    **{f"espeak:{name}": 420 for name in _ESPEAK},
    **{f"flite:{name}": 900 for name in ("slt", "rms", "kal16")},
    **{f"piper:en_US-{name}-medium": 700 for name in ("john", "ljspeech", "norman")},
}
"""With how many sentences each speaks. The voices of the benchmark are not among them."""
_LONGEST_S = 4.5
_ACT_ALONE = ("take", "off", "land", "home", "stop", "yes")


@dataclass(frozen=True)
class Clip:
    """A sentence spoken by a synthetic voice, for the recogniser to train on."""

    text: str
    pcm: bytes
    is_lifelike: bool


def load_clips() -> list[Clip]:
    clips = []
    for seed, (voice, count) in enumerate(VOICES.items()):
        for texts in (_sentences(count, seed), _near_misses(count // 3, seed)):
            key = hashlib.sha256(repr((voice, texts)).encode()).hexdigest()[:20]
            folder = built_once(cache_dir() / "hardening" / key, partial(_record, texts, voice))
            clips += [
                Clip(_as_written(text), (folder / str(index)).read_bytes(), "piper" in voice)
                for index, text in enumerate(texts)
            ]
    return [clip for clip in clips if len(clip.pcm) < 2 * RATE * _LONGEST_S]


def altered(clip: Clip, chance: np.random.Generator) -> Samples:
    """As another throat, microphone and room would give it."""
    samples = resampled(from_pcm(clip.pcm), RATE * np.exp(chance.normal(0, 0.08)))
    if chance.random() < 0.7:
        samples = coloured(samples, chance, 3, (-2, 2))
    if chance.random() < 0.3:
        seconds = np.arange(RATE // 4) / RATE
        room = chance.standard_normal(len(seconds)) * np.exp(-seconds / chance.uniform(0.02, 0.08))
        room *= chance.uniform(0.1, 0.8) / np.linalg.norm(room)
        room[0], size = 1, 1 << (len(samples) + len(room)).bit_length()
        echoed = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(room, size))
        samples = echoed[: len(samples)].astype(np.float32)
    return samples


def in_noise(speech: Samples, noise: Samples, length: int, chance: np.random.Generator) -> Samples:
    snr_db = chance.uniform(0, 18) if chance.random() < 0.8 else chance.uniform(25, 70)
    mixed = noise_for(speech, noise, snr_db, length, chance)
    start = int((length - len(speech)) * chance.uniform(0.2, 0.8))
    mixed[start : start + len(speech)] += speech
    return mixed


def _sentences(count: int, seed: int) -> list[str]:
    """Words at random are among them, so that the model must listen and cannot guess."""
    chance = np.random.default_rng(seed)
    phrases = [p.text for p in load_phrases() if re.fullmatch(r"[a-z' ]{1,45}", p.text)]
    words = [word for word in _common_words()[:6000] if word.isalpha() and len(word) > 1]
    short = [word for word in words[:4000] if len(word) <= 5]
    return [
        *plain_orders(count * 45 // 100, 1000 + seed),
        *map(str, chance.choice(phrases, count * 25 // 100)),
        *map(str, chance.choice(short, count * 20 // 100)),
        *(" ".join(chance.choice(words, chance.integers(2, 4))) for _ in range(count // 10)),
    ]


def _near_misses(count: int, seed: int) -> list[str]:
    """Short orders with one word a letter away, or the model would hear an order in each."""
    chance = np.random.default_rng(seed)
    common = [word for word in _common_words()[:12_000] if word.isalpha()]
    orders = sorted({text for text in plain_orders(3000) if len(text.split()) <= 2})
    by_word = {word: [o for o in orders if word in o.split()] for o in orders for word in o.split()}
    rivals = {
        word: [other for other in common if Levenshtein.distance(word, other) == 1]
        for word in by_word
    }
    # The words that move the drone by themselves come most often.
    words = [word for word in by_word if rivals[word]]
    words += [word for word in words if word in (*_ACT_ALONE, *DIRECTIONS)] * 5
    texts = []
    for word in chance.choice(words, count):
        order = min(chance.choice(by_word[word], 2), key=len) if word not in orders else word
        texts.append(re.sub(rf"\b{word}\b", chance.choice(rivals[word]), order))
    return texts


@cache
def _common_words() -> list[str]:
    counts = SpellChecker().word_frequency.dictionary
    return sorted(counts, key=lambda word: -counts[word])


def _record(texts: list[str], voice: str, folder: Path) -> None:
    _log.info("Synthesising %d sentences as %s.", len(texts), voice)
    chance = np.random.default_rng(0)
    for index, text in enumerate(texts):
        samples = speak(text, voice, chance)
        loud = np.flatnonzero(np.abs(samples) > 0.05 * np.sqrt(speech_power(samples)))
        (folder / str(index)).write_bytes(to_pcm(samples[loud[0] : loud[-1] + 1]))


def _as_written(text: str) -> str:
    """In the model's own style, so that nothing is spent on learning another."""
    figures = in_figures(text)
    text = figures if re.search(r"\d\d|\d\.", figures) and "half" not in text else text
    text = re.sub(r"\bi\b", "I", text)
    return f"{text[0].upper()}{text[1:]}."
