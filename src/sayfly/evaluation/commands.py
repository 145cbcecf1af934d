"""Score an interpreter on files of labelled commands."""

import json
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.language.interpretation import Interpretation
from sayfly.language.trained import HARMLESS, TURNS
from sayfly.plan import QUANTITIES
from sayfly.preview.start import start_at
from sayfly.storage.textfile import MAX_LINE_CHARACTERS, stream_lines
from sayfly.world.atlas import name_key

Steps = list[dict[str, Any]]

_TOLERANCE = 0.01


@dataclass(frozen=True)
class Command:
    """A test sentence, with the plans that count as right for it."""

    text: str
    kind: str
    plans: list[Steps]
    """The expected plan, then any others that are right too."""
    line: int
    start: Pose | None = None
    """Where its preview begins, if the row says."""


@dataclass(frozen=True)
class Miss:
    """A test sentence that was misunderstood, and what the interpreter made of it."""

    command: Command
    result: Interpretation
    is_wrong_motion: bool


@dataclass
class Score:
    """How many test sentences were tried, and which were misunderstood."""

    rows: int = 0
    misses: list[Miss] = field(default_factory=list)

    @property
    def right(self) -> int:
        return self.rows - len(self.misses)

    @property
    def wrong_motions(self) -> int:
        return sum(miss.is_wrong_motion for miss in self.misses)


def read_commands(path: Path) -> list[Command]:
    commands = [command for _, command in read_rows(path, "text")]
    if not commands:
        raise SayflyError(f"{path} holds no commands.")
    return commands


def score_commands(
    commands: Iterable[Command], interpret: Callable[[str], Interpretation]
) -> dict[str, Score]:
    """By kind."""

    def miss_of(command: Command) -> Miss | None:
        result = interpret(command.text)
        if any(same_plan(result.steps, plan) for plan in command.plans):
            return None
        return Miss(command, result, any(step["action"] not in HARMLESS for step in result.steps))

    return score_with(commands, miss_of)


def score_with(
    commands: Iterable[Command], miss_of: Callable[[Command], Miss | None]
) -> dict[str, Score]:
    scores: dict[str, Score] = {}
    for command in commands:
        score = scores.setdefault(command.kind, Score())
        score.rows += 1
        score.misses += filter(None, [miss_of(command)])
    return scores


def total_of(scores: Iterable[Score]) -> Score:
    parts = list(scores)
    misses = sorted((miss for part in parts for miss in part.misses), key=lambda m: m.command.line)
    return Score(sum(part.rows for part in parts), misses)


def same_plan(flown: Steps, expected: Steps) -> bool:
    return len(flown) == len(expected) and all(map(_same_step, flown, expected))


def _same_step(flown: dict[str, Any], expected: dict[str, Any]) -> bool:
    if "turn_around" in (flown["action"], expected["action"]):
        return _is_a_half_turn(flown) and _is_a_half_turn(expected)
    stated = [name for name in QUANTITIES if name in flown or name in expected]
    if name_key(flown.get("place", "")) != name_key(str(expected.get("place") or "")):
        return False
    return flown["action"] == expected["action"] and all(
        _is_close(flown.get(name), expected.get(name)) for name in stated
    )


def _is_a_half_turn(step: dict[str, Any]) -> bool:
    return step["action"] == "turn_around" or (
        step["action"] in TURNS and _is_close(step.get("angle_deg"), 180)
    )


def _is_close(value: float | None, expected: float | None) -> bool:
    return (
        value is not None
        and expected is not None
        and abs(value - expected) <= _TOLERANCE * abs(expected) + 1e-9
    )


def read_rows(path: Path, subject: str) -> Iterator[tuple[dict[str, Any], Command]]:
    """The field `subject` of each row is its command's text."""
    for number, line in enumerate(stream_lines(str(path)), 1):
        if not line.strip():
            continue
        where = f"{path}, line {number}"
        if len(line) >= MAX_LINE_CHARACTERS or "\ufffd" in line:
            raise SayflyError(
                f"{where}: longer than {MAX_LINE_CHARACTERS} characters, or not UTF-8 text."
            )
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise SayflyError(
                f"{where}: not valid JSON. The file holds one object a line."
            ) from error
        if not isinstance(row, dict) or not isinstance(row.get(subject), str):
            raise SayflyError(f"{where}: a row needs a `{subject}` string.")
        others = row.get("also_ok") or []
        plans = [row.get("expect"), *others] if isinstance(others, list) else [None]
        if not all(map(_is_a_plan, plans)):
            raise SayflyError(
                f"{where}: `expect` is a list of steps, and `also_ok` a list of such lists."
            )
        try:
            start = start_at(row["start"]) if "start" in row else None
        except SayflyError as error:
            raise SayflyError(f"{where}: `start` {error}") from error
        kind = str(row.get("kind") or "unlabelled")
        yield row, Command(row[subject], kind, plans, number, start)  # type: ignore[arg-type]


def _is_a_plan(plan: Any) -> bool:
    return isinstance(plan, list) and all(
        isinstance(step, dict)
        and isinstance(step.get("action"), str)
        and all(
            isinstance(step[n], int | float) and math.isfinite(step[n])
            for n in QUANTITIES
            if n in step
        )
        for step in plan
    )
