"""PX4 on a multicopter."""

import math
from collections.abc import Iterator

from sayfly.settings.schema import FenceSettings
from sayfly.vehicles.mavlink.firmware import Firmware, Parameters, is_complete
from sayfly.vehicles.mavlink.own_fence import limits_in_the_way, return_too_high

_OVERRIDES_OFFBOARD = 1 << 1
_EXCEPTS_OFFBOARD = 1 << 2
_NO_STICKS = 4
_FENCE_WARNS, _FENCE_TERMINATES = 1, 4


def _mode(main: int, sub: int = 0) -> int:
    return main << 16 | sub << 24


def _dangers(values: Parameters, fence: FenceSettings) -> Iterator[str]:
    if not int(override := values.get("COM_RC_OVERRIDE", -1)) & _OVERRIDES_OFFBOARD:
        yield f"The sticks do not override me: COM_RC_OVERRIDE is {override:g}. Set it to 3."
    if values.get("MAN_OVERRIDE_SPD", 1) < 0:
        yield "The sticks do not override me: MAN_OVERRIDE_SPD is negative. Set it to 1."
    if values.get("COM_RC_IN_MODE") == _NO_STICKS:
        yield "No pilot can take over: COM_RC_IN_MODE turns the sticks off."
    if (delay := values.get("COM_OF_LOSS_T", 1)) > 1:
        yield f"If my link fails, the drone flies on for {delay:g} s. Set COM_OF_LOSS_T to 1."
    action = values.get("COM_OBL_RC_ACT")
    if action == 0:
        yield (
            "If my link fails with no transmitter on, the drone does not hold its place. "
            "Set COM_OBL_RC_ACT to 5."
        )
    if action in (1, 2):
        yield "If my link fails, the drone drifts with no position hold. Set COM_OBL_RC_ACT to 5."
    if action in (6, 7):
        yield "If my link fails, the motors stop in the air. Set COM_OBL_RC_ACT to 5."
    if values.get("NAV_RCL_ACT") in (5, 6):
        yield "If the pilot's radio fails, the motors stop in the air. Set NAV_RCL_ACT to 2 or 3."
    if int(values.get("COM_RCL_EXCEPT", 0)) & _EXCEPTS_OFFBOARD:
        yield "The loss of the pilot's radio is ignored while I fly. Clear bit 2 of COM_RCL_EXCEPT."
    yield from _fence_dangers(values, fence)


def _fence_dangers(values: Parameters, fence: FenceSettings) -> Iterator[str]:
    yield from return_too_high(fence, "RTL_RETURN_ALT", values.get("RTL_RETURN_ALT", 0))
    if values.get("GF_ACTION", 0) > _FENCE_WARNS:
        radius, height = (
            (name, values.get(name) or math.inf) for name in ("GF_MAX_HOR_DIST", "GF_MAX_VER_DIST")
        )
        yield from limits_in_the_way(fence, radius, height)
    if values.get("GF_ACTION") == _FENCE_TERMINATES:
        yield "At the autopilot's own fence, the motors stop in the air. Set GF_ACTION to 2."


PX4 = Firmware(
    name="PX4",
    follow=_mode(6),
    hold=_mode(4, 3),
    land=_mode(4, 6),
    fence_modes=(),
    mode_names={
        _mode(1): "Manual",
        _mode(2): "Altitude",
        _mode(3): "Position",
        _mode(4, 2): "Takeoff",
        _mode(4, 3): "Hold",
        _mode(4, 4): "Mission",
        _mode(4, 5): "Return",
        _mode(4, 6): "Land",
        _mode(5): "Acro",
        _mode(6): "Offboard",
        _mode(7): "Stabilized",
    },
    mode_fields=lambda mode: (mode >> 16 & 0xFF, mode >> 24),
    priming_s=1.1,
    climbs_by_itself=False,
    repeats_reasons=True,
    estimator="ESTIMATOR_STATUS",
    # It raises the constant-position flag whenever the drone is at rest, so that one is no fault.
    has_position=lambda flags, _: is_complete(flags),
    packs_integers=True,
    parameters=(
        ("COM_RC_OVERRIDE", "MAN_OVERRIDE_SPD"),
        ("COM_RC_IN_MODE",),
        ("COM_OF_LOSS_T",),
        ("COM_OBL_RC_ACT",),
        ("NAV_RCL_ACT",),
        ("COM_RCL_EXCEPT",),
        ("NAV_DLL_ACT",),
        ("RTL_RETURN_ALT",),
        ("GF_ACTION",),
        ("GF_MAX_HOR_DIST",),
        ("GF_MAX_VER_DIST",),
    ),
    dangers=_dangers,
    # It tells only a ground station why it refuses. But where a failsafe watches the real one,
    # our heartbeat would hide that station's loss.
    wants_ground_station=lambda values: values.get("NAV_DLL_ACT") == 0,
)
