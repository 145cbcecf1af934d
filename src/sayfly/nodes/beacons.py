"""The topic `beacons`, on which the drones of a fleet tell one another where they are."""

from typing import Any

import numpy as np
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sayfly_msgs import msg

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.fleet_keeper import Beacon, FleetKeeper
from sayfly.errors import printable
from sayfly.nodes.parameters import Arguments
from sayfly.registry.vehicle import vehicle_or_outsiders
from sayfly.world.earth import Fix

_DEPTH = 40
_QOS = QoSProfile(depth=_DEPTH, reliability=ReliabilityPolicy.BEST_EFFORT)


class _Unspun(ReentrantCallbackGroup):  # type: ignore[misc]
    """Keeps a subscription from the executor, whose turn for each beacon would fill a core."""

    def can_execute(self, entity: Any) -> bool:
        return False


class Beacons:
    """Sends this drone's beacon and reads the others', in the namespace above its own."""

    def __init__(
        self, node: Node, conversation: Conversation, arguments: Arguments, origin: str
    ) -> None:
        root, _, name = node.get_namespace().rpartition("/")
        is_real = vehicle_or_outsiders(arguments.vehicle).is_real
        # Real drones are each started by themselves. A simulated one alone has its own world.
        self._is_in_a_fleet = bool(name and (is_real or arguments.call_signs))
        self._keeper = FleetKeeper(conversation, name, origin if is_real else "simulated")
        if self._is_in_a_fleet:
            self._publisher = node.create_publisher(msg.Beacon, f"{root}/beacons", _QOS)
            self._subscription = node.create_subscription(
                msg.Beacon, f"{root}/beacons", lambda _: None, _QOS, callback_group=_Unspun()
            )

    def exchange(self, now: float) -> None:
        """Call it ten times a second, with the conversation's lock held."""
        if not self._is_in_a_fleet:
            return
        if own := self._keeper.beacon(now):
            self._publisher.publish(_message_of(own))
        latest = {}
        with self._subscription.handle:
            for _ in range(_DEPTH):
                if (taken := self._subscription.handle.take_message(msg.Beacon, False)) is None:
                    break
                latest[taken[0].drone] = taken[0]
        for message in latest.values():
            self._keeper.observe(_beacon_from(message), now)
        self._keeper.keep(now)


def _message_of(beacon: Beacon) -> msg.Beacon:
    message = msg.Beacon(drone=beacon.drone, origin=beacon.origin, stopping_s=beacon.stopping_s)
    p, v = message.position, message.velocity
    (p.x, p.y, p.z), (v.x, v.y, v.z) = beacon.position.tolist(), beacon.velocity.tolist()
    if fix := beacon.fix:
        message.has_fix, message.altitude_m = True, fix.altitude_m
        message.latitude_deg, message.longitude_deg = fix.latitude_deg, fix.longitude_deg
    return message


def _beacon_from(message: msg.Beacon) -> Beacon:
    p, v = message.position, message.velocity
    fix = Fix(message.latitude_deg, message.longitude_deg, message.altitude_m)
    return Beacon(
        printable(message.drone[:64]),
        message.origin,
        np.array([p.x, p.y, p.z]),
        np.array([v.x, v.y, v.z]),
        message.stopping_s,
        fix if message.has_fix else None,
    )
