"""The knowledge queries by the paper's own formula, which leans on nothing but the geometry."""

from collections.abc import Sequence
from pathlib import Path

from sayfly import knowledge
from sayfly.embedding.encoder import Vectors
from sayfly.evaluation.knowledge import Trial, score_trial, trials_of
from sayfly.evaluation.space import Space


class _Cached(knowledge.Space):
    """Keeps the queries too, which in flight are never seen twice."""

    def __init__(self, space: Space) -> None:
        self._space = space

    def encode(self, texts: Sequence[str]) -> Vectors:
        return self._space.encode(texts)

    stored = encode

    def for_method(self, method: str) -> knowledge.Space:
        return self


def knowledge_trials(files: Sequence[Path]) -> dict[str, list[Trial]]:
    """By query. Each file's own answers are its candidates."""
    trials: dict[str, list[Trial]] = {}
    for trial in (trial for path in files for trial in trials_of(path, None, None, slice(None))):
        if trial.labels:
            trials.setdefault(trial.query, []).append(trial)
    return dict(sorted(trials.items()))


def query_count(trials: Sequence[Trial]) -> int:
    return sum(len(trial.truth) for trial in trials)


def share_right(space: Space, trials: Sequence[Trial]) -> float:
    space.encode([query for trial in trials for query in trial.truth])  # Batches are faster.
    right = sum(score_trial(trial, "paper", _Cached(space)).first for trial in trials)
    return right / query_count(trials)
