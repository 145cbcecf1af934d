"""An order to climb, given to a drone on the ground."""

from dataclasses import replace

from sayfly.language.interpretation import Interpretation
from sayfly.language.readback import describe_plan, read_back
from sayfly.language.reading.lexicon import pattern
from sayfly.plan import Step

_UPWARD, _DOWNWARD = pattern("upward"), pattern("downward")


def as_a_takeoff(result: Interpretation, is_sure: bool) -> Interpretation:
    """Only a sure order that says to rise, and how high, starts the motors with no question."""
    first = result.plan[0] if result.plan and result.candidates and not result.intent else None
    if first is None or first.action not in ("altitude", "up") or first.duration_s:
        return result
    if _DOWNWARD.search(result.text):
        return result
    height, imperial = first.altitude_m or first.distance_m, bool(result.imperial)
    plan = (Step("takeoff", altitude_m=height), *result.plan[1:])
    if height and is_sure and _UPWARD.search(result.text) and not (first.speed_mps or first.slowly):
        return replace(result, plan=plan, reply=read_back(plan, imperial))
    reply = f"I am on the ground. Did you mean {describe_plan(plan, imperial)}?"
    asked = replace(result, status="ask", reason="on_the_ground", reply=reply)
    return replace(asked, plan=(), proposed=plan)
