"""What a preview shows of one order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sayfly.dialogue.order import Finished
from sayfly.flight.shot import Photo
from sayfly.geometry import Pose, pose_fields


@dataclass(frozen=True)
class Preview:
    """How an order would end, and what would be flown and photographed on the way."""

    finished: Finished
    path: list[tuple[float, Pose]]
    """Each pose with its seconds since the order. Empty if nothing is flown."""
    photos: list[tuple[float, Photo]]
    length_m: float
    duration_s: float

    def to_dict(self) -> dict[str, Any]:
        finished = self.finished
        return {
            **replace(finished.result, reply=finished.reply, reason=finished.reason).to_dict(),
            "outcome": finished.outcome,
            "pose": pose_fields(finished.pose, digits=3),
            "path": [{"t_s": round(t, 3), **pose_fields(pose, digits=3)} for t, pose in self.path],
            "photos": [{"t_s": round(t, 3), **photo.to_dict()} for t, photo in self.photos],
            "length_m": round(self.length_m, 3),
            "duration_s": round(self.duration_s, 2),
        }


def summary_of(previews: Sequence[Preview]) -> str:
    """Such as "24.0 m in 31 s, 4 photos"."""
    length_m, duration_s = sum(p.length_m for p in previews), sum(p.duration_s for p in previews)
    count = sum(len(preview.photos) for preview in previews)
    photos = f", {count} photo{'s' * (count > 1)}" if count else ""
    return f"{length_m:.1f} m in {duration_s:.0f} s{photos}"
