"""A beam search that leans toward the prior, beside one beam that leans toward nothing."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from sayfly.speech.moonshine.model import END, START, Context, Floats, Model
from sayfly.speech.moonshine.prior import History, Prior

WEIGHT = 0.5
"""Of the prior."""

_BEAMS = 6
_WIDTH = 7.0
"""A reading this far behind the best, in nats, is given up."""
_LETTERS_PER_SECOND, _TOKENS_PER_SECOND = 16, 7


@dataclass(frozen=True)
class Reading:
    """One possible transcript in the beam search, with its scores so far."""

    tokens: tuple[int, ...] = (START,)
    history: History = (START,)
    """The tokens with no case or punctuation. Readings that share it are one."""
    acoustic: float = 0.0
    """The model's own log-probability."""
    bonus: float = 0.0
    letters: float = 0.0
    is_free: bool = False
    """It has followed the model alone."""

    @property
    def score(self) -> float:
        return self.acoustic + WEIGHT * self.bonus


Sequel = tuple[int, Reading]
"""With the row of the reading that it extends."""


def search(
    model: Model, prior: Prior, context: Context, seconds: float, is_wanted: Callable[[], bool]
) -> list[Reading]:
    """The readings that came to an end, in no order."""
    live, ended, room = [Reading(is_free=True)], list[Reading](), _LETTERS_PER_SECOND * seconds
    for _ in range(int(5 + _TOKENS_PER_SECOND * seconds)):
        if not is_wanted():
            return []
        scores, context = model.step(context, [reading.tokens[-1] for reading in live])
        sequels = _sequels(prior, live, scores, room)
        ended += [reading for _, reading in sequels if reading.tokens[-1] == END]
        room = min([room, *(reading.letters + 3 for reading in ended if reading.is_free)])
        worst = max((reading.score for reading in ended), default=-np.inf) - _WIDTH
        going = [(row, r) for row, r in sequels if r.tokens[-1] != END and r.score > worst]
        going = going[:_BEAMS] + [(row, r) for row, r in going[_BEAMS:] if r.is_free]
        if not going:
            break
        live, context = [reading for _, reading in going], context.of([row for row, _ in going])
    return ended


def _sequels(prior: Prior, live: list[Reading], scores: Floats, room: float) -> list[Sequel]:
    """The best first."""
    bonuses = np.stack([prior.bonus(r.history, room - r.letters) for r in live])
    for row, reading in enumerate(live):
        if reading.tokens[-1] == START or prior.is_mark[reading.tokens[-1]]:
            scores[row, prior.is_mark] = -np.inf
    totals = scores + WEIGHT * bonuses + np.array([[r.score] for r in live], np.float32)
    near = np.flatnonzero(totals > totals.max() - _WIDTH)
    near = near[np.argsort(-totals.ravel()[near])[: 6 * _BEAMS]]
    pairs = [divmod(int(index), totals.shape[1]) for index in near]
    free = [(row, int(scores[row].argmax())) for row, r in enumerate(live) if r.is_free]
    merged: dict[tuple[History, bool], Sequel] = {}
    for row, token in dict.fromkeys(pairs + free):
        before = live[row]
        reading = Reading(
            (*before.tokens, token),
            prior.extend(before.history, token),
            before.acoustic + float(scores[row, token]),
            before.bonus + float(bonuses[row, token]),
            before.letters + float(prior.letters[token]),
            (row, token) in free,
        )
        key = reading.history, bool(prior.is_mark[token])
        if key in merged:
            row, first = merged[key]
            acoustic = float(np.logaddexp(first.acoustic, reading.acoustic))
            reading = replace(first, acoustic=acoustic, is_free=first.is_free or reading.is_free)
        merged[key] = row, reading
    return sorted(merged.values(), key=lambda sequel: -sequel[1].score)
