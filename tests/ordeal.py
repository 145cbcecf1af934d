"""Orders, faults and wind in any sequence, with the invariants checked at every tick."""

import math
from collections import Counter
from dataclasses import replace

import numpy as np

from sayfly.geometry import Pose, Velocity, length, wrap
from sayfly.plan import Step
from tests.rig import TICK, Rig

RADIUS_M, CEILING_M, LIMIT_MPS = 8, 5, 3
MAX_WIND_MPS = 0.6
"""Of drift: what the autopilot fails to cancel."""
FENCE_MARGIN_M = 1.5
STOP_MARGIN_M = 2.5
"""From where the stop was given: the coast from full speed, and the drift until it holds."""
HOLD_MARGIN_M = 1.25
ARRIVAL_M, ARRIVAL_DEG = 0.1, 2
ZERO_WITHIN_S = 0.6

FAULTS = ("stale", "nan", "stray", "jump", "deaf", "pilot", "link", "clock")
_BEARINGS = {"forward": 0, "left": 1, "backward": 2, "right": 3}
_SETTLED_S = 4


def random_plan(chance):
    def step():
        way, distance = chance.choice(list(_BEARINGS)), round(chance.uniform(0.2, 9), 1)
        return chance.choice(
            [
                Step(way, distance_m=distance),
                Step(way, distance_m=distance, speed_mps=chance.choice([2, 3, 3, 4])),
                Step(way, extent="open"),
                Step(chance.choice(["up", "down"]), distance_m=distance / 3),
                Step("altitude", altitude_m=distance / 1.5),
                Step(chance.choice(["turn_left", "turn_right"]), angle_deg=distance * 30),
                Step("set_speed", speed_mps=chance.choice([1, 2, 3])),
                Step("wait", duration_s=1),
                Step("return_home"),
                Step("land" if chance.random() < 0.3 else "takeoff"),
            ]
        )

    return tuple(step() for _ in range(chance.choice([1, 1, 2, 3])))


def end_of(plan, pose, home):
    """Worked out apart from the code under test. None where the plan does not fix it."""
    for step in plan:
        if step.extent or step.action in ("takeoff", "land"):
            return None
        if step.action in _BEARINGS:
            angle = pose.yaw + _BEARINGS[step.action] * math.pi / 2
            pose = pose.shifted(step.distance_m * np.array([math.cos(angle), math.sin(angle), 0]))
        elif step.action in ("up", "down"):
            pose = replace(pose, z=pose.z + step.distance_m * (1 if step.action == "up" else -1))
        elif step.action == "altitude":
            pose = replace(pose, z=home.z + step.altitude_m)
        elif step.action == "return_home":
            pose = replace(pose, x=home.x, y=home.y)
        elif step.angle_deg:
            sign = 1 if step.action == "turn_left" else -1
            pose = replace(pose, yaw=pose.yaw + sign * math.radians(step.angle_deg))
    return pose if any(step.flies and step.action != "wait" for step in plan) else None


class Ordeal:
    def __init__(self, lag_s=0.25):
        self.rig = rig = Rig(
            fence__radius_m=RADIUS_M,
            fence__ceiling_m=CEILING_M,
            sim__wind_mps=0,
            sim__lag_s=lag_s,
            sim__battery_minutes=10_000,
        )
        self.counts, self.worst = Counter(), Counter()
        self._until = dict.fromkeys(FAULTS, 0)
        self._offset, self._ends, self._seen = np.zeros(3), {}, Pose()
        self._excused_m, self._blind_s = 0.0, 0.0
        self._stopped = self._held = None
        rig.odometry = self._odometry
        rig.airborne()

    def order(self, plan):
        rig, craft = self.rig, self.rig.pilot.craft
        if not craft.airborne:
            plan = (Step("takeoff"), *plan)
        is_under_way = rig.pilot.job and rig.pilot.job.primitive and rig.pilot.job.primitive.moves
        start = craft.tracker.pose if is_under_way else craft.helm.anchor
        is_braking = not is_under_way and craft.helm.target is None
        id = rig.start(*plan, confirm=True)
        # After a wait that began while braking, the start is wherever the drone came to rest.
        waits = (is_braking or is_under_way) and any(step.action == "wait" for step in plan)
        self._ends[id] = plan, None if waits else end_of(plan, start, craft.home)
        if rig.pilot.is_moving:
            self._stopped = None

    def stop(self):
        rig = self.rig
        could_stop, job = rig.conversation.failsafes.can_be_stopped, rig.pilot.job
        was_moving = job and job.primitive and job.primitive.moves
        rig.conversation.brake(rig.now)
        rig.start("stop")
        self.counts["stops"] += 1
        if could_stop and not rig.conversation.failsafes.active:
            assert not was_moving or rig.velocities[-1] in (None, Velocity())
            self._stopped, self._held = (self._seen, self.counts["ticks"]), None

    def blow(self, x, y, z):
        wind = np.array([x, y, z / 3])
        self.rig.gust = wind * MAX_WIND_MPS / max(1, length(wind))

    def drain(self, charge):
        self.rig.battery = charge

    def fault(self, kind, seconds):
        self.counts["faults"] += 1
        self._until[kind] = self.counts["ticks"] + (1 if kind == "stray" else seconds / TICK)
        if kind == "jump":
            self._offset = self._offset + np.array([math.cos(seconds), math.sin(seconds), 0]) * 3
        if kind == "clock":
            self.rig.now = max(1.0, self.rig.now - 10 * seconds)

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self._tick()

    def _is_on(self, kind):
        return self.counts["ticks"] < self._until[kind]

    def _odometry(self, pose):
        if self._is_on("stale"):
            return None
        if self._is_on("nan"):
            return replace(pose, x=math.nan)
        return pose.shifted(self._offset + 20 * self._is_on("stray"))

    def _tick(self):
        rig, before = self.rig, self._seen
        rig.obeys = not self._is_on("deaf")
        rig.control = "pilot" if self._is_on("pilot") else "commander"
        if not self._is_on("link"):
            rig.conversation.failsafes.observe_heartbeat(rig.now)
        if not rig.pilot.engaged and rig.pilot.control == "commander":
            rig.conversation.set_engaged(True, rig.now)
        rig.run(TICK)
        self._seen = rig.pose.shifted(self._offset)
        is_blind = self._is_on("stale") or self._is_on("nan")
        self._blind_s = self._blind_s + TICK if is_blind else 0.0
        # Nothing can be asked of a commander that cannot see the drone or is not obeyed.
        is_helpless = is_blind or not (rig.obeys and rig.pilot.engaged)
        is_helpless = is_helpless or bool(rig.pilot.craft.tracker.fault(rig.now))
        self._check_velocity(rig.velocities[-1])
        self._check_fence(before.distance_to(self._seen) * is_helpless)
        self._check_stop(is_helpless)
        self._check_arrivals(is_helpless)
        self.counts["ticks"] += 1
        self.counts["airborne ticks"] += rig.pilot.craft.airborne
        for record in (rig.velocities, rig.track, rig.replies, rig.calls):
            record.clear()

    def _within(self, name, figure, limit):
        self.worst[name] = max(self.worst[name], figure)
        assert figure <= limit, f"{name} is {figure:.2f}, over {limit}"

    def _check_velocity(self, velocity):
        assert self.rig.control == "commander" or velocity is None
        if velocity and velocity != Velocity():
            self._within("commanded speed (m/s)", length(velocity.linear), LIMIT_MPS + 1e-6)
            self._within("moving with no odometry (s)", self._blind_s, ZERO_WITHIN_S)

    def _check_fence(self, moved_helplessly_m):
        home, pose = self.rig.pilot.craft.home, self._seen
        from_home = math.hypot(pose.x - home.x, pose.y - home.y)
        outside = max(from_home - RADIUS_M, pose.z - home.z - CEILING_M)
        self._excused_m = min(self._excused_m + moved_helplessly_m, max(outside, 0))
        self._within("outside the fence (m)", outside - self._excused_m, FENCE_MARGIN_M)

    def _check_stop(self, is_helpless):
        rig = self.rig
        if self._stopped is None:
            return
        if rig.conversation.failsafes.active or "fence_breach" in rig.troubles():
            self._stopped = None
            return
        assert not rig.pilot.is_moving
        if is_helpless:
            self._stopped, self._held = (self._seen, self.counts["ticks"]), None
        where, when = self._stopped
        self._within("from where it was stopped (m)", where.distance_to(self._seen), STOP_MARGIN_M)
        if (self.counts["ticks"] - when) * TICK > _SETTLED_S:
            self._held = self._held or rig.pilot.craft.helm.anchor
            self._within(
                "from where it holds (m)", self._held.distance_to(self._seen), HOLD_MARGIN_M
            )

    def _check_arrivals(self, is_helpless):
        # A wait outlasts a fault, and the next step starts from wherever the drone has drifted.
        for id, (plan, _) in self._ends.items() if is_helpless else ():
            if any(step.action == "wait" for step in plan):
                self._ends[id] = plan, None
        for id in list(self.rig.finished):
            finished, (plan, end) = self.rig.finished.pop(id), self._ends.pop(id, ((), None))
            self.counts[f"orders {finished.outcome}"] += bool(plan)
            if finished.outcome != "done" or not plan:
                continue
            if plan[-1].action == "land":
                assert self.rig.pose.z < 0.05, finished
            if plan[-1].action == "takeoff":
                assert self.rig.pose.z > 0.2, finished
            if end and plan[-1].action != "wait":
                self.counts["arrivals checked"] += 1
                self._within("short of arrival (m)", end.distance_to(self._seen), ARRIVAL_M)
                angle = math.degrees(abs(wrap(end.yaw - self._seen.yaw)))
                self._within("short of the heading (deg)", angle, ARRIVAL_DEG)
