"""MAVLink with one autopilot, on a channel that others may share."""

import math
from collections.abc import Iterator
from typing import Any

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.errors import SayflyError, excerpt
from sayfly.settings.schema import MavlinkSettings
from sayfly.vehicles.mavlink.arducopter import ARDUCOPTER
from sayfly.vehicles.mavlink.channel import open_channel
from sayfly.vehicles.mavlink.firmware import Firmware
from sayfly.vehicles.mavlink.px4 import PX4

OUR_SYSTEM = 245
"""Not 255, whose heartbeat would hide the loss of the real ground station from ArduPilot."""

_FIRMWARES = {mav.MAV_AUTOPILOT_PX4: PX4, mav.MAV_AUTOPILOT_ARDUPILOTMEGA: ARDUCOPTER}
_MULTICOPTERS = (2, 13, 14, 15, 29, 35, 43)
"""Of MAV_TYPE: with four, six, eight, three, twelve, ten or any number of rotors."""
_OTHER_CRAFT = {
    1: "a plane",
    3: "a coaxial helicopter",
    4: "a helicopter",
    7: "an airship",
    10: "a rover",
    11: "a boat",
    12: "a submarine",
    **dict.fromkeys(range(19, 26), "a VTOL plane"),
}
_MAX_SENDERS = 16
_RESET_S = 5.0


class Link:
    """Parses and sends MAVLink messages, and notices when the autopilot falls silent."""

    def __init__(self, settings: MavlinkSettings, now: float) -> None:
        self._settings, self._channel = settings, open_channel(settings.connect)
        self.out: Any = mav.MAVLink(self._channel, OUR_SYSTEM, mav.MAV_COMP_ID_ONBOARD_COMPUTER)
        self.now = self._opened_at = self._reset_at = self._heard_at = now
        self.firmware: Firmware | None = None
        """None until the autopilot's first heartbeat."""
        self.target = (0, 0)
        """Its system and component."""
        self.other_systems: set[int] = set()
        """Aircraft on the same channel."""
        self.is_ground_station = False
        self._beat_at = -math.inf
        self._parsers: dict[Any, Any] = {}
        self._has_heard_bytes = self._has_heard_mavlink = False

    @property
    def is_silent(self) -> bool:
        return self.now - self._heard_at > self._settings.link_timeout_s

    def receive(self, now: float) -> list[Any]:
        """The autopilot's messages. Raises SayflyError if there is none that can be flown."""
        was_silent, self.now = self.is_silent, now
        messages = list(self._read())
        if messages:
            self._heard_at = now
        if self.firmware is None and now - self._opened_at > self._settings.connect_timeout_s:
            raise SayflyError(self._why_none())
        if self.firmware and self.is_silent and (not was_silent or now - self._reset_at > _RESET_S):
            self._reset_at = now
            self._channel.reset()
        if now - self._beat_at >= 1:
            self.beat()
        return messages

    def beat(self) -> None:
        kind = mav.MAV_TYPE_GCS if self.is_ground_station else mav.MAV_TYPE_ONBOARD_CONTROLLER
        self.out.heartbeat_send(kind, mav.MAV_AUTOPILOT_INVALID, 0, 0, mav.MAV_STATE_ACTIVE)
        self._beat_at = self.now

    def command(self, command: int, *fields: float, attempt: int = 0) -> None:
        padding = [0.0] * (7 - len(fields))
        self.out.command_long_send(*self.target, command, attempt, *fields, *padding)

    def close(self) -> None:
        self._channel.close()

    def _read(self) -> Iterator[Any]:
        for data, sender in self._channel.read(self.now):
            self._has_heard_bytes |= bool(data)
            for message in self._parser_of(sender).parse_buffer(data) or ():
                if message.get_type() == "HEARTBEAT":
                    self._meet(message)
                source = message.get_srcSystem(), message.get_srcComponent()
                if self.firmware and source == self.target:
                    self._channel.answer(sender)
                    yield message

    def _parser_of(self, sender: Any) -> Any:
        """One each, since a message may be split between datagrams."""
        if sender not in self._parsers:
            if len(self._parsers) >= _MAX_SENDERS:
                self._parsers.clear()
            self._parsers[sender] = mav.MAVLink(None)
            self._parsers[sender].robust_parsing = True
        return self._parsers[sender]

    def _meet(self, heartbeat: Any) -> None:
        self._has_heard_mavlink = True
        system, kind = heartbeat.get_srcSystem(), heartbeat.type
        firmware = _FIRMWARES.get(heartbeat.autopilot)
        if not (firmware and (kind in _MULTICOPTERS or kind in _OTHER_CRAFT)):
            return
        if system != (self.target[0] or self._settings.system_id or system):
            self.other_systems.add(system)
        elif self.firmware is None and kind in _OTHER_CRAFT:
            raise SayflyError(
                f"System {system} is {_OTHER_CRAFT[kind]}, and Sayfly flies only multicopters. "
                "If one shares this link, choose it with mavlink.system_id."
            )
        elif self.firmware is None:
            self.firmware, self.target = firmware, (system, heartbeat.get_srcComponent())

    def _why_none(self) -> str:
        settings = self._settings
        if self.other_systems:
            found = ", ".join(map(str, sorted(self.other_systems)))
            why = f"mavlink.system_id is {settings.system_id}, but the link has system {found}"
        elif self._has_heard_mavlink:
            why = "MAVLink arrives, but from no PX4 or ArduPilot aircraft"
        elif self._has_heard_bytes:
            why = "what arrives is not MAVLink. On a serial port, check the baud rate"
        else:
            why = self._channel.error or "nothing arrives"
        where = excerpt(settings.connect, 100)
        return f"No autopilot at {where} after {settings.connect_timeout_s:g} s: {why}."
