"""What each model is made of: its collision shapes, placed in the world."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from sayfly.world.sdf.document import Tag
from sayfly.world.sdf.models import Model, Transform
from sayfly.world.sdf.shapes import Bounds, bounds_of

_GREY = (0.6, 0.6, 0.6)


@dataclass
class Solid:
    """A model in the world's frame."""

    name: str
    is_static: bool
    nested: list["Solid"]
    parts: list[tuple[Bounds, str]] = field(default_factory=list)
    """The boxes and the colour of each of its own collision shapes."""
    faults: list[str] = field(default_factory=list)
    """Why some of it is not known."""
    is_drawn: bool = False

    def family(self) -> Iterator["Solid"]:
        """Itself and all that is nested in it."""
        yield self
        for solid in self.nested:
            yield from solid.family()


def solids_in(scope: Model, pose: Transform, is_static: bool = False) -> Iterator[Solid]:
    for model, at in scope.with_poses(pose):
        stays = is_static or model.is_static or _is_bolted(model.tag)
        solid = Solid(model.name, stays, list(solids_in(model, at, stays)))
        solid.faults += [why for _, why in model.unread]
        for link in model.tag.children("link"):
            _add_link(solid, model, link, at)
        if model.is_merged and scope.tag.tag == "world":
            # Its models become the world's own.
            yield from solid.nested
            solid.nested = []
        yield solid


def _add_link(solid: Solid, model: Model, link: Tag, at: Transform) -> None:
    solid.is_drawn |= link.child("visual") is not None
    for collision in link.children("collision"):
        shape = collision.child("geometry/*")
        if shape is None or shape.tag == "empty":
            continue
        bounds = bounds_of(shape, at @ model.pose_of(collision, model.pose_of(link)))
        if bounds is None:
            solid.faults.append("plane that is not level" if shape.tag == "plane" else shape.tag)
        else:
            solid.parts.append((bounds, _colour(link)))


def _is_bolted(model: Tag) -> bool:
    joints = model.children("joint")
    return any(j.get("type") == "fixed" and j.word("parent") == "world" for j in joints)


def _colour(link: Tag) -> str:
    path = "visual/material/diffuse"
    has_alpha = len(link.word(path).split()) == 4
    shares = link.numbers(path, *_GREY, *[1] * has_alpha)[:3]
    return f"#{bytes(round(255 * share) for share in np.clip(shares, 0, 1)).hex()}"
