"""Decides, at each tick, which mode the autopilot should be in and what it is sent."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from sayfly.geometry import Velocity
from sayfly.vehicles.mavlink.commands import DeniedError, Procedure
from sayfly.vehicles.mavlink.procedures import Procedures
from sayfly.vehicles.vehicle import Answer

_LIFTING_S = 15.0
_CLEAR_M = 0.1
_LIFTED_SHARE = 0.8
_IDLE_S = 1.5
_RETRY_S = 5.0


@dataclass
class _Task:
    goal: str | int
    """takeoff, engage, disarm or a mode."""
    steps: Procedure
    answer: Answer = field(default_factory=Answer)


class Handling:
    def __init__(self, procedures: Procedures, say: Callable[[str], None]) -> None:
        self._do, self._say = procedures, say
        self._link, self._status = procedures.link, procedures.status
        self._firmware, self._setpoints = procedures.firmware, procedures.setpoints
        self._task: _Task | None = None
        self._awaited = Answer("")
        """To the last `land` or `hold`."""
        self._is_landing = self._was_commanded = False
        self._lifting: tuple[float, float] | None = None
        """The time and the height at which it began."""
        self._busy_at = -math.inf
        self._refused_at: dict[str | int, float] = {}

    @property
    def is_settled(self) -> bool:
        """Whether the autopilot can be left to itself."""
        status, authority = self._status, self._do.authority
        if status.is_lost or not authority.is_ours:
            return True
        if not status.armed:
            return not authority.is_expected("armed", self._link.now)
        return status.mode != self._firmware.follow and status.mode == self._wanted_mode()

    def request(self, name: str) -> Answer:
        status, authority = self._status, self._do.authority
        if name == "hold" and not authority.is_ours:
            self.drop("it was called off")
        if why := self._why_not(name):
            return Answer(why)
        if self._task and self._task.goal == name:
            return self._task.answer
        if (name == "engage" and authority.is_ours) or (name == "takeoff" and not status.landed):
            return Answer("")
        self.drop("it was called off")
        self._refused_at.clear()
        if name in ("land", "hold"):
            self._is_landing, self._awaited = name == "land", Answer()
            return self._awaited
        self._task = _Task(name, self._do.take_off() if name == "takeoff" else self._do.take_over())
        return self._task.answer

    def drop(self, why: str) -> None:
        """End whatever is under way."""
        self._end_task(why)
        self._awaited.give(why)
        self._is_landing, self._lifting = False, None
        self._setpoints.brake()

    def lose_commander(self) -> None:
        """A landing goes on, and a take-off does not."""
        self._setpoints.forget()
        if not self._is_landing and self._do.authority.is_ours:
            self.drop("the commander fell silent")

    def tick(self) -> None:
        if self._was_commanded and not self._setpoints.is_commanded:
            self.lose_commander()
        self._was_commanded = self._setpoints.is_commanded
        motion = self._status.motion()
        self._watch_the_lift(motion.pose.z if motion else None)
        if self._do.authority.is_ours and not self._status.is_lost:
            self._choose_task()
        self._step(motion.pose.z if motion else math.inf)
        self._answer()
        velocity = self._velocity()
        if motion:
            self._setpoints.send(velocity, motion.pose.yaw)
        else:
            self._setpoints.send(velocity and Velocity(), 0.0)

    def _why_not(self, name: str) -> str:
        firmware, status, authority = self._firmware.name, self._status, self._do.authority
        if status.is_lost:
            return f"the link to {firmware} is lost"
        if name != "engage" and not authority.is_ours:
            return f"the {authority.control} has control"
        needs_position = name == "takeoff" or (name == "engage" and not authority.is_ours)
        if needs_position and not (self._do.checkup.is_complete and status.motion()):
            return f"{firmware} has no position estimate"
        return ""

    def _watch_the_lift(self, z: float | None) -> None:
        status, now = self._status, self._link.now
        if self._lifting:
            began_at, ground = self._lifting
            by_itself = self._firmware.climbs_by_itself
            enough = _LIFTED_SHARE * self._do.liftoff_m if by_itself else _CLEAR_M
            is_up = z is None or (z - ground >= enough and not status.landed)
            if is_up or not status.armed or now - began_at > _LIFTING_S:
                self._lifting = None
        if self._lifting or not (status.armed and status.landed):
            self._busy_at = now
        if not status.armed:
            self._is_landing = False

    def _choose_task(self) -> None:
        status, task = self._status, self._task
        if task and task.goal in ("takeoff", "engage"):
            return
        goal: str | int | None = None
        if not status.landed and (mode := self._wanted_mode()) != status.mode:
            goal = mode
        elif self._link.now - self._busy_at > _IDLE_S:
            goal = "disarm"
        if task and task.goal != goal:
            self._end_task("")
        if goal is not None and not self._task and not self._is_refused(goal):
            steps = self._do.switch(goal) if isinstance(goal, int) else self._do.disarm()
            self._task = _Task(goal, steps)

    def _wanted_mode(self) -> int:
        firmware = self._firmware
        if self._is_landing:
            return firmware.land
        can_follow = self._status.mode == firmware.follow or (
            self._do.is_primed and not self._is_refused(firmware.follow)
        )
        return firmware.follow if can_follow and self._should_follow() else firmware.hold

    def _should_follow(self) -> bool:
        # PX4's hold needs a global position. Indoors, only our zeros keep the drone still.
        return bool(
            self._setpoints.is_commanded or self._lifting or self._is_refused(self._firmware.hold)
        )

    def _is_refused(self, goal: str | int) -> bool:
        return self._link.now - self._refused_at.get(goal, -math.inf) < _RETRY_S

    def _step(self, z: float) -> None:
        if not (task := self._task):
            return
        try:
            next(task.steps)
        except StopIteration:
            self._end_task("")
            if task.goal == "takeoff":
                self._lifting = self._link.now, z
            elif task.goal == "engage":  # The commander needs a moment to hear of it.
                self._setpoints.order(Velocity(), self._link.now)
        except DeniedError as error:
            self._end_task(str(error))
            if task.goal not in ("takeoff", "engage"):
                self._note_refusal(task.goal, str(error))

    def _note_refusal(self, goal: str | int, why: str) -> None:
        is_news, self._refused_at[goal] = goal not in self._refused_at, self._link.now
        if goal == self._firmware.land:
            self._is_landing = False
            self._awaited.give(why)
        elif is_news:
            self._say(f"{why[0].upper()}{why[1:]}.")
        if self._is_refused(self._firmware.hold) and self._is_refused(self._firmware.follow):
            self._awaited.give(why)

    def _answer(self) -> None:
        status, land = self._status, self._firmware.land
        may_land = status.mode == land or self._do.authority.is_expected(land, self._link.now)
        if status.landed or (status.mode == land if self._is_landing else not may_land):
            self._awaited.give("")

    def _end_task(self, why: str) -> None:
        task, self._task = self._task, None
        if task:
            task.answer.give(why)

    def _velocity(self) -> Velocity | None:
        status, firmware, ordered = self._status, self._firmware, self._setpoints.ordered
        priming = Velocity() if firmware.priming_s else None
        if self._task and self._task.goal in ("takeoff", "engage"):
            return priming
        if status.is_lost or not (status.armed and self._do.authority.is_ours):
            return None
        if status.mode != firmware.follow:
            # Also in a landing, so that a stop need not wait for a new stream.
            return priming if self._should_follow() else None
        if self._lifting:
            # A velocity would cancel ArduCopter's take-off. A sideways one could tip either over.
            return None if firmware.climbs_by_itself else Velocity(up=max(0.0, ordered.up))
        return Velocity() if self._is_landing or status.landed else ordered
