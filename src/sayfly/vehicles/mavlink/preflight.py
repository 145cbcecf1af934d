"""Keeps the autopilot's reports coming, and finds what is unsafe in its parameters."""

import math

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.settings import Settings
from sayfly.vehicles.mavlink.arducopter import has_fence
from sayfly.vehicles.mavlink.commands import Procedure
from sayfly.vehicles.mavlink.firmware import Firmware
from sayfly.vehicles.mavlink.link import Link
from sayfly.vehicles.mavlink.status import Status

_READING_S = 2.0
_BOOTING_S = 60.0
"""ArduCopter sends heartbeats, and answers nothing, while it calibrates its sensors."""
_ESTIMATOR_S = 20.0
"""Its estimator starts later still."""
_ASK_AGAIN_S = 0.4
_REQUEST_AGAIN_S = 1.0
_REREAD_S = 10.0
_POLL_S = 0.2
_SLOW_SHARE = 0.25
"""Of the rate asked for. A report that comes less often is asked for again."""


class Preflight:
    """Requests the autopilot's message streams, and checks its parameters before arming."""

    def __init__(self, link: Link, status: Status, firmware: Firmware, settings: Settings) -> None:
        self._link, self._status, self._firmware = link, status, firmware
        self._settings, self._fence = settings.mavlink, settings.fence
        self._rates = {
            "LOCAL_POSITION_NED": settings.mavlink.rate_hz,
            "ATTITUDE": settings.mavlink.rate_hz,
            "EXTENDED_SYS_STATE": 10.0,
            firmware.estimator: 5.0,
            "SYS_STATUS": 2.0,
            "GLOBAL_POSITION_INT": 4.0,
            "GPS_RAW_INT": 1.0,
        }
        self._requested_at: dict[str, float] = {}
        self._polled_at = self._read_at = -math.inf
        self._reading: Procedure | None = self._first_look()
        self.is_complete = False
        """Whether enough has been heard to report anything."""

    @property
    def dangers(self) -> list[str]:
        return list(self._firmware.dangers(self._status.parameters, self._fence))

    @property
    def warnings(self) -> tuple[str, ...]:
        if not self.is_complete:
            return ()
        link, status, firmware = self._link, self._status, self._firmware
        found = self.dangers
        if unread := [names[0] for names in self._unread(-math.inf)]:
            found.append(f"I could not read {', '.join(unread)}, so check that yourself.")
        if not status.since(firmware.estimator):
            found.append(f"{firmware.name} does not say whether its position can be trusted.")
        if link.other_systems and not self._settings.system_id:
            found.append(
                f"Several aircraft share this link, and I fly system {link.target[0]}. "
                "Set mavlink.system_id."
            )
        return tuple(found)

    def tick(self) -> None:
        link, status, now = self._link, self._status, self._link.now
        fence = {"FENCE_STATUS": 4.0} if has_fence(status.parameters) else {}
        for name, rate in (self._rates | fence).items():
            # A request can be lost, and a reboot forgets them all.
            asked_at = self._requested_at.get(name)
            if asked_at is None or (
                now - asked_at > _REQUEST_AGAIN_S
                and not status.fresh(name, 1 / (_SLOW_SHARE * rate))
            ):
                self._requested_at[name] = now
                id = getattr(mav, f"MAVLINK_MSG_ID_{name}")
                link.command(mav.MAV_CMD_SET_MESSAGE_INTERVAL, id, 1e6 / rate)
        # PX4 will not send its heartbeat faster than once a second, which is long for a takeover.
        if (status.armed or not status.fresh("HEARTBEAT", 1.5)) and (
            now - self._polled_at >= _POLL_S
        ):
            self._polled_at = now
            link.command(mav.MAV_CMD_REQUEST_MESSAGE, mav.MAVLINK_MSG_ID_HEARTBEAT)
        if not (self._reading or status.armed) and now - self._read_at > _REREAD_S:
            self._reading = self.read_parameters()
        if self._reading and next(self._reading, True):
            self._reading = None

    def read_parameters(self) -> Procedure:
        link = self._link
        began_at = self._read_at = link.now
        asked_at = -math.inf
        while (unread := self._unread(began_at)) and link.now - began_at < _READING_S:
            if link.now - asked_at >= _ASK_AGAIN_S:
                asked_at = link.now
                for name in (name for names in unread for name in names):
                    link.out.param_request_read_send(*link.target, name.encode(), -1)
            yield
        link.is_ground_station = self._firmware.wants_ground_station(self._status.parameters)
        link.beat()

    def _first_look(self) -> Procedure:
        link, status = self._link, self._status
        boots_until = link.now + _BOOTING_S
        while True:
            count = len(status.parameters)
            yield from self.read_parameters()
            has_said_all = not self._unread(-math.inf) or 0 < count == len(status.parameters)
            if has_said_all or status.armed or link.now > boots_until:
                break
        deadline = link.now + (_READING_S if status.armed else _ESTIMATOR_S)
        needed = ("EXTENDED_SYS_STATE", self._firmware.estimator)
        while not all(map(status.since, needed)) and link.now < deadline:
            yield
        self.is_complete = True

    def _unread(self, since: float) -> list[tuple[str, ...]]:
        return [
            names
            for names in self._firmware.parameters
            if not any(self._status.since(name, since) for name in names)
        ]
