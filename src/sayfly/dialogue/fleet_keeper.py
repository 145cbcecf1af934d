"""Keeps track of the other drones, from the beacons that a fleet exchanges."""

import math
from dataclasses import dataclass

from sayfly.dialogue.conversation import Conversation
from sayfly.flight.traffic import Sighting
from sayfly.geometry import Vector, length, turned
from sayfly.world.earth import Fix

_MAX_OTHERS = 50
_FASTEST_MPS, _FARTHEST_M, _LONGEST_STOP_S = 100.0, 1e8, 5.0
_UNSEEN_S = 5.0
"""How long another drone may lack a shared frame before that is said. A fix may be on its way."""
_FORGOTTEN_S = 60.0
"""A drone that has fallen silent most likely hovers where it was."""


@dataclass(frozen=True, eq=False)
class Beacon:
    """What a drone tells the others. The fields are those of `sayfly_msgs/Beacon`."""

    drone: str
    origin: str
    position: Vector
    velocity: Vector
    stopping_s: float
    fix: Fix | None

    @property
    def is_valid(self) -> bool:
        return (
            length(self.position) < _FARTHEST_M
            and length(self.velocity) < _FASTEST_MPS
            and 0 <= self.stopping_s <= _LONGEST_STOP_S
            and (self.fix is None or self.fix.is_valid)
        )


class FleetKeeper:
    """Brings each other drone into our own frame, or says that it cannot."""

    def __init__(self, conversation: Conversation, name: str, origin: str) -> None:
        self._conversation, self._drone = conversation, conversation.pilot.drone
        self._name, self._origin = name, origin
        self._others = self._drone.separation.traffic.others
        self._unseen: dict[str, tuple[float, float]] = {}
        """When each drone that shares no frame with us was first heard so, and last."""
        self._east_yaw = self._drone.settings.flight.north_yaw - math.pi / 2

    def beacon(self, now: float) -> Beacon | None:
        """Our own. None while we do not know where we are."""
        odometry, earth = self._drone.odometry, self._drone.atlas.earth
        if odometry.fault(now):
            return None
        position, velocity = odometry.pose.position, turned(odometry.velocity, -self._east_yaw)
        stopping_s = self._drone.settings.limits.stopping_s
        fix = earth.fix_at(position) if earth else None
        return Beacon(self._name, self._origin, position, velocity, stopping_s, fix)

    def observe(self, beacon: Beacon, now: float) -> None:
        name, earth = beacon.drone, self._drone.atlas.earth
        known = self._others.keys() | self._unseen.keys()
        if name == self._name or not beacon.is_valid or len(known - {name}) >= _MAX_OTHERS:
            return
        if beacon.origin == self._origin:
            position = beacon.position
        elif earth and beacon.fix:
            position = earth.position_of(beacon.fix)
        else:
            self._unseen[name] = self._unseen.get(name, (now, now))[0], now
            return
        self._unseen.pop(name, None)
        velocity = turned(beacon.velocity, self._east_yaw)
        self._others[name] = Sighting(position, velocity, beacon.stopping_s, now)

    def keep(self, now: float) -> None:
        for name, other in list(self._others.items()):
            if abs(now - other.heard_at) > _FORGOTTEN_S:
                del self._others[name]
                self._conversation.say(f"I have lost track of {name}, and no longer avoid it.")
        self._unseen = {n: at for n, at in self._unseen.items() if abs(now - at[1]) < _FORGOTTEN_S}
        is_due = any(last - first >= _UNSEEN_S for first, last in self._unseen.values())
        names = ", ".join(sorted(self._unseen))
        self._conversation.alerts.hold("no_shared_frame", is_due, names)
