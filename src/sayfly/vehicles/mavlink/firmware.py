"""What differs between autopilots."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.settings.schema import FenceSettings

Parameters = Mapping[str, float]

# Both estimators' messages use the same bits. One flag of each group is needed.
_NEEDED_FLAGS = (
    mav.ESTIMATOR_ATTITUDE,
    mav.ESTIMATOR_VELOCITY_HORIZ,
    mav.ESTIMATOR_POS_HORIZ_REL | mav.ESTIMATOR_POS_HORIZ_ABS,
    mav.ESTIMATOR_POS_VERT_ABS | mav.ESTIMATOR_POS_VERT_AGL,
)


def is_complete(flags: int) -> bool:
    return all(flags & any_of for any_of in _NEEDED_FLAGS)


@dataclass(frozen=True)
class Firmware:
    """The modes, parameters and procedures of one kind of autopilot."""

    name: str
    follow: int
    """The mode that follows our velocities. Modes are as the heartbeat gives them."""
    hold: int
    """A mode that stands still, wherever the sticks are resting."""
    land: int
    fence_modes: tuple[int, ...]
    """Those into which its own fence puts it without reporting a failsafe."""
    mode_names: Mapping[int, str]
    mode_fields: Callable[[int], tuple[int, ...]]
    """A mode, as MAV_CMD_DO_SET_MODE takes it from its second parameter on."""
    priming_s: float
    """How long setpoints must have streamed before it will follow them."""
    climbs_by_itself: bool
    """Whether it leaves the ground only on MAV_CMD_NAV_TAKEOFF."""
    repeats_reasons: bool
    """Whether it must be asked to run its checks again before it says why it will not arm."""
    estimator: str
    """The message that says whether the position can be trusted."""
    has_position: Callable[[int, bool], bool]
    """From that message's flags, and whether the drone is armed."""
    packs_integers: bool
    """Whether an integer parameter comes as its bytes, and not as its value."""
    parameters: tuple[tuple[str, ...], ...]
    """Those to read before arming. The names in one group belong to different releases."""
    dangers: Callable[[Parameters, FenceSettings], Iterator[str]]
    wants_ground_station: Callable[[Parameters], bool]
    """Whether to call ourselves one, in order to be sent its messages for people."""

    def mode_name(self, mode: int) -> str:
        return self.mode_names.get(mode, f"mode {mode}")
