"""The sequences of commands that change an autopilot's mode, arm it and take it over."""

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.settings import Settings
from sayfly.vehicles.mavlink.authority import Authority
from sayfly.vehicles.mavlink.commands import Command, Commands, DeniedError, Procedure
from sayfly.vehicles.mavlink.firmware import Firmware
from sayfly.vehicles.mavlink.ground import Ground
from sayfly.vehicles.mavlink.link import Link
from sayfly.vehicles.mavlink.preflight import Preflight
from sayfly.vehicles.mavlink.setpoints import Setpoints
from sayfly.vehicles.mavlink.status import Status

_PRIMING_S = 4.0
_CLEARING_S = 0.5
_SETTLING_S = 10.0


class Procedures:
    """Also the parts that they work with, for one autopilot."""

    def __init__(self, link: Link, firmware: Firmware, settings: Settings) -> None:
        self.link, self.firmware = link, firmware
        self.status = Status(link, firmware)
        self.authority = Authority(self.status, firmware)
        self.preflight = Preflight(link, self.status, firmware, settings)
        self.ground = Ground(self.status, firmware)
        self.setpoints = Setpoints(link, settings)
        self.liftoff_m = min(settings.mavlink.liftoff_m, settings.fence.ceiling_m)
        self._commands = Commands(link, self.status, firmware.name)

    @property
    def is_primed(self) -> bool:
        return self.setpoints.streamed_s >= self.firmware.priming_s

    def switch(self, mode: int) -> Procedure:
        yield from self._commands.run(
            Command(
                f"change to {self.firmware.mode_name(mode)}",
                mav.MAV_CMD_DO_SET_MODE,
                (mav.MAV_MODE_FLAG_CUSTOM_MODE_ENABLED, *self.firmware.mode_fields(mode)),
                lambda: self.status.mode == mode,
                lambda: self.authority.expect(mode, self.link.now),
            )
        )

    def take_off(self) -> Procedure:
        """It ends once the drone will climb: by itself, or on our velocity."""
        if not self.status.landed:  # The last take-off was called off, and it has yet to see that.
            yield from self.switch(self.firmware.land)
            yield from self._commands.wait(lambda: self.status.landed, _SETTLING_S)
        if self.status.armed:  # Or the autopilot's own disarming after a landing could cut in.
            yield from self.disarm()
        known = self.preflight.dangers
        yield from self.preflight.read_parameters()
        if new := [danger for danger in self.preflight.dangers if danger not in known]:
            raise DeniedError(f"you have not yet heard this. {' '.join(new)}")
        yield from self._prime()
        yield from self.switch(self.firmware.follow)
        yield from self._commands.run(self._arming(True))
        if self.firmware.climbs_by_itself:
            yield from self._climb()

    def disarm(self) -> Procedure:
        yield from self._commands.run(self._arming(False))

    def take_over(self) -> Procedure:
        """A failsafe is never overruled. If its cause was our silence, the stream ends it."""
        status, follow = self.status, self.firmware.follow
        if self.ground.touchdown_limit_m() is not None:
            raise DeniedError("the drone is landing, and may be on the ground")
        self.authority.expect(follow, self.link.now)
        yield from self._prime()
        yield from self._commands.look()
        if not (
            yield from self._commands.wait(
                lambda: status.mode == follow or not self.authority.is_in_failsafe, _CLEARING_S
            )
        ):
            raise DeniedError(f"{self.firmware.name} is still in a failsafe")
        yield from self.switch(follow)
        self.authority.control = "commander"

    def _prime(self) -> Procedure:
        if not (yield from self._commands.wait(lambda: self.is_primed, _PRIMING_S)):
            raise DeniedError("this computer is too busy to keep up a stream of setpoints")

    def _arming(self, arm: bool) -> Command:
        status, firmware = self.status, self.firmware

        def check() -> None:
            if not arm:
                if not status.is_surely_landed:
                    raise DeniedError("the drone may be in the air")
            elif status.mode != firmware.follow:
                mode = firmware.mode_name(status.mode)
                raise DeniedError(f"{firmware.name} was switched to {mode}")
            else:
                self.authority.expect("armed", self.link.now)

        def ask_why() -> None:
            if arm and firmware.repeats_reasons:
                self.link.command(mav.MAV_CMD_RUN_PREARM_CHECKS)

        # The second field, which would force either past the autopilot's checks, stays zero.
        return Command(
            "arm" if arm else "disarm",
            mav.MAV_CMD_COMPONENT_ARM_DISARM,
            (float(arm),),
            lambda: status.armed == arm,
            check,
            ask_why=ask_why,
        )

    def _climb(self) -> Procedure:
        # The height is above the autopilot's home, which arming may have just moved.
        status, armed_at = self.status, self.link.now
        yield from self._commands.wait(lambda: status.since("GLOBAL_POSITION_INT", armed_at), 1.0)
        position = status.since("GLOBAL_POSITION_INT")
        height = max(0.0, position.relative_alt / 1000 if position else 0.0) + self.liftoff_m
        fields = (0, 0, 0, 0, 0, 0, height)
        yield from self._commands.run(
            Command(
                "take off",
                mav.MAV_CMD_NAV_TAKEOFF,
                fields,
                lambda: not status.landed,
                needs_effect=False,
            )
        )
