"""The real dialogue and flight code on the embedded drone, ticked as fast as it will go."""

from dataclasses import replace

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.order import Finished, Order, Reply, Understood
from sayfly.dialogue.understanding import Understanding
from sayfly.errors import SayflyError, excerpt
from sayfly.flight.drone_state import Call
from sayfly.flight.job import Outcome
from sayfly.flight.shot import Photo, Shot
from sayfly.geometry import Pose
from sayfly.preview.result import Preview
from sayfly.preview.trace import Trace
from sayfly.registry.endpoint import Values
from sayfly.settings import Settings
from sayfly.vehicles.sim import SimVehicle
from sayfly.vehicles.sim_receiver import simulated_earth
from sayfly.world.atlas import Atlas, Box

MAX_SECONDS = 1800.0
"""Of simulated time, for one order."""
SHOWN_ROUNDS = 2


class Rehearsal:
    """One simulated flight in still air, whose orders follow one another. It stores nothing."""

    def __init__(
        self, settings: Settings, atlas: Atlas, start: Pose, understanding: Understanding
    ) -> None:
        if box := next((box for box in atlas.boxes.values() if _is_within(start, box)), None):
            raise SayflyError(f"The start is inside {excerpt(box.name)}.")
        still_air = settings.sim.model_copy(update={"wind_mps": 0.0})
        self._vehicle = SimVehicle(still_air, atlas.boxes.values(), start)
        self._understanding = understanding
        self._conversation = Conversation(settings, self)
        self._pilot = self._conversation.pilot
        self._ticks, self._orders, self._pose = 0, 0, start
        self._photos: list[tuple[float, Photo]] = []
        self._has_moved = False
        self.drone = self._pilot.drone
        self.drone.atlas = replace(atlas, earth=simulated_earth(settings))
        self.drone.shown_rounds = SHOWN_ROUNDS
        if start.z > 0:
            self.drone.airborne, self.drone.home = True, replace(start, z=0.0)
            self.drone.controller.aim(start, self._now)
        self._sense()

    def fly(self, order: Order, seconds: float | None = None) -> Preview:
        """Fly text or steps to their end, or for so many seconds."""
        self._orders += 1
        order, began = replace(order, id=f"preview-{self._orders}"), self._now
        memory = self._conversation.memory_for(order.sender, began)
        result = self._understanding.of(order, memory, began, self.drone.atlas)
        self._photos, self._has_moved, trace = [], False, Trace(self._pose)
        self._conversation.act(order, result, began)
        finished = (
            self._run(order, trace) if seconds is None else self._run_for(order, trace, seconds)
        )
        is_flown = self._has_moved or any(step.flies for step in finished.result.plan)
        return Preview(
            finished,
            trace.poses() if is_flown else [],
            [(at - began, photo) for at, photo in self._photos],
            trace.length_m if is_flown else 0.0,
            self._now - began if is_flown else 0.0,
        )

    def call(self, name: str) -> Call:
        """An installed action's service is taken to succeed."""
        refusal = self._vehicle.request(name) if name in ("takeoff", "land", "hold") else ""
        return Call(not refusal, refusal)

    def send(self, name: str, values: Values) -> Call:
        return Call(True)

    def take_photo(self, shot: Shot) -> Call:
        self._photos.append((self._now, shot.taken()))
        return Call(True)

    @property
    def _now(self) -> float:
        return self._ticks * self._vehicle.period_s

    def _run(self, order: Order, trace: Trace) -> Finished:
        """Past the order's end if a failsafe or a condition takes over, to show where that goes."""
        began, said, is_cut_short, looks_again = self._now, [], False, True
        finished: Finished | None = None
        while True:
            if velocity := self._conversation.tick(self._now):
                self._vehicle.command(velocity)
            for message in self._conversation.take_messages():
                if isinstance(message, Reply):
                    said.append(message.text)
                elif isinstance(message, Finished) and message.order.id == order.id:
                    finished = message
            if finished and (is_cut_short or not self._pilot.is_moving):
                if is_cut_short or not looks_again:
                    break
                looks_again = False
                continue  # A condition that the order has set may hold already.
            if self._now - began >= MAX_SECONDS and not is_cut_short:
                is_cut_short = True
                self._conversation.brake(self._now, pauses=True)
                continue
            self._advance(trace, began)
        if is_cut_short:
            said.append(f"The preview ends here, at its limit of {MAX_SECONDS / 60:g} minutes.")
            finished = replace(finished, outcome="stopped", reason="preview_limit")
        return replace(finished, reply=" ".join(said), pose=self._pose)

    def _run_for(self, order: Order, trace: Trace, seconds: float) -> Finished:
        """An order that has not ended by then is reported as done so far."""
        began, messages = self._now, []
        while True:
            if velocity := self._conversation.tick(self._now):
                self._vehicle.command(velocity)
            messages += self._conversation.take_messages()
            if self._now - began >= seconds:
                break
            self._advance(trace, began)
        result = next(m.result for m in messages if isinstance(m, Understood))
        said = " ".join(m.text for m in messages if isinstance(m, Reply))
        outcome: Outcome = "done" if result.status == "accepted" else "refused"
        return Finished(order, result, outcome, result.reason, said, self._pose)

    def _advance(self, trace: Trace, began: float) -> None:
        self._has_moved = self._has_moved or self._pilot.is_moving
        self._ticks += 1
        self._sense()
        trace.add(self._now - began, self._pose)

    @property
    def plan_under_way(self) -> str:
        """The id of its order. Empty if the drone is at rest."""
        return self._pilot.job.id if self._pilot.job and self._pilot.is_moving else ""

    def _sense(self) -> None:
        telemetry = self._vehicle.update(self._now)
        assert telemetry.motion
        self._pose = telemetry.motion.pose
        self.drone.odometry.observe(self._pose, self._now)
        self._pilot.observe_vehicle(telemetry.landed, "commander", self._now)
        self._conversation.failsafes.observe_battery(telemetry.battery)


def _is_within(pose: Pose, box: Box) -> bool:
    """A drone on the ground is a little above it."""
    return box.holds(replace(pose, z=max(pose.z, 0.01)))
