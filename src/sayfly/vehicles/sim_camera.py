"""The embedded drone's camera: the world's boxes in their colours, on grass and under a sky."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from sayfly.geometry import Look, Pose, Vector
from sayfly.vehicles.vehicle import Frame
from sayfly.world.description import WorldObject

WIDTH, HEIGHT = 320, 240

_FOCAL_PIXELS = WIDTH / 2 / math.tan(1.5 / 2)
_PITCH = {"ahead": 0.15, "down": math.pi / 2}
"""Below the level. With the size and the field of view, these are as in Gazebo."""
_LENS_M = 0.09
"""Above the drone's feet."""
_SKY, _GRASS, _MOWN = (153, 194, 235), (125, 155, 98), (117, 147, 91)
_SQUARES_M = 40.0
"""The grass is mown in squares of a metre, which give a scale, as far as this."""
_SHADES = np.array([0.85, 0.7, 1.0])
"""Of the faces across x, y and z, so that a box shows its edges."""
_CORNERS = np.array(list(itertools.product((False, True), repeat=3)))


def draw_frame(objects: Sequence[WorldObject], pose: Pose, look: Look) -> Frame:
    """One ray for each pixel, which takes the colour of the first thing that it meets."""
    eye, axes = pose.position + np.array([0, 0, _LENS_M]), _axes(pose.yaw, _PITCH[look])
    right = (np.arange(WIDTH) + 0.5 - WIDTH / 2) / _FOCAL_PIXELS
    down = (np.arange(HEIGHT)[:, None] + 0.5 - HEIGHT / 2) / _FOCAL_PIXELS
    rays = np.array([a + b * right + c * down for a, b, c in axes.T], np.float32)
    rays[rays == 0] = 1e-9
    depth, picture = _ground_and_sky(eye, rays)
    for thing, low, high, window in _in_view(objects, eye, axes):
        towards = rays[:, window[0], window[1]]
        ends = low[:, None, None] / towards, high[:, None, None] / towards
        entries = np.minimum(*ends)
        entry = entries.max(axis=0)
        hit = (entry > 0) & (entry <= np.maximum(*ends).min(axis=0)) & (entry < depth[window])
        faces = np.outer(_SHADES, list(bytes.fromhex(thing.colour[1:])))
        picture[window][hit] = faces[entries[:, hit].argmax(axis=0)]
        depth[window][hit] = entry[hit]
    return Frame(WIDTH, HEIGHT, picture.tobytes(), look)


def _axes(yaw: float, pitch: float) -> Vector:
    """The camera's forward, right and down, one a row."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    forward = np.array([cos * math.cos(pitch), sin * math.cos(pitch), -math.sin(pitch)])
    right = np.array([sin, -cos, 0.0])
    return np.array([forward, right, np.cross(forward, right)])


def _ground_and_sky(eye: Vector, rays: Any) -> tuple[Any, Any]:
    """The depth and the colour of each pixel."""
    depth = np.where(rays[2] < 0, -eye[2] / rays[2], np.inf)
    near = np.minimum(depth, _SQUARES_M)
    squares = np.floor(eye[0] % 2 + near * rays[0]) + np.floor(eye[1] % 2 + near * rays[1])
    kinds = (rays[2] < 0) * (1 + (squares.astype(int) & (depth < _SQUARES_M)))
    return depth, np.array([_SKY, _GRASS, _MOWN], np.uint8)[kinds]


def _in_view(
    objects: Sequence[WorldObject], eye: Vector, axes: Vector
) -> Iterator[tuple[WorldObject, Any, Any, tuple[slice, slice]]]:
    """Each with its corners from the eye and the pixels it may cover, so that many cost little."""
    sizes = np.array([thing.size for thing in objects]).reshape(-1, 3)
    lows = np.array([thing.at for thing in objects]).reshape(-1, 3) - sizes * (0.5, 0.5, 0) - eye
    corners = (lows[:, None] + sizes[:, None] * _CORNERS) @ axes.T
    ahead, half = corners[..., :1], np.array([WIDTH, HEIGHT]) / 2
    across = corners[..., 1:] * _FOCAL_PIXELS
    is_outside = (across > ahead * half).all(axis=1) | (across < -ahead * half).all(axis=1)
    is_seen = (ahead > 0).any(axis=(1, 2)) & ~is_outside.any(axis=1)
    for index in np.flatnonzero(is_seen).tolist():
        window = slice(None), slice(None)
        if ahead[index].min() > 1e-3:
            pixels = np.clip(across[index] / ahead[index] + half, 0, 2 * half).astype(int)
            (left, top), (right, bottom) = pixels.min(axis=0), pixels.max(axis=0) + 1
            window = slice(top, bottom), slice(left, right)
        low, high = np.array([lows[index], lows[index] + sizes[index]], np.float32)
        yield objects[index], low, high, window
