"""Decides, at each tick, which mode the autopilot should be in and what it is sent."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from sayfly.geometry import Velocity
from sayfly.vehicles.mavlink.commands import DeniedError, Procedure
from sayfly.vehicles.mavlink.procedures import Procedures
from sayfly.vehicles.vehicle import Answer

_LIFTING_S = 15.0
_LIFTED_SHARE = 0.8
_IDLE_S = 1.5
_RETRY_S = 5.0


@dataclass
class _Task:
    goal: str | int
    """takeoff, engage, disarm or a mode."""
    steps: Procedure
    answer: Answer = field(default_factory=Answer)


class ModeMachine:
    """Runs take-offs, landings and holds, and streams velocities between them."""

    def __init__(self, procedures: Procedures, say: Callable[[str], None]) -> None:
        self._do, self._say = procedures, say
        self._link, self._status = procedures.link, procedures.status
        self._firmware, self._setpoints = procedures.firmware, procedures.setpoints
        self._ground = procedures.ground
        self._task: _Task | None = None
        self._awaited = Answer("")
        """To the last `land` or `hold`."""
        self._is_landing = self._was_commanded = False
        self._lifting_since: float | None = None
        self._stop_below_m: float | None = None
        """Where a stop that came at the ground takes effect, should the ground not be there."""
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

    @property
    def _is_lifting(self) -> bool:
        return self._lifting_since is not None

    def request(self, name: str) -> Answer:
        authority, ground = self._do.authority, self._ground
        if name == "hold" and not authority.is_ours:
            self.drop("it was called off")
        if why := self._why_not(name):
            return Answer(why)
        if self._task and self._task.goal == name:
            return self._task.answer
        if (name == "engage" and authority.is_ours) or (name == "takeoff" and not ground.is_on_it):
            return Answer("")
        self.drop("it was called off")
        self._refused_at.clear()
        if name == "hold" and (limit := ground.touchdown_limit_m()) is not None:
            self._is_landing, self._stop_below_m = True, limit
            if ground.is_on_it:
                return Answer("")
            self._say("The drone is too near the ground to hover, so the landing goes on.")
            return Answer("the drone is too near the ground to hover")
        if name in ("land", "hold"):
            self._is_landing, self._awaited = name == "land" or self._is_landing, Answer()
            return self._awaited
        if name == "takeoff":
            self._is_landing = False
            ground.expect_take_off()
        self._task = _Task(name, self._do.take_off() if name == "takeoff" else self._do.take_over())
        return self._task.answer

    def drop(self, why: str) -> None:
        """End whatever is under way. A take-off that has not risen turns into a landing."""
        self._end_task(why)
        self._awaited.give(why)
        if not self._do.authority.is_ours:
            self._ground.trust_autopilot()
        self._is_landing = not self._ground.has_risen
        self._lifting_since = self._stop_below_m = None
        self._setpoints.brake()

    def lose_commander(self) -> None:
        """A landing goes on, and a take-off does not."""
        self._setpoints.forget()
        # A commander that has asked for control is silent until it is told that it has it.
        is_engaging = self._task and self._task.goal == "engage"
        if self._do.authority.is_ours and not (self._is_landing or is_engaging):
            self.drop("the commander fell silent")

    def tick(self) -> None:
        if self._was_commanded and not self._setpoints.is_commanded:
            self.lose_commander()
        self._was_commanded = self._setpoints.is_commanded
        motion = self._status.motion()
        self._watch_the_ground()
        if self._do.authority.is_ours and not self._status.is_lost:
            self._choose_task()
        self._step()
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
        if needs_position and not (self._do.preflight.is_complete and status.motion()):
            return f"{firmware} has no position estimate"
        return ""

    def _watch_the_ground(self) -> None:
        status, ground, now = self._status, self._ground, self._link.now
        ground.observe(now)
        if self._lifting_since is not None:
            enough = _LIFTED_SHARE * self._do.liftoff_m if self._firmware.climbs_by_itself else 0
            is_up = not ground.is_on_it and (ground.height_m >= enough or not status.motion())
            is_late = now - self._lifting_since > _LIFTING_S
            if is_late and ground.is_on_it:
                self.drop("it did not rise")
            elif is_up or is_late or not status.armed:
                self._lifting_since = None
        limit = self._stop_below_m
        if limit is not None and ground.height_m < limit and ground.is_sinking:
            self._is_landing, self._stop_below_m = False, None
        if self._is_lifting or not (status.armed and status.landed):
            self._busy_at = now
        # An arming that was called off may yet arrive.
        if not (status.armed or self._do.authority.is_expected("armed", now)):
            self._is_landing, self._stop_below_m = False, None

    def _choose_task(self) -> None:
        status, task = self._status, self._task
        if task and task.goal in ("takeoff", "engage"):
            return
        goal: str | int | None = None
        if not status.landed and (mode := self._wanted_mode()) != status.mode:
            goal = mode
        elif self._should_disarm():
            goal = "disarm"
        if task and task.goal != goal:
            self._end_task("")
        if goal is not None and not self._task and not self._is_refused(goal):
            steps = self._do.switch(goal) if isinstance(goal, int) else self._do.disarm()
            self._task = _Task(goal, steps)

    def _should_disarm(self) -> bool:
        # At once in a take-off: any other way of ending ArduCopter's is an internal error to it.
        if self._is_landing and not self._ground.has_risen:
            return self._status.armed and self._status.landed
        return self._link.now - self._busy_at > _IDLE_S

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
        return (
            self._setpoints.is_commanded
            or self._is_lifting
            or self._is_refused(self._firmware.hold)
        )

    def _is_refused(self, goal: str | int) -> bool:
        return self._link.now - self._refused_at.get(goal, -math.inf) < _RETRY_S

    def _step(self) -> None:
        if not (task := self._task):
            return
        try:
            next(task.steps)
        except StopIteration:
            self._end_task("")
            if task.goal == "takeoff":
                self._lifting_since = self._link.now
            elif task.goal == "engage":  # The commander needs a moment to hear of it.
                self._setpoints.order(Velocity(), self._link.now)
        except DeniedError as error:
            self._end_task(str(error))
            if task.goal == "takeoff":
                self.drop(str(error))
            elif task.goal != "engage":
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
        if status.is_lost or not status.armed:
            return None
        if not self._do.authority.is_ours:
            is_unbroken = self._do.authority.keeps_stream and self._do.is_primed
            return priming if is_unbroken else None
        if status.mode != firmware.follow:
            # Also in a landing, so that a stop need not wait for a new stream.
            return priming if self._should_follow() else None
        if self._is_lifting:
            # A velocity would cancel ArduCopter's take-off. A sideways one could tip either over.
            return None if firmware.climbs_by_itself else Velocity(up=max(0.0, ordered.up))
        if status.landed:
            return priming
        return Velocity() if self._is_landing else ordered
