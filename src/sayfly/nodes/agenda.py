"""What a console shows beyond `state`: what is proposed, paused, standing and stored."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from rclpy.node import Node
from std_msgs.msg import String

from sayfly.dialogue.conversation import Conversation
from sayfly.errors import SayflyError
from sayfly.language.readback import describe_plan, describe_step
from sayfly.missions.file import Mission
from sayfly.missions.folder import MissionFolder, key_of
from sayfly.nodes.conversions import LATCHED
from sayfly.storage.textfile import compact_json

_FOLDER_EVERY_S = 1.0
_MAX_CHARACTERS = 300


class Agenda:
    """Publishes `console/agenda` and `console/missions` as JSON, while someone subscribes."""

    def __init__(self, node: Node, conversation: Conversation, is_imperial: bool) -> None:
        self._conversation, self._is_imperial = conversation, is_imperial
        self._agenda = node.create_publisher(String, "console/agenda", LATCHED)
        self._missions = node.create_publisher(String, "console/missions", LATCHED)
        self._shown: object = None
        self._folder, self._listed_at = MissionFolder(), 0.0
        self._listed_files: object = None
        self._lister = ThreadPoolExecutor(1, "missions")
        self._listing: Future[None] | None = None

    def show(self) -> None:
        if not self._agenda.get_subscription_count():
            return
        self._show_agenda()
        is_due = time.monotonic() - self._listed_at >= _FOLDER_EVERY_S
        if is_due and (self._listing is None or self._listing.done()):
            # A slow disk must not hold up the flight loop.
            self._listed_at = time.monotonic()
            self._listing = self._lister.submit(self._show_missions)

    def close(self) -> None:
        self._lister.shutdown(cancel_futures=True)

    def _show_agenda(self) -> None:
        pilot, legs = self._conversation.pilot, list(self._conversation.proposed_legs)
        halted, standing = pilot.drone.halted, list(pilot.drone.standing)
        lap = pilot.job.current.round if pilot.job and pilot.job.current else None
        ahead, is_busy = pilot.job.legs_ahead if pilot.job else [], pilot.has_plans
        facts = legs, halted, halted and halted.was_paused, standing, lap, ahead, is_busy
        if facts == self._shown:
            return
        self._shown = facts
        size = {
            "length_m": sum(leg.length_m for leg in legs),
            "seconds": sum(leg.seconds for leg in legs),
        }
        agenda = {
            "busy": is_busy,
            "open_move": any(leg.step.extent == "open" for top in ahead for leg in top.walk()),
            "proposal": size if legs else None,
            "round": lap and {"number": lap.number, "total": lap.total},
            "halted": halted
            and {
                "paused": bool(halted.was_paused),
                "left": describe_plan(halted.steps, self._is_imperial),
            },
            "conditions": [describe_step(each.step, self._is_imperial) for each in standing],
        }
        self._agenda.publish(_message(agenda))

    def _show_missions(self) -> None:
        try:
            files = [(path, path.stat().st_mtime_ns) for path in self._folder.files()]
            if files == self._listed_files:
                return
            rows = [self._row(path, mission) for path, mission in self._folder.entries()]
        except (SayflyError, OSError) as error:
            files, rows = None, [{"name": "Missions", "about": str(error), "readable": False}]
        self._listed_files = files
        self._missions.publish(_message(rows))

    def _row(self, path: Path, mission: Mission | SayflyError) -> dict[str, Any]:
        if not isinstance(mission, Mission):
            return {"name": path.stem, "about": str(mission), "readable": False}
        # A file's own name outranks the name within another file, so only that is sure to find it.
        name = mission.name if key_of(mission.name) == key_of(path.stem) else key_of(path.stem)
        about = mission.about or describe_plan(mission.plan, self._is_imperial)
        return {"name": name, "about": about, "readable": True}


def _message(data: object) -> String:
    return String(data=compact_json(data, digits=1, characters=_MAX_CHARACTERS))
