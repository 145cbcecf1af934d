"""A conversation with the embedded drone, ticked by hand."""

import math
from dataclasses import astuple, replace

import numpy as np

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.order import Finished, Order, Reply
from sayfly.dialogue.understanding import Understanding
from sayfly.flight.drone_state import Call
from sayfly.geometry import Pose, wrap
from sayfly.language.interpretation import Interpretation
from sayfly.plan import Step, with_own_actions
from sayfly.registry.action import lab_action
from sayfly.registry.endpoint import Endpoint
from sayfly.settings import load_settings
from sayfly.vehicles.sim import SimVehicle
from sayfly.world.atlas import Atlas
from tests.support.odometry import TICK

LAB_ACTIONS = {"drop_payload": lab_action("drop_payload", Endpoint("service", "gripper/open"))}


class Rig:
    """A `bare` vehicle only takes velocities and gives odometry."""

    def __init__(self, interpreter=None, bare=False, atlas=None, knowledge=None, **overrides):
        self.settings = load_settings(
            overrides={k.replace("__", "."): v for k, v in overrides.items()}
        )
        self.vehicle, self.bare = (
            SimVehicle(self.settings.sim, (atlas or Atlas()).boxes.values()),
            bare,
        )
        self.conversation = Conversation(self.settings, self)
        self.pilot = self.conversation.pilot
        self.understanding = Understanding(interpreter, self.settings.dialogue, knowledge)
        self.pilot.drone.atlas = atlas or Atlas()
        self.now, self.count = 100.0, 0
        self.obeys, self.odometry, self.control = True, lambda pose: pose, "commander"
        self.answers, self.calls = {}, []
        self.gust = np.zeros(3)
        """What the autopilot fails to cancel, in m/s, beyond the usual drift."""
        drift = self.vehicle._drift
        self.vehicle._drift = lambda height, elapsed: (
            drift(height, elapsed) + self.gust * (not self.vehicle._autopilot.is_holding)
        )
        self.velocities, self.track, self.replies, self.finished = [], [], [], {}
        self.battery, self.is_stalled, self.misses_touchdown = None, False, False
        self.run(0.1)

    def call(self, name):
        self.calls.append(name)
        if name in self.answers:
            return self.answers[name]
        if self.bare or name not in ("takeoff", "land", "hold"):
            return None
        return Call(not self.vehicle.request(name) if self.obeys else True)

    def send(self, name, values):
        return self.call(name)

    def take_photo(self, shot):
        return self.call("photo")

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.now += TICK
            telemetry = self.vehicle.update(self.now)
            self.pose = telemetry.motion.pose
            self.track.append(self.pose)
            seen = self.odometry(self.pose)
            if self.is_stalled:
                continue
            if seen:
                self.pilot.drone.odometry.observe(seen, self.now)
            if not self.bare:
                self.pilot.observe_vehicle(
                    telemetry.landed and not self.misses_touchdown, self.control, self.now
                )
                self.conversation.failsafes.observe_battery(self.battery or telemetry.battery)
            self.advance()

    def advance(self):
        velocity = self.conversation.tick(self.now)
        self.velocities.append(velocity)
        if velocity and self.obeys:
            self.vehicle.command(velocity)
        for message in self.conversation.take_messages():
            if isinstance(message, Reply):
                self.replies.append(message.text)
            elif isinstance(message, Finished):
                assert message.order.id not in self.finished
                self.finished[message.order.id] = message

    def start(self, *what, append=False, **fields):
        """Text, or else steps."""
        self.count += 1
        order = Order(str(self.count), **fields)
        if self.understanding._interpreter:
            order = replace(order, text=what[0])
            memory = self.conversation.memory_for(order.sender, self.now)
            result = self.understanding.of(order, memory, self.now, self.pilot.drone.atlas)
        else:
            plan = tuple(Step(step) if isinstance(step, str) else step for step in what)
            plan = with_own_actions(plan, LAB_ACTIONS)
            result = Interpretation("", "accepted", "ok", plan=plan, appends=append)
        return self.act(order, result)

    def act(self, order, result):
        self.conversation.act(order, result, self.now)
        self.advance()
        return order.id

    def finish(self, id):
        for _ in range(40_000):
            if id in self.finished:
                return self.finished[id]
            self.run(TICK)
        raise AssertionError("the order never ended")

    def fly(self, *what, **fields):
        return self.finish(self.start(*what, **fields))

    def airborne(self):
        assert (
            self.fly("take off" if self.understanding._interpreter else "takeoff").outcome == "done"
        )
        return self

    def restart(self):
        """A new commander, and the same vehicle."""
        atlas, self.conversation = self.pilot.drone.atlas, Conversation(self.settings, self)
        self.pilot = self.conversation.pilot
        self.pilot.drone.atlas = atlas

    def troubles(self):
        return [problem.reason for problem in self.conversation.troubles(self.now)]

    def flight_of(self, *steps):
        """The poses of a plan that is flown to its end."""
        self.track.clear()
        finished = self.fly(*steps, confirm=True)
        assert finished.outcome == "done", finished.reply
        return np.array([astuple(pose) for pose in self.track])

    def is_at(self, x, y, z, yaw_deg=0):
        is_near = self.pose.distance_to(Pose(x, y, z)) < 0.06
        return is_near and abs(wrap(self.pose.yaw - math.radians(yaw_deg))) < math.radians(1.5)
