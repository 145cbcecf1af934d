"""Flies plans, and knows who has authority."""

import math
from collections.abc import Mapping
from dataclasses import replace

from sayfly.atlas import Atlas, Box
from sayfly.flight.course import Course, Draft, Leg, Situation
from sayfly.flight.craft import Control, Craft, Services
from sayfly.flight.job import Event, Job
from sayfly.flight.landing import Landing
from sayfly.flight.primitives.land import Land
from sayfly.flight.primitives.takeoff import Takeoff
from sayfly.flight.primitives.travel import Travel
from sayfly.flight.problem import Problem, RefusalError
from sayfly.geometry import Pose, Velocity
from sayfly.plan import MAX_STEPS, Plan
from sayfly.settings import Settings

_MOVED_M = 0.5
_SINKING_MPS = 0.2


class Pilot:
    def __init__(self, settings: Settings, services: Services) -> None:
        self.craft = Craft(settings, services)
        self.engaged = True
        self.control: Control = "commander"
        self.defect: Problem | None = None
        """Something in the set-up that rules out flying."""
        self.is_paused = False
        """The clock stands still, so an order would be flown at some unknown later time."""
        self.has_guessed_home = False
        self._on_the_ground: Pose | None = None
        self.course = Course(settings)
        self._lasting: Landing | None = None
        """A landing whose step gave up waiting for the touchdown."""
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
        primitive = self.job.primitive if self.job else None
        return primitive.landing if isinstance(primitive, Land) else self._lasting

    @property
    def is_touchdown_in_doubt(self) -> bool:
        return bool(self.landing and self.landing.is_in_doubt)

    def phase(self, now: float) -> str:
        primitive = self.job.primitive if self.job else None
        if not self.engaged:
            return "released"
        if self.craft.tracker.fault(now):
            return "no_odometry"
        if self.landing:
            return "landing"
        if isinstance(primitive, Travel):
            return "taking_off" if isinstance(primitive, Takeoff) else "moving"
        return "hovering" if self.craft.airborne else "landed"

    def start_of(self, plan: Plan, now: float, append: bool = False) -> Situation:
        """Where the plan would start. Raises RefusalError if it may not start at all."""
        flies = any(step.flies for step in plan)
        if flies and not self.engaged:
            raise RefusalError(Problem("released" if self.control == "commander" else self.control))
        moves = [step.action for step in plan if step.flies and step.action != "wait"]
        if moves and self.defect and moves != ["land"]:
            raise RefusalError(self.defect)
        if moves and self.is_paused:
            raise RefusalError(Problem("clock_paused"))
        lands_blind = moves == ["land"] and self.craft.reports_landed is not None
        if moves and not lands_blind and (fault := self.craft.tracker.fault(now)):
            raise RefusalError(Problem(fault))
        if append and (ahead := self.legs_ahead()):
            if (excess := len(ahead) + len(plan) - MAX_STEPS) > 0:
                raise RefusalError(Problem("too_many_steps", excess, MAX_STEPS))
            return replace(
                ahead[-1].end, atlas=replace(ahead[-1].end.atlas, boxes=self.craft.atlas.boxes)
            )
        if moves and self.is_touchdown_in_doubt and moves[0] != "land":
            if moves[0] != "takeoff":  # On the ground, a move to the side would tip it over.
                raise RefusalError(Problem("touchdown_in_doubt"))
            return replace(self.craft.situation(interrupted=True), airborne=False)
        start = self.craft.situation(interrupted=self._is_travelling() or bool(self.landing))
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
            draft = self.course.draft(plan, start)
        if draft.refusal:
            raise draft.refusal
        return draft.legs

    def legs_ahead(self) -> list[Leg]:
        """The step under way and those after it, as they were last planned."""
        return [leg for job in self._queue for leg in job.legs[job.index :]]

    def fly(self, id: str, legs: list[Leg], now: float, append: bool = False) -> None:
        """Fly what `check` has just given. It starts at the next `tick`."""
        job = Job(id, legs, self.course, self.craft, self._events)
        if append and self._queue:
            self._queue.append(job)
        elif job.plan[0].action == "stop":
            self.stop(now)
            self._queue.append(job)
        elif any(step.takes_over for step in job.plan):
            self.halt(now, Problem("replaced"))
            self._call_off_the_landing(now)
            if self.craft.airborne and not legs[0].start.airborne:
                self.craft.touch_down(now)
            self._queue.append(job)
        else:
            self._beside.append(job)

    def halt(self, now: float, why: Problem, failed: bool = False) -> None:
        """Drop every plan that needs the drone, and brake if it was under way."""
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
        craft = self.craft
        is_holding = self.engaged and craft.airborne and not self.job and craft.helm.target
        sinks = craft.tracker.velocity[2] < -_SINKING_MPS - 3 * craft.tracker.noise_m
        if is_holding and sinks and not self.landing:
            craft.services.call("hold")
            craft.helm.reset(now)
        self.halt(now, Problem("stop"))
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
        self.craft.helm.reset(now)
        self.engaged = False

    def abandon(self, now: float, why: str = "shutdown") -> None:
        """Let go with no call to `hold`, which would take the vehicle from whoever has it."""
        for job in self._queue:
            job.primitive = None
        self._lasting = None
        self.release(now, why)

    def engage(self, now: float) -> None:
        """Raises RefusalError while someone with more authority is flying."""
        if self.control != "commander":
            raise RefusalError(Problem(self.control))
        if not self.engaged:
            self.engaged = True
            self.craft.helm.reset(now)

    def observe_vehicle(self, landed: bool, control: Control, now: float) -> None:
        craft = self.craft
        craft.reports_landed, self.control = landed, control
        if landed and not craft.tracker.fault(now):
            self._on_the_ground = craft.tracker.resting_pose()
        if control != "commander" and self.engaged:
            self.abandon(now, control)
        is_taking_off = self.job and isinstance(self.job.primitive, Takeoff)
        if is_taking_off or self.landing or landed != craft.airborne:
            return
        if not landed:
            # Someone else took off, or we were restarted with no record of home.
            craft.airborne, craft.home = True, craft.home or self._guess_home()
            craft.ground_z = self._on_the_ground.z if self._on_the_ground else None
            craft.helm.reset(now)
        elif not self._is_climbing_away():
            if self.is_moving:
                self.halt(now, Problem("touched_down"), failed=True)
            craft.touch_down(now)

    def observe_objects(self, boxes: Mapping[str, Box], now: float) -> None:
        """A route that an object now blocks is planned again, and a plain move is given up."""
        self.craft.atlas = replace(self.craft.atlas, boxes=boxes)
        job = self.job
        if not (job and isinstance(travel := job.primitive, Travel)):
            return
        step, before = travel.leg.step, travel.leg.start.atlas
        # Only what has changed, since the drone is never exactly on the line that was checked.
        changed = {id: box for id, box in boxes.items() if before.boxes.get(id) != box}
        here = replace(self.craft.situation(interrupted=True), atlas=Atlas(changed))
        box = self.course.navigation(here).in_the_way(travel.ahead)
        if (step.place and _has_moved(step.place, before, self.craft.atlas)) or (
            box and (step.place or step.action == "return_home")
        ):
            job.restart_step(now)
        elif box:
            self.halt(now, Problem("obstacle", detail=box.name), failed=True)

    def object_below(self, leg: Leg) -> Box | None:
        """What a landing would come down on, or beside."""
        is_a_landing = leg.step.action == "land" and leg.start.airborne
        return (
            self.course.navigation(leg.start).in_the_way([leg.end.pose]) if is_a_landing else None
        )

    def tick(self, now: float) -> Velocity | None:
        """None when no velocity should be published."""
        self._heed_jumps(now)
        for side_job in self._beside:
            side_job.tick(now, self._speed_under_way())
        self._beside = [job for job in self._beside if not job.is_over]
        self._watch_the_lasting_landing(now)
        while job := self.job:
            primitive = job.primitive
            if not (outcome := job.tick(now)):
                break
            if isinstance(primitive, Land) and primitive.has_given_up:
                self._lasting = primitive.landing
            self._queue.pop(0)
            if outcome != "done" and job.index < len(job.plan):
                self.halt(now, Problem("earlier_failure"))
        if not self.engaged:
            self.craft.helm.aim(self.craft.tracker.pose, now)  # There is nothing to brake for.
            return None
        if not self.craft.airborne:
            # An autopilot may want a stream before it agrees to take off.
            return Velocity() if self.job and isinstance(self.job.primitive, Takeoff) else None
        if self.craft.tracker.fault(now):
            self.craft.helm.brake(now)
        return self.craft.helm.steer(now)

    def take_events(self) -> list[Event]:
        events = self._events[:]
        self._events.clear()
        return events

    def _watch_the_lasting_landing(self, now: float) -> None:
        if self._lasting and self._lasting.is_down(now):
            self._lasting = None
            self.craft.touch_down(now)
        elif self._lasting and not self.craft.tracker.fault(now) and not self.craft.helm.target:
            self._lasting.descend(self.craft.tracker.pose, now)  # The odometry is back.

    def _call_off_the_landing(self, now: float) -> None:
        if self._lasting:
            self._lasting.call_off(now)
        self._lasting = None

    def _heed_jumps(self, now: float) -> None:
        """A plan that is only waiting ends too, since it was checked in the frame before."""
        tracker = self.craft.tracker
        if self.craft.home is None:
            tracker.trust()  # Nothing is fixed in the frame yet.
        if self.job and tracker.fault(now) == "odometry_jump" and self.is_moving:
            step = self.job.plan[self.job.index]
            if step.action == "wait":
                self.halt(now, Problem("odometry_jump"), failed=True)

    def _is_travelling(self) -> bool:
        return bool(self.job and self.job.primitive and self.job.primitive.moves)

    def _is_climbing_away(self) -> bool:
        """After an interrupted take-off, the vehicle may not yet have noticed that it flies."""
        return self._is_travelling() and self.craft.helm.anchor.z > self.craft.tracker.pose.z + 0.1

    def _speed_under_way(self) -> float | None:
        return self.craft.helm.speed_mps if self._is_travelling() else None

    def _guess_home(self) -> Pose:
        if self._on_the_ground:
            return self._on_the_ground
        pose = self.craft.tracker.pose
        has_just_left = self.craft.tracker.has_pose and abs(pose.z) < 0.5
        self.has_guessed_home = not has_just_left
        return replace(pose, z=0.0) if has_just_left else Pose()


def _has_moved(name: str, before: Atlas, after: Atlas) -> bool:
    """By more than perception's jitter. An object that is gone has moved."""
    return any(
        all(math.dist(old.centre, new.centre) > _MOVED_M for new in after.boxes_named(name))
        for old in before.boxes_named(name)
    )
