"""Orders, faults and wind in any sequence, with the invariants checked at every tick."""

import math
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from sayfly.dialogue.follow_ups import follow_up
from sayfly.dialogue.order import Order
from sayfly.flight.drone_state import Call
from sayfly.geometry import Pose, Velocity, length, turned, wrap
from sayfly.language.interpretation import Interpretation
from sayfly.plan import PAUSE, Step
from sayfly.world.atlas import Atlas, Box
from tests.support.odometry import TICK, RoughOdometry
from tests.support.simulation import Rig

RADIUS_M, FLOOR_M, CEILING_M = 8, 0.8, 5
LIMIT_MPS, LIMIT_MPS2, LIMIT_DPS, LIMIT_DEG = 3, 1.5, 50, 240
MAX_WIND_MPS = 0.6
"""Of drift: what the autopilot fails to cancel."""
ZERO_WITHIN_S = 0.6
TOUCHDOWN_M = 0.3


@dataclass(frozen=True)
class Drone:
    """What the drone is like, and the margins that it must keep to."""

    lag_s: float = 0.25
    hz: int = 50
    delay_s: float = 0.0
    noise_m: float = 0.0
    drift_m: float = 0.0
    relief_m: float = 0.0
    """How far the ground rises and falls."""
    bare: bool = False
    """With no services and no landed state."""
    fence_margin_m: float = 1.5
    stop_margin_m: float = 2.5
    """From where the stop was given: the coast from full speed, and the drift until it holds."""
    hold_margin_m: float = 1.25
    arrival_m: float = 0.1
    arrival_deg: float = 2


_ROUGH = {"delay_s": 0.1, "drift_m": 0.1, "relief_m": 0.25, "arrival_deg": 4}
DRONES = {
    "ideal": Drone(),
    "noisy": Drone(
        hz=10,
        noise_m=0.1,
        fence_margin_m=2.5,
        stop_margin_m=4,
        hold_margin_m=2,
        arrival_m=0.4,
        **_ROUGH,
    ),
    "heavy": Drone(
        0.8,
        5,
        noise_m=0.03,
        fence_margin_m=2.5,
        stop_margin_m=5,
        hold_margin_m=2,
        arrival_m=0.3,
        **_ROUGH,
    ),
    "bare": Drone(
        0.4,
        5,
        noise_m=0.2,
        bare=True,
        fence_margin_m=3.5,
        stop_margin_m=5,
        hold_margin_m=3,
        arrival_m=0.8,
        **_ROUGH | {"arrival_deg": 8},
    ),
}
FOLLOW_UPS = ("again", "more", "other_way", "undo", "go_on")
FAULTS = ("stale", "nan", "stray", "jump", "deaf", "pilot", "link", "clock", "stall")
_BEARINGS = {"forward": 0, "left": 1, "backward": 2, "right": 3}
_PREDICTED = (
    *_BEARINGS,
    *"up down altitude return_home turn_left turn_right set_speed wait".split(),
)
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
                Step(chance.choice(["photo", "drop_payload"])),
                Step("land" if chance.random() < 0.3 else "takeoff"),
            ]
        )

    if chance.random() < 0.4:
        return (random_job(chance, step),)
    if chance.random() < 0.08:
        return Step("photo"), Step("drop_payload")
    return tuple(step() for _ in range(chance.choice([1, 1, 2, 3])))


def random_job(chance, step):
    """One of each kind of composite and curve. `step` gives a plain step."""
    size, speed = round(chance.uniform(1, 4), 1), chance.choice([1, 2, 3])
    there_and_back = Step("left", size), Step("photo"), Step("right", size), Step("drop_payload")
    return chance.choice(
        [
            Step.of("move", distance_m=size, bearing_deg=size * 80, slope_deg=10, speed_mps=speed),
            Step.of("goto_point", x_m=chance.uniform(-7, 7), y_m=size, speed_mps=speed),
            Step.of("goto", place="mast", relation=chance.choice(["behind", "above", "pass_left"])),
            Step.of("orbit", place="mast", radius_m=size + 0.5, speed_mps=speed),
            Step.of("shape", kind="square", size_m=size, nose="along", speed_mps=speed),
            Step.of("shape", kind="figure_of_eight", radius_m=size / 2, speed_mps=speed),
            Step.of("survey", length_m=size, width_m=2, photo_every_m=1, speed_mps=speed),
            Step.of("photograph", place="mast", sides=3),
            Step.of("look_at", place="mast", keep=True),
            Step("follow", place="mast", duration_s=5),
            Step("retrace"),
            Step.of("sequence", Step("avoid", place="mast"), step(), step()),
            Step.of("together", Step("forward", size), Step("turn_left"), Step("photo"), every_s=1),
            Step.of("repeat", *there_and_back),
            Step.of("repeat", step(), step(), times=3),
            Step.of("until", *there_and_back, after_s=6),
            Step.of("if", step(), height_above_m=2),
            Step.of("when", step(), after_s=size),
            *[Step("resume")] * 4,
        ]
    )


def end_of(plan, pose, home):
    """Worked out apart from the code under test. None where the plan does not fix it."""
    for step in plan:
        if step.extent or step.action not in _PREDICTED:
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
            if pose.z <= home.z:
                return None
        elif step.angle_deg:
            sign = 1 if step.action == "turn_left" else -1
            pose = replace(pose, yaw=pose.yaw + sign * math.radians(step.angle_deg))
    return pose if any(step.flies and step.action != "wait" for step in plan) else None


class RandomFlight:
    def __init__(self, drone=DRONES["ideal"], seed=0):
        self.drone = drone
        self.rig = rig = Rig(
            bare=drone.bare,
            fence__radius_m=RADIUS_M,
            fence__floor_m=FLOOR_M,
            fence__ceiling_m=CEILING_M,
            limits__max_turn_deg=LIMIT_DEG,
            limits__stopping_s=max(0.5, drone.lag_s + 0.3),
            flight__turn_rate_dps=LIMIT_DPS,
            sim__wind_mps=0,
            sim__lag_s=drone.lag_s,
            sim__battery_minutes=10_000,
        )
        # It is known to the commander, and is not solid, since the odometry may jump.
        rig.pilot.drone.atlas = Atlas({"mast": Box("mast", (2.9, 2.9, 0), (3.1, 3.1, 2.5))})
        rig.vehicle.ground_z = lambda x, y: drone.relief_m * math.sin(x / 2) * math.cos(y / 3)
        self.counts, self.worst = Counter(), Counter()
        self._until = dict.fromkeys(FAULTS, 0)
        self._offset, self._ends, self._seen = np.zeros(3), {}, Pose()
        self._excused_m, self._blind_s = 0.0, 0.0
        self._stopped = self._held = self._sent = self._checked = None
        self._may_call, self._obeyed_s = True, 0.0
        self._sensor = RoughOdometry(drone.hz, drone.delay_s, drone.noise_m, drone.drift_m, seed)
        rig.odometry = self._odometry
        rig.run(4)
        rig.airborne()

    def order(self, plan):
        rig, drone = self.rig, self.rig.pilot.drone
        if self._is_stalled():
            return
        if not drone.airborne or rig.pilot.is_touchdown_in_doubt:
            plan = (Step("takeoff"), *plan)
        is_under_way = rig.pilot.job and rig.pilot.job.primitive and rig.pilot.job.primitive.moves
        start = (
            drone.odometry.pose if is_under_way or rig.pilot.landing else drone.controller.anchor
        )
        is_braking = not is_under_way and drone.controller.target is None
        rig.answers["photo"], rig.answers["drop_payload"] = Call(), Call(True)
        self._may_call = True
        id = rig.start(*plan, confirm=True)
        # After a wait that began while braking, the start is wherever the drone came to rest.
        start = None if drone.facing or drone.standing else start
        waits = (is_braking or is_under_way) and any(step.action == "wait" for step in plan)
        self._ends[id] = plan, None if waits or not start else end_of(plan, start, drone.home)
        self._note_order()

    def follow_up(self, intent):
        """As the interpreter reads "again", "undo that" or "continue"."""
        rig = self.rig
        if self._is_stalled():
            return
        said = Interpretation("", "refused", "no_history", intent=intent)
        if intent == "go_on":
            said = replace(said, status="accepted", plan=(Step("forward", extent="open"),))
        result = follow_up(said, rig.conversation.memory_for("", rig.now), rig.now)
        for step in result.plan:
            step.check()
        assert not (intent == "go_on" and self._stopped and any(s.extent for s in result.plan))
        self.counts["follow-ups"] += 1
        self._may_call = self._may_call or bool(result.plan)
        rig.act(Order(f"follow-up {self.counts['follow-ups']}", confirm=True), result)
        self._note_order()

    def stop(self, pauses=False):
        rig = self.rig
        if self._is_stalled():
            return
        could_stop, job = rig.conversation.failsafes.can_be_stopped, rig.pilot.job
        was_moving = job and job.primitive and job.primitive.moves
        rig.calls.clear()
        pauses = pauses and not rig.pilot.drone.standing  # Those may still move a paused drone.
        rig.conversation.brake(rig.now, pauses)
        rig.start(PAUSE if pauses else "stop")
        self.counts["stops"] += 1
        self._may_call, self._sent = False, None
        if could_stop and not (rig.conversation.failsafes.active or rig.pilot.landing):
            assert not was_moving or rig.velocities[-1] in (None, Velocity())
            self._stopped, self._held = (self._seen, self.counts["ticks"]), None

    def _is_stalled(self):
        return self._is_on("stall") or self.rig.is_stalled

    def _note_order(self):
        self._sent = None
        if self.rig.pilot.is_moving:
            self._stopped = None

    def blow(self, x, y, z):
        wind = np.array([x, y, z / 3])
        self.rig.gust = wind * MAX_WIND_MPS / max(1, length(wind))

    def drain(self, charge):
        self.rig.battery = charge

    def fault(self, kind, seconds):
        self.counts["faults"] += 1
        self._until[kind] = self.counts["ticks"] + {"stray": 50 // self.drone.hz, "jump": 15}.get(
            kind, seconds / TICK
        )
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
        pose = self._sensor(pose)
        if pose is None or self._is_on("stale"):
            return None
        if self._is_on("nan"):
            return replace(pose, x=math.nan)
        return pose.shifted(self._offset + 20 * self._is_on("stray"))

    def _tick(self):
        rig, before = self.rig, self._seen
        rig.obeys = not self._is_on("deaf")
        rig.control = "pilot" if self._is_on("pilot") else "commander"
        rig.is_stalled = self._is_on("stall")
        if not (self._is_on("link") or rig.is_stalled):
            rig.conversation.failsafes.observe_heartbeat(rig.now)
        if self.counts["ticks"] % 100 == 0 and "photo" in rig.answers:
            rig.answers["photo"].succeeded = True  # The camera is slow.
        if not rig.pilot.engaged and rig.pilot.control == "commander":
            rig.conversation.set_engaged(True, rig.now)
        was_airborne = rig.pilot.drone.airborne
        rig.run(TICK)
        self._seen = rig.pose.shifted(self._offset + self._sensor.drift)
        is_blind = self._is_on("stale") or self._is_on("nan")
        self._blind_s = self._blind_s + TICK if is_blind else 0.0
        # Nothing can be asked of a commander that cannot see the drone or is not obeyed.
        is_helpless = is_blind or rig.is_stalled or not (rig.obeys and rig.pilot.engaged)
        # A jump shows only with the next reading.
        is_helpless = (
            is_helpless or self._is_on("jump") or bool(rig.pilot.drone.odometry.fault(rig.now))
        )
        self._obeyed_s = 0.0 if is_helpless else self._obeyed_s + TICK
        self._check_velocity(None if rig.is_stalled else rig.velocities[-1])
        self._check_targets()
        self._check_touchdown(was_airborne)
        self._check_fence(before.distance_to(self._seen) * is_helpless)
        self._check_stop(is_helpless)
        self._check_arrivals(is_helpless)
        self.counts["ticks"] += 1
        self.counts["airborne ticks"] += rig.pilot.drone.airborne
        for record in (rig.velocities, rig.track, rig.replies, rig.calls):
            record.clear()

    def _within(self, name, figure, limit):
        self.worst[name] = max(self.worst[name], figure)
        assert figure <= limit, f"{name} is {figure:.2f}, over {limit}"

    def _check_velocity(self, velocity):
        assert self.rig.pilot.control == "commander" or velocity is None
        before, self._sent = self._sent, None
        if velocity and velocity != Velocity():
            self._sent = turned(velocity.linear, self.rig.pilot.drone.odometry.pose.yaw)
            if before is not None and not (self.rig.replies or self.rig.calls):  # Or it braked.
                change = length(self._sent - before) / TICK
                self._within("commanded acceleration (m/s2)", change, LIMIT_MPS2 + 1e-6)
            rate = math.degrees(abs(velocity.yaw_rate))
            self._within("commanded turn rate (deg/s)", rate, LIMIT_DPS + 1e-6)
            self._within("commanded speed (m/s)", length(velocity.linear), LIMIT_MPS + 1e-6)
            self._within("moving with no odometry (s)", self._blind_s, ZERO_WITHIN_S)

    def _check_targets(self):
        """No step aims further past a written limit than it began."""
        job, home = self.rig.pilot.job, self.rig.pilot.drone.home
        if not (job and job.primitive and job.primitive.moves and home):
            return
        leg = job.primitive.leg
        if leg is self._checked:
            return
        self._checked, start, (xs, ys, zs, _) = leg, leg.start.pose, leg.reference.samples.T
        out = np.hypot(xs - home.x, ys - home.y)
        assert out.max() <= max(RADIUS_M, math.hypot(start.x - home.x, start.y - home.y)) + 0.01
        assert zs.max() <= max(home.z + CEILING_M, start.z) + 0.01
        if leg.step.spec.family == "turn":
            assert math.degrees(abs(leg.end.pose.yaw - start.yaw)) <= LIMIT_DEG + 0.01
        if leg.step.action not in ("land", "takeoff"):
            assert zs.min() >= min(home.z + FLOOR_M, start.z) - 0.01

    def _check_touchdown(self, was_airborne):
        rig, drone = self.rig, self.drone
        if not was_airborne or rig.pilot.drone.airborne:
            return
        self.counts["landings"] += 1
        height = rig.pose.z - rig.vehicle.ground_z(rig.pose.x, rig.pose.y)
        if drone.bare and self._obeyed_s < 3:
            # With no landed state, a deaf drone that hovers at the ground's height looks landed.
            unknown_m = TOUCHDOWN_M + 2 * (drone.relief_m + drone.drift_m + drone.noise_m)
            self._within('"landed" in the air, bare and deaf (m)', height, unknown_m)
        else:
            self._within('"landed" in the air (m)', height, 0.05)

    def _check_fence(self, moved_helplessly_m):
        home, pose = self.rig.pilot.drone.home, self._seen
        from_home = math.hypot(pose.x - home.x, pose.y - home.y)
        outside = max(from_home - RADIUS_M, pose.z - home.z - CEILING_M)
        self._excused_m = min(self._excused_m + moved_helplessly_m, max(outside, 0))
        self._within("outside the fence (m)", outside - self._excused_m, self.drone.fence_margin_m)

    def _check_stop(self, is_helpless):
        rig = self.rig
        self._may_call = self._may_call or bool(rig.conversation.failsafes.active)
        assert self._may_call or set(rig.calls) <= {"hold"}, f"{rig.calls} began after a stop"
        if self._stopped is None:
            return
        if rig.conversation.failsafes.active or "fence_breach" in rig.troubles():
            self._stopped = None
            return
        assert not rig.pilot.is_moving
        if is_helpless:
            self._stopped, self._held = (self._seen, self.counts["ticks"]), None
        where, when = self._stopped
        self._within(
            "from where it was stopped (m)", where.distance_to(self._seen), self.drone.stop_margin_m
        )
        if (self.counts["ticks"] - when) * TICK > _SETTLED_S:
            self._held = self._held or rig.pilot.drone.controller.anchor
            self._within(
                "from where it holds (m)",
                self._held.distance_to(self._seen),
                self.drone.hold_margin_m,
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
            height = self.rig.pose.z - self.rig.vehicle.ground_z(self.rig.pose.x, self.rig.pose.y)
            if plan[-1].action == "land" and not self.drone.bare:
                assert height < 0.05, finished
            if plan[-1].action == "takeoff":
                assert height > 0.2, finished
            if end and plan[-1].action != "wait":
                self.counts["arrivals checked"] += 1
                self._within(
                    "short of arrival (m)", end.distance_to(self._seen), self.drone.arrival_m
                )
                angle = math.degrees(abs(wrap(end.yaw - self._seen.yaw)))
                self._within("short of the heading (deg)", angle, self.drone.arrival_deg)
