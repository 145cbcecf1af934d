"""Between the core's types and ROS messages."""

import json
import math
from collections.abc import Sequence
from typing import Any

from geometry_msgs.msg import Pose as PoseMessage
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sayfly_msgs import msg

from sayfly.dialogue.order import Finished, Order
from sayfly.errors import SayflyError
from sayfly.geometry import Pose, pose_fields, quaternion_of, yaw_of
from sayfly.language.interpretation import Interpretation, Value
from sayfly.language.matching import Candidate
from sayfly.plan import MAX_STEPS, QUANTITIES, Plan, Step, plan_of
from sayfly.registry.action import installed_actions

MAX_MORE_CHARACTERS = 50_000

_FIELDS = ("action", *QUANTITIES, "extent", "topic", "slowly", "place")

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
LATEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
"""It matches reliable and best-effort publishers alike, and never waits for what was lost."""


def pose_from(message: PoseMessage) -> Pose:
    p, q = message.position, message.orientation
    return Pose(p.x, p.y, p.z, yaw_of((q.x, q.y, q.z, q.w)))


def pose_message(pose: Pose) -> PoseMessage:
    message = PoseMessage()
    p, q = message.position, message.orientation
    p.x, p.y, p.z = pose.x, pose.y, pose.z
    q.x, q.y, q.z, q.w = quaternion_of(pose.yaw)
    return message


def step_message(step: Step) -> msg.Step:
    quantities = {name: float(value) for name, value in step.quantities.items()}
    more = {name: value for name, value in step.to_dict(whole=True).items() if name not in _FIELDS}
    if not _needs_a_heading(step.action):  # A field cannot tell zero from no value.
        more |= {name: value for name, value in quantities.items() if not value}
    return msg.Step(
        action=step.action,
        extent=step.extent or "",
        topic=step.topic or "",
        slowly=step.slowly,
        place=step.place or "",
        more=json.dumps(more) if more else "",
        **quantities,
    )


def step_data(message: msg.Step) -> dict[str, Any]:
    """Raises SayflyError if `more` is no JSON object."""
    data = {name: getattr(message, name) for name in _FIELDS}
    data = {name: value for name, value in data.items() if value}
    if _needs_a_heading(message.action):
        data["heading_deg"] = message.heading_deg
    if len(message.more) > MAX_MORE_CHARACTERS:
        raise SayflyError(f"The field more has at most {MAX_MORE_CHARACTERS:,} characters.")
    try:
        return {**data, **json.loads(message.more or "{}")}
    except (ValueError, TypeError, RecursionError) as error:
        raise SayflyError("The field more of a step must be a JSON object.") from error


def _needs_a_heading(action: str) -> bool:
    """A message cannot tell north from no heading at all."""
    slot = (
        installed_actions()[action].slot("heading_deg") if action in installed_actions() else None
    )
    return bool(slot and slot.required)


def plan_from(steps: Sequence[msg.Step]) -> Plan:
    """Raises SayflyError for steps that cannot be flown as written."""
    if len(steps) > MAX_STEPS:
        raise SayflyError(f"The limit is {MAX_STEPS} steps.")
    return plan_of([step_data(step) for step in steps]) if steps else ()


def shown_plan(steps: Sequence[msg.Step]) -> Plan:
    """For a client, which need not have every action that the commander has."""

    def shown(message: msg.Step) -> Step:
        try:
            data = step_data(message)
            return Step.from_dict(data) if message.more else Step(**data)
        except SayflyError:
            return Step(message.action)

    return tuple(shown(step) for step in steps[:MAX_STEPS] if step.action)


def interpretation_message(id: str, result: Interpretation) -> msg.Interpretation:
    return msg.Interpretation(
        id=id,
        text=result.text,
        status=result.status,
        reason=result.reason,
        reply=result.reply,
        steps=[step_message(step) for step in result.plan],
        candidates=[
            msg.Candidate(action=c.action, phrase=c.phrase, score=c.score)
            for c in result.candidates
        ],
        values=[
            msg.Value(name=v.name, value=float(v.value), start=v.span[0], end=v.span[1])
            for v in result.values
        ],
        confidence=float(result.confidence),
        threshold=float(result.threshold),
    )


def interpretation_from(message: msg.Interpretation) -> Interpretation:
    return Interpretation(
        message.text,
        message.status,
        message.reason,
        message.reply,
        plan=shown_plan(message.steps),
        confidence=message.confidence,
        threshold=message.threshold,
        candidates=tuple(Candidate(c.action, c.phrase, c.score) for c in message.candidates),
        values=tuple(
            Value(v.name, v.value, (v.start, v.end), message.text[v.start : v.end])
            for v in message.values
        ),
    )


def outcome_message(finished: Finished) -> msg.Outcome:
    return msg.Outcome(
        id=finished.order.label,
        outcome=finished.outcome,
        reason=finished.reason,
        reply=finished.reply,
        interpretation=interpretation_message(finished.order.label, finished.result),
        **pose_fields(finished.pose),
    )


def finished_from(message: msg.Outcome) -> Finished:
    pose = Pose(message.x, message.y, message.z, math.radians(message.yaw_deg))
    result = interpretation_from(message.interpretation)
    return Finished(Order(message.id), result, message.outcome, message.reason, message.reply, pose)
