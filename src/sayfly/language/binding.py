"""Join the label that the encoder chose with the clause's quantities, to make a step."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from sayfly.language.amounts import Amounts
from sayfly.language.doubt import DoubtError, question, refusal
from sayfly.language.extent import extent_of
from sayfly.language.interpretation import Span
from sayfly.language.labels import CUT_MOTORS, MISSING, STATUS_TOPICS
from sayfly.language.reading.clause import Clause
from sayfly.language.reading.directions import compass_heading
from sayfly.language.reading.lexicon import (
    COMPASS_POINTS,
    DIRECTED_VERBS,
    HEADING_WORDS,
    HEIGHT_WORDS,
    ONLY_ANGLES,
    SIDES,
    SLOWLY,
    plain_verb,
)
from sayfly.language.reading.tokens import Token, word_set
from sayfly.plan import ACTIONS, COMPASS_MOVES, MOVES, SPEED_CHANGES, TURNS, Step

_TURNING = (*TURNS, "turn_around", "face", "which_turn", "which_heading")
_VERTICAL = ("up", "down", "altitude", "which_height")
_CLOCK_MOVES = {12: "forward", 3: "right", 6: "backward", 9: "left"}
_SAME_AMOUNT = re.compile("same (distance|amount|angle)|do the same|as (far|much) again")
_SPEED_WORDS = {
    "faster": word_set("faster up increase raise accelerate"),
    "slower": word_set("slower slow down decrease reduce lower decelerate"),
}
_LEAVES_THE_GROUND = re.compile(r"(launch|takeoff|liftoff|(take|lift) off)\b")
_ALSO_HEIGHTS = word_set("off between under beneath up clearance air tall")
_ONWARD = word_set("proceed continue")


@dataclass(frozen=True)
class Binding:
    step: Step
    sources: dict[str, tuple[float, Span]]


def bind(label: str, clause: Clause, previous: Step | None) -> Binding:
    """Raises DoubtError if the clause lacks a value or has one too many."""
    if label in STATUS_TOPICS or label == "status":
        return Binding(Step("status", topic=STATUS_TOPICS.get(label)), {})
    amounts = Amounts(clause)
    timed = amounts.find("duration")
    if label in ("stop", CUT_MOTORS) and not (timed and clause.word_before(timed) == "for"):
        return Binding(Step("stop"), {})
    action = _Binder(clause, previous, amounts).action_for(label)
    step = Step(action, **amounts.values())  # type: ignore[arg-type]
    moves = action in MOVES or action in _TURNING or action == "altitude"
    step = replace(step, extent=extent_of(step, clause), slowly=moves and clause.has(SLOWLY))
    if action == "altitude":
        step = replace(step, way=_way_of(clause))
    if _SAME_AMOUNT.search(clause.masked):
        step = _with_same_amount(step, previous or step)
    if action in MOVES and step.distance_m and step.duration_s:
        raise refusal("stray_number", "Give a distance or a time, not both.")
    return Binding(step, amounts.sources)


class _Binder:
    """Each method takes the amounts that its kind of order uses, and returns the action."""

    def __init__(self, clause: Clause, previous: Step | None, amounts: Amounts) -> None:
        self._clause, self._previous, self._amounts = clause, previous, amounts
        self._named = list(clause.directions.values())
        self._end = clause.span[1], clause.span[1]

    def action_for(self, label: str) -> str:
        amounts = self._amounts
        if label in ("up", "altitude") and _LEAVES_THE_GROUND.match(self._clause.masked):
            label = "takeoff"
        if label in (*SPEED_CHANGES, "which_speed"):
            return self._speed(label)
        if label in (*_TURNING, *MOVES, *_VERTICAL, "which_way"):
            return self._turn(label) if self._is_a_turn(label) else self._move(label)
        if label in ("wait", "stop", CUT_MOTORS):
            amounts.take("duration_s", amounts.find("duration", "bare"))
            return "wait"
        if label == "takeoff":
            self._take_length("altitude_m", label)
        elif label == "photo" and (count := amounts.find("bare")):
            amounts.discard(count)  # The plan repeats the step.
        return label

    def _is_a_turn(self, label: str) -> bool:
        amounts, previous = self._amounts, self._previous
        if label in _TURNING:
            return True
        if amounts.find("distance", "duration", "speed") or label in _VERTICAL:
            return False
        if amounts.find("angle") or (label == "which_way" and amounts.find("clock")):
            return True
        if previous and self._clause.is_only_a_direction:
            if previous.action == "face":
                return label in COMPASS_MOVES and not self._clause.amounts
            if previous.action in TURNS:
                return label in SIDES
        bare = amounts.find("bare")
        is_an_angle = bool(bare and _value(bare) in ONLY_ANGLES)
        return label in SIDES and is_an_angle

    def _turn(self, label: str) -> str:
        amounts = self._amounts
        if clock := amounts.find("clock"):
            return self._clock_turn(clock)
        if amounts.find("distance", "duration", "speed"):
            raise refusal("stray_number", "A turn is in degrees. To slide, say 'move'.")
        angle = amounts.find("angle", "bare")
        sides = {SIDES[direction] for direction in self._named if direction in SIDES}
        points = [direction for direction in self._named if direction in COMPASS_POINTS]
        if points and (label not in TURNS or not angle):
            return self._face_point(points)
        if angle and self._is_a_heading(angle, label, bool(sides)):
            return self._face_heading(angle)
        if label in MOVES and label not in SIDES:
            raise refusal("unsupported", "I cannot fly at an angle. Turn first, then move.")
        side = SIDES.get(label) or (sides.pop() if len(sides) == 1 else None)
        if side:
            amounts.take("angle_deg", angle)
            if label == "turn_around" and not angle:
                amounts.set("angle_deg", 180.0, self._clause.span)
            return f"turn_{side}"
        if label == "turn_around" and not angle:
            return label
        if angle and _value(angle) == 180:
            amounts.discard(angle)
            return "turn_around"
        raise self._missing("which_heading" if label in ("face", "which_heading") else "which_turn")

    def _is_a_heading(self, angle: Token, label: str, sided: bool) -> bool:
        clause = self._clause
        before = clause.word_before(angle)
        if before in ("by", "plus", "minus") or "another" in clause.words or "more" in clause.words:
            return False
        if not sided:
            names_one = before == "to" or clause.has(HEADING_WORDS | {"face", "compass"})
            return names_one and (
                label in ("face", "which_heading") or before in ("to", "face", *HEADING_WORDS)
            )
        side_follows = any(i > clause.tokens.index(angle) for i in clause.directions)
        if clause.has(HEADING_WORDS):
            return before == "to" or (before in (*HEADING_WORDS, "of") and not side_follows)
        if before == "to" and not side_follows:
            raise question("unclear_number", "Turn by that much, or to that heading? Say which.")
        return False

    def _face_heading(self, angle: Token) -> str:
        self._amounts.take("heading_deg", angle)
        heading, span = self._amounts.sources.get("heading_deg", (-1, self._end))
        if not 0 <= heading <= 360:
            raise question("bad_number", "Which heading, from 0 to 360?", span)
        self._amounts.set("heading_deg", heading % 360, span)
        return "face"

    def _face_point(self, points: list[str]) -> str:
        heading = compass_heading(points)
        if heading is None:
            raise refusal("contradiction", "Those are opposite headings. Say one.")
        said = [self._clause.tokens[i] for i, d in self._clause.directions.items() if d in points]
        self._amounts.set("heading_deg", heading, (said[0].start, said[-1].end))
        return "face"

    def _clock_turn(self, clock: Token) -> str:
        hour = _value(clock)
        self._amounts.discard(clock)
        if not 0 < hour < 12:
            raise refusal("bad_number", "Give a clock position from 1 to 11.")
        if hour == 6:
            return "turn_around"
        self._amounts.set("angle_deg", 30.0 * min(hour, 12 - hour), (clock.start, clock.end))
        return "turn_right" if hour < 6 else "turn_left"

    def _move(self, label: str) -> str:
        amounts, clause = self._amounts, self._clause
        if clock := amounts.find("clock"):
            amounts.discard(clock)
            label = _CLOCK_MOVES.get(int(_value(clock)), "") if _value(clock) % 3 == 0 else ""
        if not label or (
            len(set(self._named) & set(COMPASS_POINTS)) > 1 and "too" not in clause.words
        ):
            raise refusal("unsupported", "I cannot fly diagonally. Turn first, then go forward.")
        length = amounts.find("distance", "bare")
        if label in _VERTICAL:
            label = self._vertical(label, length)
        if label == "which_way" and clause.has(_ONWARD) and not self._named:
            label = "forward"
        if label in MISSING:
            raise self._missing(label)
        if label == "altitude":
            self._take_length("altitude_m", label)
            if "altitude_m" not in amounts.sources:
                raise self._missing("which_height")
            return label
        if length and clause.word_before(length) in ("to", "at"):
            raise question("unclear_number", "How far?", (length.start, length.end))
        amounts.take("speed_mps", amounts.find("speed"))
        amounts.take("duration_s", amounts.find("duration"))
        self._take_length("distance_m", label)
        return label

    def _vertical(self, label: str, length: Token | None) -> str:
        clause = self._clause
        if length is None:
            ends_open = clause.words[-1] == "to"
            return "which_height" if label == "altitude" or ends_open else label
        before, after = clause.word_before(length), clause.word_after(length)
        if before in ("to", "at", "till") or (after in HEIGHT_WORDS and before != "by"):
            return "altitude"
        if label in ("up", "down"):
            return label
        ways = {*self._named, {"plus": "up", "minus": "down"}.get(before)} & {"up", "down"}
        if before in ("by", "plus", "minus") or (ways and not clause.has(HEIGHT_WORDS)):
            if len(ways) != 1:
                raise question("missing", "Up or down?", self._end)
            return str(ways.pop())
        if not clause.has(HEIGHT_WORDS | _ALSO_HEIGHTS):
            raise question("missing", "Up or down?", self._end)
        return "altitude"

    def _speed(self, label: str) -> str:
        speed = self._amounts.find("speed")
        ways = [direction for direction in self._named if direction not in ("up", "down")]
        if (
            speed
            and len(ways) == 1
            and ways[0] in MOVES
            and self._clause.has_verb
            and self._clause.word_before(speed) == "at"
        ):
            return self._move(ways[0])
        if speed is None:
            bare = self._amounts.find("bare")
            if label in ("set_speed", "which_speed") or bare or self._clause.words[-1] == "to":
                raise self._missing("which_speed", bare)
            return label
        before, after = self._clause.word_before(speed), self._clause.word_after(speed)
        self._amounts.take("speed_mps", speed)
        if before in ("to", "at") or not (before == "by" or after in ("faster", "slower")):
            return (
                label if label in ("faster", "slower") and before in ("up", "down") else "set_speed"
            )
        said = [way for way, words in _SPEED_WORDS.items() if self._clause.has(words)]
        if len(said) != 1 and label not in _SPEED_WORDS:
            raise question("missing", "Faster or slower?", self._end)
        return said[0] if len(said) == 1 else label

    def _take_length(self, name: str, action: str) -> None:
        length = self._amounts.find("distance") or self._amounts.find("bare")
        self._amounts.take(name, length)
        if length in self._clause.of_kind("bare"):
            assert length
            guess = Step(action, **self._amounts.values())  # type: ignore[arg-type]
            raise question("missing", "I heard no unit.", (length.end, length.end), guess)

    def _missing(self, label: str, wrong: Token | None = None) -> DoubtError:
        return question("missing", MISSING[label], (wrong.start, wrong.end) if wrong else self._end)


def _way_of(clause: Clause) -> Literal["up", "down"] | None:
    said = {*clause.directions.values(), *map(DIRECTED_VERBS.get, map(plain_verb, clause.words))}
    if ("up" in said) == ("down" in said) or "too" in clause.words:
        return None
    return "up" if "up" in said else "down"


def _with_same_amount(step: Step, previous: Step) -> Step:
    shared = {name: previous.quantities.get(name) for name in ACTIONS[step.action]}
    if step.quantities or not any(shared.values()):
        raise refusal("unclear_number", "Say the amount again.")
    return replace(step, extent=None, **shared)  # type: ignore[arg-type]


def _value(token: Token) -> float:
    return (token.quantity.value if token.quantity else None) or 0.0
