"""Flies plans, and knows who has authority."""

import math
from collections.abc import Mapping
from dataclasses import replace

from sayfly.flight.drone_state import Control, DroneState, NoServices, Services
from sayfly.flight.halted import Halted
from sayfly.flight.job import FAILSAFE_ID, Event, Job
from sayfly.flight.landing import Landing
from sayfly.flight.leg import Draft, Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.geometry import Pose, Velocity
from sayfly.plan import LAND, MAX_STEPS, PAUSE, Plan, acting
from sayfly.settings import Settings
from sayfly.world.atlas import Box

_SINKING_MPS = 0.2


class Pilot:
    """Runs the queue of jobs and gives a velocity at each tick, while it has control."""

    def __init__(self, settings: Settings, services: Services) -> None:
        self.drone = DroneState(settings, services)
        self.engaged = True
        self.control: Control = "commander"
        self.defect: Problem | None = None
        """Something in the set-up that rules out flying."""
        self.is_paused = False
        """The clock stands still, so an order would be flown at some unknown later time."""
        self.has_guessed_home = False
        self._on_the_ground: Pose | None = None
        self.planner = Planner(settings)
        self._queue: list[Job] = []
        """The plan under way, then those appended to it."""
        self._beside: list[Job] = []
        """Photos, reports and speed changes, which run alongside."""
        self._events: list[Event] = []

    @property
    def job(self) -> Job | None:
        return self._queue[0] if self._queue else None

    @property
    def is_moving(self) -> bool:
        return any(step.flies for job in self._queue for step in job.plan[job.index :])

    @property
    def has_plans(self) -> bool:
        return bool(self._queue or self._beside)

    @property
    def landing(self) -> Landing | None:
        return self.drone.landing

    @property
    def is_touchdown_in_doubt(self) -> bool:
        landing = self.landing
        return bool(
            landing and (landing.is_in_doubt or (landing.has_no_step and landing.may_be_down))
        )

    def phase(self, now: float) -> str:
        primitive = self.job.primitive if self.job else None
        if not self.engaged:
            return "released"
        if self.drone.odometry.fault(now):
            return "no_odometry"
        if self.landing:
            return "landing"
        if primitive and primitive.phase:
            return primitive.phase
        return "hovering" if self.drone.airborne else "landed"

    def start_of(self, plan: Plan, now: float, append: bool = False) -> Situation:
        """Where the plan would start. Raises RefusalError if it may not start at all."""
        flies = any(step.flies for step in plan)
        if flies and not self.engaged:
            raise RefusalError(Problem("released" if self.control == "commander" else self.control))
        moves = [step for step in acting(plan) if step.moves and not step.steps]
        if self.defect and not all(step.spec.is_taken_despite("defect") for step in moves):
            raise RefusalError(self.defect)
        if moves and self.is_paused:
            raise RefusalError(Problem("clock_paused"))
        lands_blind = moves == [LAND] and self.drone.reports_landed is not None
        if moves and not lands_blind and (fault := self.drone.odometry.fault(now)):
            raise RefusalError(Problem(fault))
        if append and (ahead := self.legs_ahead()):
            if (excess := len(ahead) + len(plan) - MAX_STEPS) > 0:
                raise RefusalError(Problem("too_many_steps", excess, MAX_STEPS))
            if ahead[-1].seconds == math.inf:
                raise RefusalError(Problem("never_reached"))
            atlas = replace(ahead[-1].end.atlas, boxes=self.drone.atlas.boxes)
            return replace(ahead[-1].end, atlas=atlas, keep_outs=())
        if moves and self.is_touchdown_in_doubt and moves[0] != LAND:
            if moves[0].spec.needs_air:  # On the ground, a move to the side would tip it over.
                raise RefusalError(Problem("touchdown_in_doubt"))
            return replace(self.drone.situation(interrupted=True), airborne=False)
        start = self.drone.situation(interrupted=self._is_travelling() or bool(self.landing))
        speed = None if flies else self._speed_under_way()
        return replace(start, cruise_mps=speed or start.cruise_mps)

    def check(
        self, plan: Plan, now: float, append: bool = False, draft: Draft | None = None
    ) -> list[Leg]:
        """The legs that the plan would fly. Raises RefusalError if any of them may not be.

        A draft that still holds saves the planning.
        """
        start = self.start_of(plan, now, append)
        if not (draft and draft.holds_for(plan, start)):
            draft = self.planner.draft(plan, start)
        if draft.refusal:
            raise draft.refusal
        return draft.legs

    def legs_ahead(self) -> list[Leg]:
        """The step under way and those after it, as they were last planned."""
        return [leg for job in self._queue for leg in job.legs_ahead]

    def fly(self, id: str, legs: list[Leg], now: float, append: bool = False) -> None:
        """Fly what `check` has just given. It starts at the next `tick`."""
        job = Job(id, legs, self.planner, self.drone, self._events)
        if append and self._queue:
            self._queue.append(job)
        elif job.plan[0].is_stop:
            self.stop(now)
            self._note_how_it_was_halted(job.plan == (PAUSE,))
            self._queue.append(job)
        elif any(step.takes_over for step in job.plan):
            self._note_how_it_was_halted(by_a_pause=False)
            self.halt(now, Problem("replaced"))
            self._call_off_the_landing(now)
            if self.drone.airborne and not legs[0].start.airborne:
                self.drone.touch_down(now)
            self._queue.append(job)
        else:
            job.speed_under_way = self._speed_under_way
            self._beside.append(job)

    def halt(self, now: float, why: Problem, failed: bool = False) -> None:
        """Drop every plan that needs the drone, and brake if it was under way."""
        if why.reason != "replaced":
            self._keep_the_rest(now, why)
        queue, self._queue = self._queue, []
        for job in queue:
            job.end(now, "failed" if failed else "stopped", why)

    def drop_side_jobs(self, now: float, why: Problem) -> None:
        """End the plans that run beside the flight, so that none of their later steps begins."""
        beside, self._beside = self._beside, []
        for job in beside:
            job.end(now, "stopped", why)

    def stop(self, now: float) -> None:
        """Also of a landing that a commander before this one began."""
        drone = self.drone
        is_holding = self.engaged and drone.airborne and not self.job and drone.controller.target
        sinks = drone.odometry.velocity[2] < -_SINKING_MPS - 3 * drone.odometry.noise_m
        if is_holding and sinks and not self.landing:
            drone.hold()
            drone.controller.reset(now)
        # Holding a position on the ground would drag the drone along it, or tip it over.
        lands_on = bool(self.landing and self.landing.may_be_down)
        if self.landing and lands_on:
            self.landing.has_no_step = True
        self.halt(now, Problem("stop"))
        if not lands_on:
            self._call_off_the_landing(now)
        self.drop_side_jobs(now, Problem("stop"))

    def cancel(self, id: str, now: float) -> None:
        """Later plans go too, since they were checked from where this one would have ended."""
        for jobs in (self._queue, self._beside):
            index = next((i for i, job in enumerate(jobs) if job.id == id), len(jobs))
            end = len(jobs) if jobs is self._queue else index + 1
            for job in jobs[index:end]:
                job.end(now, "stopped", Problem("cancelled"))
            del jobs[index:end]

    def release(self, now: float, why: str = "released") -> None:
        self.halt(now, Problem(why))
        self._call_off_the_landing(now)
        self.drop_side_jobs(now, Problem(why))
        self.drone.controller.reset(now)
        self.drone.forget_the_past()
        self.engaged = False

    def abandon(self, now: float, why: str = "shutdown") -> None:
        """Let go with no call to `hold`, which would take the vehicle from whoever has it."""
        services, self.drone.services = self.drone.services, NoServices()
        self.release(now, why)
        self.drone.services = services

    def engage(self, now: float) -> None:
        """Raises RefusalError while someone with more authority is flying."""
        if self.control != "commander":
            raise RefusalError(Problem(self.control))
        if not self.engaged:
            self.engaged = True
            self.drone.controller.reset(now)

    def observe_vehicle(self, landed: bool, control: Control, now: float) -> None:
        drone = self.drone
        drone.reports_landed, self.control = landed, control
        if landed and not drone.odometry.fault(now):
            self._on_the_ground = drone.odometry.resting_pose()
        if control != "commander" and self.engaged:
            self.abandon(now, control)
        if self._is_taking_off() or self.landing or landed != drone.airborne:
            return
        if not landed:
            # Someone else took off, or we were restarted with no record of home.
            drone.airborne, drone.home = True, drone.home or self._guess_home()
            drone.ground_z = self._on_the_ground.z if self._on_the_ground else None
            drone.controller.reset(now)
        elif not self._is_climbing_away():
            if self.is_moving:
                self.halt(now, Problem("touched_down"), failed=True)
            drone.touch_down(now)

    def observe_objects(self, boxes: Mapping[str, Box], now: float) -> None:
        """The step under way sees them at its next tick."""
        self.drone.atlas = replace(self.drone.atlas, boxes=boxes)

    def tick(self, now: float) -> Velocity | None:
        """None when no velocity should be published."""
        self._heed_jumps(now)
        for side_job in self._beside:
            side_job.tick(now)
        self._beside = [job for job in self._beside if not job.is_over]
        self._watch_the_lasting_landing(now)
        while self.job and (outcome := self.job.tick(now)):
            job = self._queue.pop(0)
            if outcome != "done" and job.index < len(job.plan):
                self.halt(now, Problem("earlier_failure"))
        if not self.engaged:
            self.drone.controller.aim(
                self.drone.odometry.pose, now
            )  # There is nothing to brake for.
            return None
        if not self.drone.airborne:
            # An autopilot may want a stream before it agrees to take off.
            return Velocity() if self._is_taking_off() else None
        if self.drone.odometry.fault(now):
            self.drone.controller.brake(now)
        return self.drone.controller.steer(now)

    def take_events(self) -> list[Event]:
        events = self._events[:]
        self._events.clear()
        return events

    def _keep_the_rest(self, now: float, why: Problem) -> None:
        """For "resume". A failsafe's plan is not kept, since it starts again by itself."""
        jobs = [job for job in self._queue if job.id != FAILSAFE_ID]
        steps = tuple(step for job in jobs for step in job.remainder(now))
        if any(step.flies for step in steps):
            primitive, drone = jobs[0].primitive, self.drone
            keep_outs = (primitive.leg if primitive else jobs[0].legs_ahead[0]).start.keep_outs
            anchor = drone.situation(interrupted=self._is_travelling()).pose
            was_paused = None if why.reason == "stop" else False
            drone.halted = Halted(steps, anchor, keep_outs, drone.facing, was_paused)

    def _note_how_it_was_halted(self, by_a_pause: bool) -> None:
        """A stop, or another flight, makes even a plan that was paused ask before it resumes."""
        if halted := self.drone.halted:
            halted.was_paused = by_a_pause and halted.was_paused is not False

    def _watch_the_lasting_landing(self, now: float) -> None:
        drone, landing = self.drone, self.drone.landing
        if not (landing and landing.has_no_step):
            return
        if landing.is_down(now):
            drone.touch_down(now)
        elif not (drone.odometry.fault(now) or drone.controller.target):
            landing.descend(drone.odometry.pose, now)  # The odometry is back.

    def _call_off_the_landing(self, now: float) -> None:
        if self.landing:
            self.landing.call_off(now)

    def _heed_jumps(self, now: float) -> None:
        """A plan that is only waiting ends too, since it was checked in the frame before."""
        odometry = self.drone.odometry
        if odometry.fault(now) == "odometry_jump":
            self.drone.forget_the_past()
        if self.drone.home is None:
            odometry.trust()  # Nothing is fixed in the frame yet.
        primitive = self.job.primitive if self.job else None
        is_waiting = primitive and primitive.leg.step.flies and not primitive.moves
        if is_waiting and odometry.fault(now) == "odometry_jump":
            self.halt(now, Problem("odometry_jump"), failed=True)

    def _is_taking_off(self) -> bool:
        return bool(self.job and self.job.primitive and self.job.primitive.phase == "taking_off")

    def _is_travelling(self) -> bool:
        return bool(self.job and self.job.primitive and self.job.primitive.moves)

    def _is_climbing_away(self) -> bool:
        """After an interrupted take-off, the vehicle may not yet have noticed that it flies."""
        return (
            self._is_travelling()
            and self.drone.controller.anchor.z > self.drone.odometry.pose.z + 0.1
        )

    def _speed_under_way(self) -> float | None:
        return self.drone.controller.speed_mps if self._is_travelling() else None

    def _guess_home(self) -> Pose:
        if self._on_the_ground:
            return self._on_the_ground
        pose = self.drone.odometry.pose
        has_just_left = self.drone.odometry.has_pose and abs(pose.z) < 0.5
        self.has_guessed_home = not has_just_left
        return replace(pose, z=0.0) if has_just_left else Pose()
