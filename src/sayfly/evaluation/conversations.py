"""Score whole conversations on the embedded drone, turn by turn."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from sayfly.dialogue.surroundings import gap_to
from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.preview.previewer import Previewer
from sayfly.preview.result import Preview
from sayfly.preview.start import start_at
from sayfly.storage.yamlfile import Section, read_yaml

_TOLERANCE_M, _TOLERANCE_DEG = 0.3, 10.0
_NEAR_M = 2.0


class Turn(Section):
    """What is said, and what must then hold. With no pose, `near` or `flying`, nothing may move."""

    say: str = Field(min_length=1, max_length=1000)
    seconds: float | None = Field(None, gt=0, le=600)
    """The next turn comes after so long, and not when the drone is at rest."""
    x: float | None = None
    y: float | None = None
    z: float | None = None
    yaw_deg: float | None = None
    by: tuple[float, float, float, float] | None = None
    """Forward, left, up and degrees to the left, from where the turn began."""
    near: str | None = None
    """An object or place, whose surface is then `gap_m` away as seen from above."""
    gap_m: tuple[float, float] = (0.0, _NEAR_M)
    flying: bool | None = None
    """Whether a plan is under way when the turn ends."""
    says: list[str] = Field([], max_length=20)
    """Regular expressions, all of which the reply must hold. Case is ignored."""


class Conversation(Section):
    """Turns that follow one another, from one start."""

    name: str
    start: str = "0,0,0,0"
    turns: list[Turn] = Field(min_length=1, max_length=200)


@dataclass(frozen=True)
class Scored:
    """One turn, with what was wrong after it."""

    conversation: str
    number: int
    text: str
    reply: str
    fault: str
    """Empty if the turn was right."""
    is_wrong_motion: bool


def read_conversations(path: Path) -> list[Conversation]:
    file = read_yaml(path)
    conversations = file.parse(list[Conversation])
    for index, conversation in enumerate(conversations):
        try:
            start_at(conversation.start)
            for turn in conversation.turns:
                list(map(re.compile, turn.says))
        except (SayflyError, re.error) as error:
            raise SayflyError(f"{file.where((index,))}: {error}") from error
    return conversations


def score_conversation(conversation: Conversation, previewer: Previewer) -> Iterator[Scored]:
    """A question about a long plan is answered yes beforehand."""
    pose = previewer.start = start_at(conversation.start)
    previewer.start_afresh()
    for number, turn in enumerate(conversation.turns, 1):
        flown = previewer.fly(turn.say, confirm=True, seconds=turn.seconds)
        reply, start, pose = flown.finished.reply, pose, flown.finished.pose
        misplaced = _misplaced(turn, start, flown, previewer)
        unsaid = [wanted for wanted in turn.says if not re.search(wanted, reply, re.IGNORECASE)]
        fault = misplaced or (f"the reply lacks {unsaid[0]!r}" if unsaid else "")
        moves = any(step.moves for step in flown.finished.result.plan)
        yield Scored(conversation.name, number, turn.say, reply, fault, bool(misplaced and moves))


def _misplaced(turn: Turn, start: Pose, flown: Preview, previewer: Previewer) -> str:
    pose, is_flying = flown.finished.pose, bool(previewer.plan_under_way)
    wanted = {"x": turn.x, "y": turn.y, "z": turn.z, "yaw_deg": turn.yaw_deg}
    if turn.by:
        forward, left, up, degrees = turn.by
        wanted = {
            "x": start.x + forward * math.cos(start.yaw) - left * math.sin(start.yaw),
            "y": start.y + forward * math.sin(start.yaw) + left * math.cos(start.yaw),
            "z": start.z + up,
            "yaw_deg": math.degrees(start.yaw) + degrees,
        }
    stated = {name: value for name, value in wanted.items() if value is not None}
    if not (stated or turn.near or turn.flying is not None):
        moves = any(step.moves for step in flown.finished.result.plan)
        return "it should not have moved" if moves else ""
    if turn.flying is not None and turn.flying != is_flying:
        return "a plan is under way" if is_flying else "no plan is under way"
    for name, value in stated.items():
        actual = math.degrees(pose.yaw) if name == "yaw_deg" else getattr(pose, name)
        off = math.remainder(actual - value, 360) if name == "yaw_deg" else actual - value
        if abs(off) > (_TOLERANCE_DEG if name == "yaw_deg" else _TOLERANCE_M):
            return f"{name} is {actual:.1f}, not {value:.1f}"
    if turn.near:
        box = previewer.atlas.nearest(turn.near, pose)
        gap = gap_to(box, pose) if box else math.inf
        if not turn.gap_m[0] <= gap <= turn.gap_m[1]:
            return f"it is {gap:.1f} m from {turn.near}"
    return ""
