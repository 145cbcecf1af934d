"""Between the core's types and ROS messages."""

import math
from collections.abc import Sequence
from typing import Any

from geometry_msgs.msg import Pose as PoseMessage
from geometry_msgs.msg import Twist
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from sayfly_msgs import msg

from sayfly.dialogue.order import Finished, Order
from sayfly.errors import SayflyError
from sayfly.geometry import Pose, Velocity, quaternion_of, wrap, yaw_of
from sayfly.language.interpretation import Interpretation, Value
from sayfly.language.matching import Candidate
from sayfly.plan import MAX_STEPS, QUANTITIES, Plan, Step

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


def pose_fields(pose: Pose) -> dict[str, float]:
    return {"x": pose.x, "y": pose.y, "z": pose.z, "yaw_deg": math.degrees(wrap(pose.yaw))}


def twist_message(velocity: Velocity) -> Twist:
    twist = Twist()
    twist.linear.x, twist.linear.y, twist.linear.z = velocity.forward, velocity.left, velocity.up
    twist.angular.z = velocity.yaw_rate
    return twist


def step_message(step: Step) -> msg.Step:
    quantities = {name: float(value) for name, value in step.quantities.items()}
    return msg.Step(
        action=step.action,
        extent=step.extent or "",
        topic=step.topic or "",
        slowly=step.slowly,
        place=step.place or "",
        **quantities,
    )


def step_data(message: msg.Step) -> dict[str, Any]:
    data = {
        name: getattr(message, name)
        for name in ("action", *QUANTITIES, "extent", "topic", "slowly", "place")
    }
    return {
        name: value
        for name, value in data.items()
        if value or (name, message.action) == ("heading_deg", "face")
    }


def plan_from(steps: Sequence[msg.Step]) -> Plan:
    """Raises SayflyError for steps that cannot be flown as written."""
    if len(steps) > MAX_STEPS:
        raise SayflyError(f"The limit is {MAX_STEPS} steps.")
    return tuple(Step.from_dict(step_data(step)) for step in steps)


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
        plan=tuple(Step(**step_data(step)) for step in message.steps),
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
