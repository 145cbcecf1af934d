"""The tree of a world's models, with what they include, and the poses of their frames."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from sayfly.errors import excerpt
from sayfly.world.sdf.document import Tag, is_true, read_document
from sayfly.world.sdf.resources import find_resource, is_remote, model_file

Transform = NDArray[np.float64]
"""4 by 4."""

MAX_MODELS = 10_000
_MAX_NESTING = 20
_MAX_CHAIN = 100
_CLASSIC_BUILT_INS = ("model://sun", "model://ground_plane")


@dataclass(eq=False)
class Model:
    """A model or the world: a scope of named frames."""

    tag: Tag
    include: Tag | None = None
    """What brought it in, which may give it another name and pose."""
    nested: list["Model"] = field(default_factory=list)
    unread: list[tuple[str, str]] = field(default_factory=list)
    """The name of each thing directly in it that is not known, and why."""
    _poses: dict[Tag, Transform] = field(default_factory=dict)
    _resolving: set[Tag] = field(default_factory=set)

    @property
    def name(self) -> str:
        return (self.include is not None and self.include.word("name")) or self.tag.name

    @property
    def is_static(self) -> bool:
        told = "" if self.include is None else self.include.word("static")
        return is_true(told or self.tag.word("static"))

    @property
    def is_merged(self) -> bool:
        return self.include is not None and is_true(self.include.get("merge"))

    def placed(self, model: "Model") -> Transform:
        """The pose of one of its nested models."""
        tag, anchor = model.tag, model.tag.get("placement_frame", "")
        if model.include is not None and model.include.child("pose") is not None:
            tag, anchor = model.include, model.include.word("placement_frame") or anchor
        return np.asarray(self._pose(tag, model) @ np.linalg.inv(model.frame(anchor, tag)))

    def pose_of(self, tag: Tag, parent: Transform | None = None) -> Transform:
        """Of a link, joint or frame, or of a collision whose link is at `parent`."""
        if parent is not None and not _relative_to(tag):
            return parent @ _transform(tag.child("pose"))
        return self._pose(tag)

    def frame(self, name: str, asker: Tag) -> Transform:
        if (pose := self._find(name)) is None:
            raise asker.fault(f"{excerpt(self.name)} has no frame named {excerpt(name)}")
        return pose

    @cached_property
    def _named(self) -> dict[str, "Tag | Model"]:
        """Old files may give a joint the name of a link, and then the link is meant."""
        tags = [tag for kind in ("joint", "frame", "link") for tag in self.tag.children(kind)]
        named: list[Tag | Model] = [*tags, *self.nested]
        return {it.name: it for it in named}

    def _find(self, name: str) -> Transform | None:
        if name in ("", "world" if self.tag.tag == "world" else "__model__"):
            return np.eye(4)
        if (found := self._named.get(name)) is not None:
            return self.placed(found) if isinstance(found, Model) else self._pose(found)
        first, _, rest = name.partition("::")
        for model in self.nested:
            if model.is_merged or model.name == first:
                inner = model._find(name if model.is_merged else rest)
                if inner is not None:
                    return self.placed(model) @ inner
        return None

    def _pose(self, tag: Tag, model: "Model | None" = None) -> Transform:
        if tag in self._poses:
            return self._poses[tag]
        if tag in self._resolving or len(self._resolving) > _MAX_CHAIN:
            name = excerpt(model.name if model else tag.name)
            raise tag.fault(
                f"the pose of {name} is relative to itself, or to over {_MAX_CHAIN} frames in a row"
            )
        self._resolving.add(tag)
        default = tag.word("child") if tag.tag == "joint" else tag.get("attached_to", "")
        pose = self.frame(_relative_to(tag) or default, tag) @ _transform(tag.child("pose"))
        self._resolving.remove(tag)
        self._poses[tag] = pose
        return pose

    def with_poses(self, pose: Transform) -> Iterator[tuple["Model", Transform]]:
        """Those directly in it, if it stands at `pose`."""
        return ((model, pose @ self.placed(model)) for model in self.nested)


def read_models(world: Tag, folders: list[Path]) -> Model:
    read, count = cache(read_document), 0

    def build(tag: Tag, include: Tag | None, depth: int) -> Model:
        nonlocal count
        count += 1
        if count > MAX_MODELS:
            raise tag.fault(f"the limit is {MAX_MODELS:,} models")
        if depth > _MAX_NESTING:
            raise tag.fault(f"{excerpt(tag.name)} includes itself, or is nested too deeply")
        model = Model(tag, include)
        for child in tag.children("model", "include", "actor", "population"):
            inner = _included(child, model, folders, read) if child.tag == "include" else child
            if inner is None:
                continue
            if inner.tag == "model":
                model.nested.append(build(inner, None if inner is child else child, depth + 1))
            else:
                model.unread.append((child.word("name") or inner.name, inner.tag))
        return model

    return build(world, None, 0)


def _included(
    include: Tag, into: Model, folders: list[Path], read: Callable[[Path], Tag]
) -> Tag | None:
    """None for a light, and for what cannot be read, which is noted in `into`."""
    uri = include.word("uri")
    name = include.word("name") or uri.rstrip("/").rpartition("/")[2]
    if (path := find_resource(uri, include.path, folders)) is None:
        if uri not in _CLASSIC_BUILT_INS:
            into.unread.append((name, "not downloaded" if is_remote(uri) else "not found"))
        return None
    root = read(model_file(path))
    if root.tag != "sdf":
        into.unread.append((name, "not SDF"))
    elif any(child.tag == "experimental:params" for child in include):
        into.unread.append((name, "changes by experimental:params"))
    return next(root.children("model", "actor"), None)


def _relative_to(tag: Tag) -> str:
    """The attribute was `frame` until version 1.7."""
    pose = tag.child("pose")
    return "" if pose is None else pose.get("relative_to") or pose.get("frame", "")


def _transform(pose: Tag | None) -> Transform:
    transform = np.eye(4)
    if pose is None:
        return transform
    form = pose.get("rotation_format", "euler_rpy")
    if form == "euler_rpy":
        numbers = pose.numbers(".", 0, 0, 0, 0, 0, 0)
        rotation = Rotation.from_euler("xyz", numbers[3:], degrees=is_true(pose.get("degrees")))
    elif form == "quat_xyzw":
        numbers = pose.numbers(".", 0, 0, 0, 0, 0, 0, 1)
        if np.linalg.norm(numbers[3:]) < 1e-9:
            raise pose.fault("a quaternion of zeros is no rotation")
        rotation = Rotation.from_quat(numbers[3:])
    else:
        raise pose.fault(f"rotation_format is {excerpt(form)}: give euler_rpy or quat_xyzw")
    transform[:3, :3], transform[:3, 3] = rotation.as_matrix(), numbers[:3]
    return transform
