"""One encoder's figures on all four fields."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sayfly.errors import printable
from sayfly.evaluation.comparison.commands import CommandTask
from sayfly.evaluation.comparison.knowledge import query_count, share_right
from sayfly.evaluation.geometry.items import Items
from sayfly.evaluation.geometry.measures import measure
from sayfly.evaluation.knowledge import Trial
from sayfly.evaluation.patterns.extraction import Edit
from sayfly.evaluation.patterns.study import Method, score
from sayfly.evaluation.space import Space

_log = logging.getLogger(__name__)

PATTERNS, GEOMETRY, KNOWLEDGE, COMMANDS = "patterns", "geometry", "knowledge", "commands"


@dataclass(frozen=True)
class Data:
    """All the test material on which each encoder in a comparison is scored."""

    edits: Sequence[Edit]
    method: Method
    items: Items
    trials: Mapping[str, Sequence[Trial]]
    command_tasks: Sequence[CommandTask]


@dataclass(frozen=True)
class Figure:
    """One encoder's score on one task of a comparison."""

    field: str
    task: str
    items: int
    score: float | None


def figures(space: Space, data: Data) -> list[Figure]:
    """The same tasks, in the same order, for every space."""
    found = [
        Figure(PATTERNS, f"{operation}_{name}", len(data.edits), value)
        for operation in ("subtract", "unit")
        for name, value in score(space, data.edits, operation, data.method)[0]._asdict().items()
    ]
    _log.info("%s: geometry, knowledge and commands.", printable(space.name))
    found += [Figure(GEOMETRY, m.task, m.items, m.score) for m in measure(space, data.items)]
    found += [
        Figure(KNOWLEDGE, query, query_count(trials), share_right(space, trials))
        for query, trials in data.trials.items()
    ]
    return found + [
        Figure(COMMANDS, task.name, len(task.commands), task.score(space))
        for task in data.command_tasks
    ]
