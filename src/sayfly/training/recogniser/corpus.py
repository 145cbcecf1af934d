"""Sentences spoken by synthetic voices, for the recogniser to train on."""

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
from sayfly.language.markup import read_utterances
from sayfly.language.reading.lexicon import DIRECTIONS
from sayfly.speech.audio import RATE, to_pcm
from sayfly.speech.expectation import plain_orders
from sayfly.speech.noise import speech_power
from sayfly.speech.recogniser import SPOKEN_STOPS
from sayfly.storage.paths import built_once, cache_dir

_log = logging.getLogger(__name__)

_ACCENTS = ("en-us", "en-gb", "en-029", "en-gb-scotland", "en-us-nyc", "en-gb-x-gbclan")
_TIMBRES = (
    "m1 m2 m3 m5 m6 m7 m8 f1 f2 f3 f5 Andy Annie Denis Lee Michael adam aunty belinda benjamin "
    "caleb david ed edward grandma iven john klatt klatt2 klatt3 linda max norbert paul quincy "
    "rob robert steph travis victor zac"
).split()
VOICES = {
    **{
        f"espeak:{_ACCENTS[index % len(_ACCENTS)]}+{timbre}": 40
        for index, timbre in enumerate(_TIMBRES)
    },
    **{f"flite:{name}": 600 for name in ("slt", "rms", "kal16")},
    **{
        f"piper:en_US-{name}-medium{accent}": count
        for name in ("john", "ljspeech", "norman")
        for accent, count in (("", 700), ("+en-gb-x-rp", 200), ("+en-029", 100))
    },
}
"""With how many sentences each speaks. The voices of the benchmark are not among them."""
_LONGEST_S = 5.0
_ACT_ALONE = ("take", "off", "land", "home", "stop", "yes")
_PLAIN = re.compile(r"[a-z' ]{8,60}")


@dataclass(frozen=True)
class Clip:
    """A sentence spoken by a synthetic voice."""

    text: str
    """In lower case, with its numbers in words."""
    pcm: bytes
    is_lifelike: bool


def load_clips() -> list[Clip]:
    clips = []
    for seed, (voice, count) in enumerate(VOICES.items()):
        chance = np.random.default_rng(seed)
        texts = [*_sentences(count * 4 // 5, chance), *_near_misses(count // 5, chance)]
        key = hashlib.sha256(repr((voice, texts)).encode()).hexdigest()[:20]
        folder = built_once(cache_dir() / "hardening" / key, partial(_record, texts, voice))
        clips += [
            Clip(text, (folder / str(index)).read_bytes(), "piper" in voice)
            for index, text in enumerate(texts)
        ]
    return [clip for clip in clips if len(clip.pcm) < 2 * RATE * _LONGEST_S]


def _sentences(count: int, chance: np.random.Generator) -> list[str]:
    """Words at random are among them, so that the model must listen and cannot guess."""
    words = [word for word in _common_words()[:6000] if word.isalpha() and len(word) > 1]
    short = [word for word in words[:4000] if len(word) <= 5]

    def drawn(texts: list[str], percent: int) -> list[str]:
        return [texts[index] for index in chance.integers(len(texts), size=count * percent // 100)]

    return [
        *drawn(_orders("order"), 22),
        *drawn(_orders("task"), 12),
        *drawn(_orders("word"), 14),
        *drawn(sorted(SPOKEN_STOPS), 5),
        *drawn(_orders("answer"), 4),
        *drawn(_written_parts(), 18),
        *drawn(short, 17),
        *(" ".join(chance.choice(words[:3000], chance.integers(2, 5))) for _ in range(count // 12)),
    ]


def _near_misses(count: int, chance: np.random.Generator) -> list[str]:
    """Short orders with one word a letter away, or the model would hear an order in each."""
    by_word, rivals = _rhymes()
    # The words that move the drone by themselves come most often.
    words = [word for word in by_word if rivals[word]]
    words += [word for word in words if word in (*_ACT_ALONE, *DIRECTIONS)] * 5
    texts = []
    for word in chance.choice(words, count):
        order = word if word in by_word[word] else min(chance.choice(by_word[word], 2), key=len)
        texts.append(re.sub(rf"\b{word}\b", chance.choice(rivals[word]), order))
    return texts


@cache
def _rhymes() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """For each word of a short order: those orders, and the common words that are near it."""
    common = [word for word in _common_words()[:12_000] if word.isalpha()]
    orders = sorted({text for text in _orders("utterance") if len(text.split()) <= 2})
    by_word = {word: [o for o in orders if word in o.split()] for o in orders for word in o.split()}
    return by_word, {
        word: [other for other in common if Levenshtein.distance(word, other) == 1]
        for word in by_word
    }


@cache
def _orders(kind: str) -> list[str]:
    return list(plain_orders(4000, 1000, kind))


@cache
def _written_parts() -> list[str]:
    parts = (part.text.lower().strip(",.?!") for parts in read_utterances() for part in parts)
    return [text for text in parts if _PLAIN.fullmatch(text)]


@cache
def _common_words() -> list[str]:
    counts = SpellChecker().word_frequency.dictionary
    return sorted(counts, key=lambda word: -counts[word])


def _record(texts: list[str], voice: str, folder: Path) -> None:
    _log.info("Synthesising %d sentences as %s.", len(texts), voice)
    chance = np.random.default_rng(0)
    for index, text in enumerate(texts):
        samples = speak(text + chance.choice(list("..!?,")), voice, chance, (0.75, 1.35))
        loud = np.flatnonzero(np.abs(samples) > 0.05 * np.sqrt(speech_power(samples)))
        (folder / str(index)).write_bytes(to_pcm(samples[loud[0] : loud[-1] + 1]))
