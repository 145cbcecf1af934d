"""Score listening on an index of recordings, clean and in noise."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np

from sayfly.errors import SayflyError
from sayfly.evaluation.commands import Steps, read_rows, same_plan
from sayfly.evaluation.speech.listening import Listening
from sayfly.language.trained import HARMLESS
from sayfly.speech.audio import RATE, Samples, power
from sayfly.speech.files import read_audio
from sayfly.speech.noise import noise_for, rotor_noise

_LONGEST_CLIP_S, _LONGEST_NOISE_S = 120, 1800
_BEFORE, _AFTER = RATE // 2, RATE
"""The noise that surrounds a clip."""
_STOP = [{"action": "stop"}]


@dataclass(frozen=True)
class Recording:
    """A spoken test sentence, with the plans that count as right for it."""

    name: str
    kind: str
    plans: list[Steps]
    text: str
    load: Callable[[], Samples]

    @property
    def group(self) -> str:
        """Stops, orders and the rest are scored apart, within each kind."""
        expected = self.plans[0]
        return (
            f"{self.kind}: {'stop' if expected == _STOP else 'order' if expected else 'no order'}"
        )


@dataclass(frozen=True)
class Miss:
    """A recording that did not give the right plan, and what was heard instead."""

    recording: Recording
    heard: list[str]
    steps: Steps
    is_a_question: bool

    @property
    def is_wrong_motion(self) -> bool:
        return any(step["action"] not in HARMLESS for step in self.steps)


@dataclass
class Score:
    """How many recordings were tried, and which did not give the right plan."""

    rows: int = 0
    misses: list[Miss] = field(default_factory=list)

    def figures(self) -> dict[str, int]:
        return {
            "rows": self.rows,
            "right": self.rows - len(self.misses),
            "questions": sum(miss.is_a_question for miss in self.misses),
            "wrong_motions": sum(miss.is_wrong_motion for miss in self.misses),
        }


def read_index(path: Path) -> list[Recording]:
    recordings = []
    for row, command in read_rows(path, "file"):
        file = path.parent / command.text.replace("\\", "/")
        if not file.is_file():
            raise SayflyError(f"{path}, line {command.line}: there is no file {file}.")
        load = partial(read_audio, file, _LONGEST_CLIP_S)
        text = str(row.get("text") or "")
        recordings.append(Recording(command.text, command.kind, command.plans, text, load))
    if not recordings:
        raise SayflyError(f"{path} holds no recordings.")
    return recordings


def read_noises(paths: Sequence[Path]) -> list[Samples]:
    """Made-up rotors, if no file is given."""
    noises = [read_audio(path, _LONGEST_NOISE_S) for path in paths]
    for path, noise in zip(paths, noises, strict=True):
        if not power(noise):
            raise SayflyError(f"{path} is silent, so it cannot be mixed in as noise.")
    return noises or [rotor_noise(8, np.random.default_rng([7, seed])) for seed in range(4)]


def score_recordings(
    recordings: Iterable[Recording],
    listening: Listening,
    noises: Sequence[Samples] = (),
    snr_db: float | None = None,
) -> dict[str, Score]:
    """By group. The noises take turns, and each clip gets the same stretch at every ratio."""
    scores: dict[str, Score] = {}
    for index, recording in enumerate(recordings):
        audio = recording.load()
        if snr_db is not None:
            chance, length = np.random.default_rng(index), _BEFORE + len(audio) + _AFTER
            noise = noise_for(audio, noises[index % len(noises)], snr_db, length, chance)
            audio = noise + np.pad(audio, (_BEFORE, _AFTER))
        results = [result for _, result in listening.to([audio])]
        steps = [step for result in results for step in result.steps]
        score = scores.setdefault(recording.group, Score())
        score.rows += 1
        if not any(same_plan(steps, plan) for plan in recording.plans):
            asks = not steps and any(result.status == "ask" for result in results)
            score.misses.append(Miss(recording, [result.text for result in results], steps, asks))
    return scores


def total_of(scores: Iterable[Score]) -> Score:
    parts = list(scores)
    return Score(sum(part.rows for part in parts), [miss for p in parts for miss in p.misses])
