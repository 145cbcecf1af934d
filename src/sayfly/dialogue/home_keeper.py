"""Keeps home, and so the fence, across a restart of the commander in flight."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import astuple

from sayfly.dialogue.conversation import Conversation
from sayfly.world.home_record import Flight, HomeRecord

_RENEW_S = 30.0
_IN_THE_AIR_M = 0.15


class HomeKeeper:
    """Call it with the conversation's lock held. The disk is written on a thread of its own."""

    def __init__(self, conversation: Conversation, record: HomeRecord, vehicle: str) -> None:
        self._conversation, self._record, self._vehicle = conversation, record, vehicle
        self._pilot = conversation.pilot
        self._kept = record.read()
        self._is_settled = False
        self._kept_at = -math.inf
        self._writer = ThreadPoolExecutor(1, "home")
        self._writing: Future[None] | None = None

    def settle(self, frame: str | None, landed: bool | None, now: float) -> None:
        """At the first news of the vehicle: its odometry's frame, or its landed state."""
        if self._is_settled:
            return
        self._is_settled, drone, flight = True, self._pilot.drone, self._kept
        if not flight or flight.vehicle != self._vehicle or frame not in (None, flight.frame):
            return
        if landed is None:
            landed = drone.odometry.pose.z - flight.home_pose.z < _IN_THE_AIR_M
        if landed:
            return
        drone.airborne, drone.home = True, flight.home_pose
        drone.controller.reset(now)
        if flight.frame_in_doubt:
            drone.odometry.doubt()
        if not flight.engaged:
            self._pilot.release(now)
        holder = "Hovering." if flight.engaged else "You still have control."
        self._conversation.say(f"I was restarted in flight, and have kept home. {holder}")
        self._conversation.alerts.flash("restarted", now)

    def keep(self, frame: str, wall_time: float) -> None:
        if not self._is_settled or (self._writing and not self._writing.done()):
            return
        if self._writing:
            error, self._writing = self._writing.exception(), None
            self._conversation.alerts.hold("home_not_kept", bool(error), str(error))
        drone, flight = self._pilot.drone, None
        if drone.airborne and drone.home:
            flight = Flight(
                vehicle=self._vehicle,
                frame=frame,
                home=astuple(drone.home),
                engaged=self._pilot.engaged,
                frame_in_doubt=drone.odometry.has_shifted,
            )
        if flight != self._kept or (flight and wall_time - self._kept_at > _RENEW_S):
            self._kept, self._kept_at = flight, wall_time
            self._writing = self._writer.submit(self._record.write, flight)

    def close(self) -> None:
        self._writer.shutdown()
