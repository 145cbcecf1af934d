"""What goes into the flight log. Every method only queues it."""

import logging
import math
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from sayfly import __version__
from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.hearing import Alternative
from sayfly.dialogue.order import Finished, Message, Order, Reply, Understood
from sayfly.flight.shot import Photo
from sayfly.flight_log.scene import scene_fields
from sayfly.flight_log.writer import Fields, Writer
from sayfly.geometry import Pose, length, pose_fields
from sayfly.settings import Settings
from sayfly.world.atlas import Atlas

_log = logging.getLogger(__name__)

_TRACK_S, _IDLE_TRACK_S = 0.19, 10.0
_MOVED_M, _TURNED = 0.05, math.radians(2)
_SCENE_S = 30.0
"""The least time between two records of objects that keep moving."""
_MAX_ALTERNATIVES = 5


class Recorder:
    """Queues what is heard, said and flown for the flight log, without ever blocking."""

    def __init__(
        self,
        settings: Settings,
        conversation: Conversation,
        drone: str,
        vehicle: str,
        say: Callable[[str], None],
    ) -> None:
        self._conversation, self._say = conversation, say
        self._tracked: tuple[Pose, str, float] = (Pose(), "", -math.inf)
        self._scene: tuple[Atlas | None, Pose | None, float] = (None, None, -math.inf)
        header = {
            "sayfly": __version__,
            "drone": drone.strip("/"),
            "vehicle": vehicle,
            "encoder": settings.encoder.model,
            "method": settings.language.method,
            "north_yaw": settings.flight.north_yaw,
        }
        self._writer = Writer(settings.log, header, self._fail) if settings.log.enabled else None

    def hear(self, order: Order, source: str, alternatives: Sequence[Alternative]) -> None:
        guesses = [
            {"text": guess.text, "confidence": guess.confidence}
            for guess in alternatives[:_MAX_ALTERNATIVES]
        ]
        self._put("heard", lambda: {"id": order.label, "source": source, "alternatives": guesses})

    def note(self, message: Message) -> None:
        if isinstance(message, Reply):
            self._put("reply", lambda: {"text": message.text})
        elif isinstance(message, Understood):
            self._put("understood", lambda: _understood(message))
        elif isinstance(message, Finished):
            ending = {"outcome": message.outcome, "reason": message.reason}
            self._put(
                "outcome",
                lambda: {"id": message.order.label, **ending, **pose_fields(message.pose)},
            )

    def photo(self, photo: Photo, time: datetime, file: Path) -> None:
        when = time.isoformat(timespec="milliseconds")
        self._put("photo", lambda: {"file": str(file.absolute()), "time": when, **photo.to_dict()})

    def track(self, now: float) -> None:
        """Five points a second in motion, few in a hover, and none at rest on the ground."""
        pilot, (before, phase_before, at) = self._conversation.pilot, self._tracked
        drone, phase = pilot.drone, pilot.phase(now)
        pose, waited = drone.odometry.pose, abs(now - at)
        has_moved = pose.distance_to(before) > _MOVED_M or abs(pose.yaw - before.yaw) > _TURNED
        is_due = waited >= _TRACK_S if has_moved else drone.airborne and waited >= _IDLE_TRACK_S
        if drone.odometry.has_pose and (is_due or phase != phase_before):
            self._tracked = pose, phase, now
            fields = {
                "phase": phase,
                "height_m": drone.height_m,
                "speed_mps": length(drone.odometry.velocity),
                "battery": self._conversation.failsafes.battery,
            }
            self._put("track", lambda: {**pose_fields(pose), **fields})
            self._note_the_scene(now)

    def close(self) -> None:
        if self._writer:
            self._note_the_scene(math.inf)
            self._writer.close()

    def _note_the_scene(self, now: float) -> None:
        drone = self._conversation.pilot.drone
        atlas, home, (atlas_before, home_before, at) = drone.atlas, drone.home, self._scene
        if home != home_before or (abs(now - at) >= _SCENE_S and atlas != atlas_before):
            self._scene = atlas, home, now
            self._put("scene", lambda: scene_fields(atlas, home, drone.settings.fence))

    def _put(self, kind: str, fields: Fields) -> None:
        if self._writer:
            self._writer.put(kind, fields)

    def _fail(self, cause: str) -> None:
        _log.warning("The flight log cannot be written: %s. See the setting log.folder.", cause)
        self._say("This flight is not being logged.")


def _understood(message: Understood) -> dict[str, Any]:
    result = message.result
    return {
        "id": message.order.label,
        **result.to_dict(),
        "proposed": [step.to_dict() for step in result.proposed],
        "intent": result.intent,
        "phrase": result.phrase,
    }
