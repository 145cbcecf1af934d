"""Where things are, as seen from the drone, in words."""

import math
import re
from collections.abc import Iterable

from sayfly.dialogue.wording import say_rough_length
from sayfly.flight.drone_state import DroneState
from sayfly.geometry import Pose, compass_heading, wrap
from sayfly.language.places import HOME
from sayfly.language.readback import say_heading, the
from sayfly.language.reading.lexicon import COMPASS_POINTS, DIRECTIONS
from sayfly.language.reading.quantities import fold_quantities
from sayfly.language.reading.sentence import read_words
from sayfly.language.reading.tokens import word_set
from sayfly.world.atlas import Box

_SIDES = (
    *("ahead", "ahead and to the left", "to the left", "behind and to the left"),
    *("behind", "behind and to the right", "to the right", "ahead and to the right"),
)
_BEARINGS = {"forward": 0, "front": 0, "left": 90, "behind": 180, "backward": 180, "right": 270}
"""Anticlockwise from the nose, in degrees."""
_AFTER_AN_EMPHASIS = word_set("now next here by beside in ahead behind below under near around")
_HALF_SECTOR = math.radians(60)
_NAMED, _OVER_M = 3, 0.15


def gap_to(box: Box, pose: Pose) -> float:
    """To its surface, as seen from above."""
    edges = zip(box.low[:2], (pose.x, pose.y), box.high[:2], strict=True)
    return math.hypot(*(max(low - at, at - high, 0) for low, at, high in edges))


def say_where(name: str, drone: DroneState, imperial: bool) -> str:
    pose = drone.odometry.pose
    box = drone.atlas.nearest(name, pose)
    if box is None and name == HOME:
        box = Box.around(HOME, (drone.home or pose).position, (0, 0, 0))
    if box is None:
        return f"I no longer know where {the(name)} is."
    thing = HOME if box.name == HOME else the(box.name)
    return f"{thing[0].upper()}{thing[1:]} is {_whereabouts(box, drone, imperial)}."


def say_where_both(text: str, drone: DroneState, imperial: bool) -> str:
    """Empty unless the text names two things. It gives each, and the gap between them."""
    atlas, pose = drone.atlas, drone.odometry.pose
    boxes = [box for name in names_in(text, atlas.names) if (box := atlas.nearest(name, pose))]
    if len(boxes) != 2:
        return ""
    near, far = sorted(boxes, key=lambda box: gap_to(box, pose))
    gaps = (max(near.low[i] - far.high[i], far.low[i] - near.high[i], 0) for i in (0, 1))
    apart = f"They are {say_rough_length(math.hypot(*gaps), imperial)} apart."
    nearer, other = (
        f"{the(box.name)}, {_whereabouts(box, drone, imperial)}" for box in (near, far)
    )
    return f"Nearer: {nearer}. Then {other}. {apart}"


def names_in(text: str, names: Iterable[str]) -> list[str]:
    """Longest first, and without those that are only a part of another."""
    found = []
    for name in sorted(names, key=len, reverse=True):
        text, count = re.subn(rf"\b{re.escape(name)}\b", " ", text, flags=re.IGNORECASE)
        found += [name] * bool(count)
    return found


def say_size_of(name: str, drone: DroneState, imperial: bool) -> str:
    """Empty for a place, which has none."""
    for box in drone.atlas.boxes_named(name):
        x, y, z = (
            say_rough_length(b - a, imperial) for a, b in zip(box.low, box.high, strict=True)
        )
        return f"{the(box.name).capitalize()} is {z} tall, and {x} by {y}."
    return ""


def say_near(text: str, drone: DroneState, imperial: bool) -> str:
    boxes = nearest_things(text, drone)[:_NAMED]
    listed = "; ".join(f"{the(box.name)}, {_whereabouts(box, drone, imperial)}" for box in boxes)
    return f"Nearest: {listed}." if listed else "I know of nothing there, and I cannot see."


def nearest_things(text: str, drone: DroneState) -> list[Box]:
    """On the side and within the distance that the text names, if it does."""
    pose, atlas, tokens = drone.odometry.pose, drone.atlas, fold_quantities(read_words(text))
    boxes = [box for name in atlas.names for box in atlas.all_named(name)]
    lengths = [t.quantity.value for t in tokens if t.quantity and t.quantity.kind == "distance"]
    reach = next(filter(None, lengths), math.inf)
    boxes = [box for box in boxes if gap_to(box, pose) <= reach]
    words = [token.text for token in tokens]
    ways = [
        DIRECTIONS.get(word, word)
        for word, following in zip(words, [*words[1:], ""], strict=True)
        if word != "right" or following not in _AFTER_AN_EMPHASIS
    ]
    yaws = [pose.yaw + math.radians(_BEARINGS[way]) for way in ways if way in _BEARINGS]
    north = drone.settings.flight.north_yaw
    yaws += [north - math.radians(COMPASS_POINTS[way]) for way in ways if way in COMPASS_POINTS]
    if {"below", "beneath", "under", "underneath"}.intersection(ways):
        boxes = [box for box in boxes if gap_to(box, pose) < _OVER_M]
    boxes = [b for b in boxes if all(abs(wrap(_yaw(b, pose) - y)) < _HALF_SECTOR for y in yaws)]
    return sorted(boxes, key=lambda box: gap_to(box, pose))


def _yaw(box: Box, pose: Pose) -> float:
    return math.atan2(box.centre[1] - pose.y, box.centre[0] - pose.x)


def _whereabouts(box: Box, drone: DroneState, imperial: bool) -> str:
    pose = drone.odometry.pose
    if (gap := gap_to(box, pose)) < _OVER_M:
        drop = pose.z - box.high[2]
        return f"{say_rough_length(drop, imperial)} below me" if drop > _OVER_M else "here"
    heading = compass_heading(_yaw(box, pose), drone.settings.flight.north_yaw)
    side = _SIDES[round((_yaw(box, pose) - pose.yaw) / math.tau * 8) % 8]
    return f"{say_rough_length(gap, imperial)} {say_heading(45 * round(heading / 45))}, {side}"
