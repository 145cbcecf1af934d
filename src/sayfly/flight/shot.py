"""A photo: what a step asks of the camera, and what is kept of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sayfly.geometry import Look, Pose, pose_fields


@dataclass(frozen=True)
class Shot:
    """A request for one photo."""

    subject: str
    """Empty if none was named."""
    look: Look
    locate: Callable[[], Pose | None]
    """Where the drone is, if that is known. It may have moved on by the time a frame comes."""

    def taken(self) -> "Photo":
        """Call it when the frame comes."""
        return Photo(self.subject, self.look, self.locate())


@dataclass(frozen=True)
class Photo:
    """What a photo shows, and from where."""

    subject: str
    look: Look
    pose: Pose | None
    """None if the drone had no odometry."""

    def to_dict(self) -> dict[str, Any]:
        where = pose_fields(self.pose, digits=3) if self.pose else {}
        return {**where, "subject": self.subject, "look": self.look}
