"""From ROS messages to the plain data that the console's page draws."""

import io
import json
from typing import Any

from nav_msgs.msg import Path
from sayfly_msgs import msg
from std_msgs.msg import String
from visualization_msgs.msg import Marker, MarkerArray

from sayfly.nodes.camera import NOTES_TAG
from sayfly.nodes.conversions import shown_plan
from sayfly.plan import Plan

_OF_STATE = (
    "phase airborne x y yaw_deg height_m heading_deg speed_mps cruise_speed_mps battery failsafe "
    "question id step progress"
).split()
_OF_INTERPRETATION = "drone status reason reply confidence threshold".split()


def state_of(message: msg.State) -> dict[str, Any]:
    return {name: getattr(message, name) for name in _OF_STATE} | {"answers": [*message.answers]}


def plan_of(message: msg.State) -> Plan:
    return shown_plan(message.steps)


def answer_of(message: msg.Interpretation) -> dict[str, Any]:
    candidates = [
        {"action": c.action, "phrase": c.phrase, "score": c.score} for c in message.candidates[:5]
    ]
    fields = {name: getattr(message, name) for name in _OF_INTERPRETATION}
    return fields | {"candidates": candidates}


def path_of(message: Path) -> list[tuple[float, float]]:
    return [_spot(stamped.pose.position) for stamped in message.poses]


def scene_of(message: MarkerArray) -> dict[str, Any]:
    """A name that is above no object is that of a place."""
    drawn = [marker for marker in message.markers if marker.action == Marker.ADD]
    names = [(_spot(m.pose.position), m.text) for m in drawn if m.ns == "names"]
    objects = []
    for box in reversed([marker for marker in drawn if marker.ns == "objects"]):
        at = _spot(box.pose.position)
        index = max((i for i, (spot, _) in enumerate(names) if spot == at), default=None)
        name = "" if index is None else names.pop(index)[1]
        objects.append({"name": name, "at": at, "size": _spot(box.scale)})
    return {
        "home": next((_spot(m.pose.position) for m in drawn if m.ns == "home"), None),
        "fence": next(([*map(_spot, m.points)] for m in drawn if m.ns == "fence"), []),
        "objects": objects[::-1],
        "places": [{"name": name, "at": at} for at, name in names],
    }


def data_of(message: String, kind: type) -> Any:
    """Empty unless it is JSON of that kind."""
    try:
        data = json.loads(message.data)
    except (ValueError, RecursionError):
        return kind()
    return data if isinstance(data, kind) else kind()


def spot_of_photo(jpeg: bytes) -> tuple[float, float] | None:
    """Where it was taken, if it says."""
    import PIL.Image

    try:
        with PIL.Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as picture:
            notes = json.loads(picture.getexif()[NOTES_TAG])
        return float(notes["x"]), float(notes["y"])
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _spot(point: Any) -> tuple[float, float]:
    return point.x, point.y
