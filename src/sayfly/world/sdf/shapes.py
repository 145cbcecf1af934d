"""Boxes, square to the axes, that hold a collision shape however it is turned."""

import math

import numpy as np
from numpy.typing import NDArray

from sayfly.geometry import Vector
from sayfly.world.sdf.document import Tag
from sayfly.world.sdf.models import Transform

Bounds = NDArray[np.float64]
"""Boxes, each as its low and its high corner."""

_SLICE_M = 0.75
"""How far one slice of a slanting shape may run across the axes."""
_MAX_SLICES = 32
_ENDLESS_M = 1e7


def bounds_of(shape: Tag, pose: Transform) -> Bounds | None:
    """None for a shape that is not plain."""
    axes, centre = pose[:3, :3], pose[:3, 3]
    if shape.tag == "plane":
        return _ground(axes @ shape.numbers("normal", 0, 0, 1), centre[2])
    if shape.tag == "box":
        half = _sizes(shape, "size", 1, 1, 1) / 2
        reach = np.abs(axes) @ half
    elif shape.tag in ("sphere", "ellipsoid"):
        is_sphere = shape.tag == "sphere"
        half = (
            _sizes(shape, "radius", 1).repeat(3) if is_sphere else _sizes(shape, "radii", 1, 1, 1)
        )
        reach = np.linalg.norm(axes * half, axis=1)
    elif shape.tag in ("cylinder", "cone", "capsule"):
        is_capsule = shape.tag == "capsule"
        (radius,) = _sizes(shape, "radius", 0.5 if is_capsule else 1)
        (length,) = _sizes(shape, "length", 1)
        half = np.array([radius, radius, length / 2 + radius * is_capsule])
        rim = 1 if is_capsule else np.linalg.norm(axes[:, :2], axis=1)
        reach = np.abs(axes[:, 2]) * length / 2 + radius * rim
    else:
        return None
    whole = np.array([[centre - reach, centre + reach]])
    slices = _slices(axes, centre, half).clip(*whole[0])
    return slices if _volume(slices) < 0.7 * _volume(whole) else whole


def _sizes(shape: Tag, name: str, *default: float) -> Vector:
    sizes = np.array(shape.numbers(name, *default), float)
    if sizes.min() < 0:
        raise shape.fault(f"the {name} of a {shape.tag} is negative")
    return sizes


def _ground(normal: Vector, height: float) -> Bounds | None:
    """A plane collides without end, whatever its size. Only one that faces up fits in a box."""
    if normal[2] <= 0 or math.hypot(*normal[:2]) > 1e-3 * normal[2]:
        return None
    return np.array([[[-_ENDLESS_M] * 3, [_ENDLESS_M, _ENDLESS_M, height]]])


def _slices(axes: Vector, centre: Vector, half: Vector) -> Bounds:
    """One box around a wall that runs askew would fill the room beside it."""
    across = 2 * half * np.sort(np.abs(axes), axis=0)[1]
    along = int(across.argmax())
    count = min(max(math.ceil(across[along] / _SLICE_M), 1), _MAX_SLICES)
    shares = (2 * np.arange(count) + 1) / count - 1
    centres = centre + np.outer(shares * half[along], axes[:, along])
    reach = np.abs(axes) @ np.where(np.arange(3) == along, half / count, half)
    return np.stack([centres - reach, centres + reach], axis=1)


def _volume(boxes: Bounds) -> float:
    return float((boxes[:, 1] - boxes[:, 0]).prod(axis=1).sum())
