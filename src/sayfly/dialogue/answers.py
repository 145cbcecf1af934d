"""Answers to the operator's questions, from what the drone knows. None moves it."""

import math
from dataclasses import dataclass, replace

from sayfly.dialogue.confirmations import say_size
from sayfly.dialogue.questions import ENDURANCE, LIMITS, NOT_UNDERSTOOD, SIZE
from sayfly.dialogue.surroundings import (
    nearest_things,
    say_near,
    say_size_of,
    say_where,
    say_where_both,
)
from sayfly.dialogue.wording import say_problem, say_rough_length, say_rough_time
from sayfly.errors import excerpt
from sayfly.flight.failsafes import Failsafes
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem
from sayfly.language.interpretation import Interpretation
from sayfly.language.readback import describe_plan, describe_step
from sayfly.language.reading.lexicon import pattern
from sayfly.plan import Plan
from sayfly.settings.schema import FenceSettings

_ON_A_HALT, _ON_A_REFUSAL = pattern("why_halted"), pattern("why_refused")
_ON_THIS_FLIGHT, _ONLY_WHY = pattern("why_flying"), pattern("only_why")
_HALTS = {
    "stop": "I was told to.",
    "interrupted": "An order came that I could not fly as it stood, so I hovered.",
    "cancelled": "The order was cancelled.",
    "replaced": "A new order replaced that one.",
    "ok": "I had finished the last order.",
}
_PHASES = {"landed": "I am on the ground", "released": "Someone else has control"}


@dataclass(frozen=True)
class Ending:
    """How the last flight ended."""

    plan: Plan
    problem: Problem
    at: float


class Answers:
    """Answers what is near, what the drone is doing, why, and for how long it can fly."""

    def __init__(self, pilot: Pilot, failsafes: Failsafes) -> None:
        self._pilot, self._failsafes = pilot, failsafes
        self.ending: Ending | None = None
        self.refusal: tuple[Interpretation, float] | None = None

    def to(self, asked: Interpretation, ordered: str, now: float, imperial: bool) -> Interpretation:
        """Unchanged if there is no answer. `ordered` is the text of the order under way."""
        if asked.intent == "ask_near":
            nearest = nearest_things(asked.text, self._pilot.drone)
            asked = replace(asked, phrase=nearest[0].name if nearest else "")
        said = self._say(asked, ordered, now, imperial)
        return replace(asked, status="accepted", reason="question", reply=said) if said else asked

    def _say(self, question: Interpretation, ordered: str, now: float, imperial: bool) -> str:
        drone, intent = self._pilot.drone, question.intent
        if intent in ("ask_where", "ask_near") and (fault := drone.odometry.fault(now)):
            return say_problem(Problem(fault), imperial)
        if intent in ("ask_where", "ask_near") and (
            both := say_where_both(question.text, drone, imperial)
        ):
            return both
        if intent == "ask_where" and question.phrase:
            return say_where(question.phrase, drone, imperial)
        if intent == SIZE:
            return say_size_of(question.phrase, drone, imperial)
        if intent == "ask_near":
            return say_near(question.text, drone, imperial)
        if intent == "ask_doing":
            return self._doing(now, imperial)
        if intent == "ask_why":
            return self._why(question.text, ordered, imperial)
        if intent == LIMITS:
            return _say_fence(drone.settings.fence, imperial)
        return self._endurance() if intent == ENDURANCE else ""

    def _doing(self, now: float, imperial: bool) -> str:
        pilot, halted = self._pilot, self._pilot.drone.halted
        if not (legs := pilot.legs_ahead()):
            state = _PHASES.get(pilot.phase(now), "I am hovering")
            if halted:
                return f"{state}. Left to resume: {describe_plan(halted.steps, imperial)}."
            last = self.ending and describe_plan(self.ending.plan, imperial)
            return (
                f"{state}, with nothing left to fly.{f' The last plan was: {last}.' * bool(last)}"
            )
        later = describe_plan(tuple(leg.step for leg in legs[1:]), imperial)
        said = f"Now: {describe_step(legs[0].step, imperial)}."
        if legs[0].step.get("name"):
            said += f" That is: {describe_plan(legs[0].step.steps, imperial)}."
        said += f" Then: {later}." if later else ""
        if any(leg.seconds == math.inf for leg in legs):
            return f"{said} {say_size(legs, imperial)}"
        done = pilot.job.current.progress if pilot.job and pilot.job.current else 0.0
        seconds = sum(leg.seconds for leg in legs) - done * legs[0].seconds
        return f"{said} About {say_rough_time(seconds)} is left."

    def _why(self, text: str, ordered: str, imperial: bool) -> str:
        refused_at = self.refusal[1] if self.refusal else -math.inf
        is_open = bool(_ONLY_WHY.fullmatch(text))
        is_latest = is_open and not (self.ending and self.ending.at > refused_at)
        if self.refusal and (is_latest or _ON_A_REFUSAL.search(text)):
            return _say_refusal(self.refusal[0])
        if self._failsafes.active:
            return say_problem(Problem(self._failsafes.active), imperial)
        if self._pilot.is_moving and (is_open or _ON_THIS_FLIGHT.search(text)):
            return f"I was told {excerpt(ordered, 120)}." if ordered else "A program ordered it."
        if self.ending and (is_open or _ON_A_HALT.search(text)):
            problem = self.ending.problem
            said = _HALTS.get(problem.reason) or say_problem(problem, imperial)
            is_linked = self.refusal and problem.reason == "interrupted"
            return f"{said} {_say_refusal(self.refusal[0])}" if self.refusal and is_linked else said
        return "I have refused nothing lately." if _ON_A_REFUSAL.search(text) else ""

    def _endurance(self) -> str:
        drone, charge = self._pilot.drone, self._failsafes.battery
        if charge is None:
            return "The vehicle reports no battery, so I cannot tell."
        seconds = max(0.0, charge - drone.settings.failsafe.low_battery) / drone.drain.per_s
        return f"About {say_rough_time(seconds)}, until the battery is low. It is at {charge:.0%}."


def _say_fence(fence: FenceSettings, imperial: bool) -> str:
    def length(metres: float) -> str:
        return say_rough_length(metres, imperial)

    sides = length(fence.x_max_m - fence.x_min_m), length(fence.y_max_m - fence.y_min_m)
    limits = [f"within {length(fence.radius_m)} of home"] * (fence.shape != "box")
    limits += [f"in a box of {sides[0]} by {sides[1]}"] * (fence.shape != "cylinder")
    return f"I stay {' and '.join(limits)}, and at most {length(fence.ceiling_m)} high."


def _say_refusal(result: Interpretation) -> str:
    """Only here is the operator shown the example phrases."""
    said = f"I did not fly {excerpt(result.text)}. {result.reply.removeprefix('Hovering. ')}"
    if result.reason not in NOT_UNDERSTOOD or not result.candidates:
        return said
    nearest = result.candidates[0]
    return f"{said} My nearest example was {excerpt(nearest.phrase)}, at {nearest.score:.2f}."
