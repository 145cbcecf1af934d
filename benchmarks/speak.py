"""Have synthetic voices read a file of labelled sentences, for `sayfly eval speech`.

    python benchmarks/speak.py benchmarks/speech/held-out.jsonl FOLDER

It needs piper-tts, and Debian's espeak-ng, flite, festival and festvox-kdlpc16k.
The recogniser was trained on none of these voices.
"""

import json
import sys
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from sayfly.evaluation.speech.voices import speak
from sayfly.speech.audio import RATE

VOICES = (
    "piper:en_US-kristin-medium",
    "espeak:en-gb-x-rp+m4",
    "piper:en_US-bryce-medium",
    "flite:awb",
    "espeak:en-us+f4",
    "festival:ked_diphone",
    "piper:en_GB-cori-high",
)


def with_pauses(text, voice, chance):
    """Each "..." is a pause to think, of 0.6 to 1.6 s."""
    parts = []
    for phrase in text.split("..."):
        samples = speak(phrase.strip(), voice, chance)
        loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
        parts += [samples[: loud[-1] + 1], np.zeros(int(RATE * chance.uniform(0.6, 1.6)), "f")]
    return np.concatenate(parts[:-1])


def main(sentences: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    chance, rows = np.random.default_rng(0), []
    for number, (line, voice) in enumerate(zip(sentences.read_text().splitlines(), cycle(VOICES))):
        row = json.loads(line) | {"file": f"{number}-{voice.replace(':', '-')}.flac"}
        soundfile.write(
            folder / row["file"], with_pauses(row["text"], voice, chance).clip(-1, 1), RATE
        )
        rows.append(f"{json.dumps(row)}\n")
    (folder / "index.jsonl").write_text("".join(rows))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))
