"""The drone as the steps of a plan see it."""

from dataclasses import dataclass
from typing import Literal, Protocol

from sayfly.atlas import Atlas
from sayfly.flight.course import Situation
from sayfly.flight.helm import Helm
from sayfly.flight.tracker import Tracker
from sayfly.geometry import Pose
from sayfly.settings import Settings

Control = Literal["commander", "pilot", "failsafe"]


@dataclass
class Call:
    """A request whose answer comes later."""

    succeeded: bool | None = None
    message: str = ""


class Services(Protocol):
    def call(self, name: str) -> Call | None:
        """Start `takeoff`, `land`, `hold`, `engage`, `photo` or a lab's action, if offered."""
        ...


class Craft:
    def __init__(self, settings: Settings, services: Services) -> None:
        self.settings, self.services = settings, services
        flight = settings.flight
        self.tracker = Tracker(
            flight.odometry_timeout_s, flight.odometry_jump_m, settings.limits.max_speed_mps
        )
        self.helm = Helm(self.tracker, settings)
        self.airborne = False
        self.atlas = Atlas()
        self.home: Pose | None = None
        self.ground_z: float | None = None
        """Of the latest take-off."""
        self.cruise_mps = min(settings.flight.cruise_speed_mps, settings.limits.max_speed_mps)
        self.reports_landed: bool | None = None
        """None for a vehicle that does not say."""
        self.confirms_takeoff = False
        """Whether the vehicle asks for a person's yes, whatever the settings say."""
        self.warnings: tuple[str, ...] = ()
        """What the vehicle finds unsafe in its own set-up."""

    @property
    def height_m(self) -> float:
        return self.tracker.pose.z - self.home.z if self.home else 0.0

    def situation(self, interrupted: bool = False) -> Situation:
        pose = self.helm.anchor if self.airborne and not interrupted else self.tracker.pose
        pose = pose if self.airborne else self.tracker.resting_pose()
        return Situation(pose, self.airborne, self.home, self.cruise_mps, self.atlas, self.ground_z)

    def touch_down(self, now: float) -> None:
        self.airborne = False
        self.helm.reset(now)
