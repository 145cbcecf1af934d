"""The drone as the steps of a plan see it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol

from sayfly.flight.battery import Battery
from sayfly.flight.conditions import Condition
from sayfly.flight.controller import Controller
from sayfly.flight.drain import Drain
from sayfly.flight.halted import Halted
from sayfly.flight.leg import Situation
from sayfly.flight.odometry import OdometryFilter
from sayfly.flight.reference import Segment
from sayfly.flight.shot import Shot
from sayfly.geometry import Pose
from sayfly.registry.endpoint import Values
from sayfly.settings import Settings
from sayfly.world.atlas import Atlas

if TYPE_CHECKING:
    from sayfly.flight.landing import Landing

Control = Literal["commander", "pilot", "failsafe"]


@dataclass
class Call:
    """A request whose answer comes later."""

    succeeded: bool | None = None
    message: str = ""
    is_wanted: bool = True
    """False once nothing waits for the answer."""
    cancel: Callable[[], object] = lambda: None
    """Asks that the work be given up, where that can be asked."""


class Services(Protocol):
    """The requests that the commander can make of the vehicle, the camera and a lab's nodes."""

    def call(self, name: str) -> Call | None:
        """Start `takeoff`, `land`, `hold`, `engage` or an installed action, if offered."""
        ...

    def send(self, name: str, values: Values) -> Call | None:
        """Start a lab's action, if anything takes it."""
        ...

    def take_photo(self, shot: Shot) -> Call | None:
        """None if there is no camera."""
        ...


class NoServices:
    """Offers nothing."""

    def call(self, name: str) -> None:
        return None

    def send(self, name: str, values: Values) -> None:
        return None

    def take_photo(self, shot: Shot) -> None:
        return None


class DroneState:
    """What is known of the drone now, with the means to move it."""

    def __init__(self, settings: Settings, services: Services) -> None:
        self.settings, self.services = settings, services
        flight = settings.flight
        self.odometry = OdometryFilter(
            flight.odometry_timeout_s, flight.odometry_jump_m, settings.limits.max_speed_mps
        )
        self.controller = Controller(self.odometry, settings)
        self.separation = self.controller.separation
        self.airborne = False
        self.atlas = Atlas()
        self.home: Pose | None = None
        self.ground_z: float | None = None
        """Of the latest take-off."""
        self.cruise_mps = min(settings.flight.cruise_speed_mps, settings.limits.max_speed_mps)
        self.reports_landed: bool | None = None
        """None for a vehicle that does not say."""
        self.battery = Battery(settings.failsafe.battery_for_s)
        self.drain = Drain(settings.failsafe.flight_minutes)
        self.facing = ""
        """The object or place that the nose stays on."""
        self.trail: tuple[Segment, ...] = ()
        self.flown_m = 0.0
        self.halted: Halted | None = None
        self.standing: list[Condition] = []
        self.shown_rounds: int | None = None
        """In a preview: the rounds after which an endless loop ends."""
        self.landing: Landing | None = None
        self.hold_call: Call | None = None
        """The latest request to hover. An autopilot may refuse it near the ground."""
        self.confirms_takeoff = False
        """Whether the vehicle asks for a person's yes, whatever the settings say."""
        self.warnings: tuple[str, ...] = ()
        """What the vehicle finds unsafe in its own set-up."""

    @property
    def height_m(self) -> float:
        return self.odometry.pose.z - self.home.z if self.home else 0.0

    def situation(self, interrupted: bool = False) -> Situation:
        pose = self.controller.anchor if self.airborne and not interrupted else self.odometry.pose
        pose = pose if self.airborne else self.odometry.resting_pose()
        return Situation(
            pose,
            self.airborne,
            self.home,
            self.cruise_mps,
            self.atlas,
            self.ground_z,
            facing=self.facing,
            halted=self.halted,
            trail=self.trail,
            charge=self.battery.charge,
            drain_per_s=self.drain.per_s,
        )

    def forget_the_past(self) -> None:
        """After a handover or a jump of the odometry, what was planned before no longer holds."""
        self.facing, self.trail, self.halted = "", (), None

    def touch_down(self, now: float) -> None:
        self.airborne, self.landing, self.facing, self.trail = False, None, "", ()
        self.controller.reset(now)

    def hold(self) -> None:
        """Ask the vehicle to end a take-off or a landing of its own."""
        self.hold_call = self.services.call("hold")
