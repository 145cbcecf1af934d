"""ArduPilot on a multicopter."""

import math
from collections.abc import Iterator

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.settings.schema import FenceSettings
from sayfly.vehicles.mavlink.firmware import Firmware, Parameters, is_complete
from sayfly.vehicles.mavlink.own_fence import limits_in_the_way, return_too_high

_CONTINUES_IN_GUIDED = 1 << 2
_UNSTABILISED = 1 << 4 | 1 << 5
_CEILING, _CIRCLE, _POLYGON, _FLOOR = 1, 2, 4, 8
"""The bits of FENCE_TYPE."""


def _has_position(flags: int, armed: bool) -> bool:
    """As it judges for itself. Optical flow gives only the promise of one until it flies."""
    is_promised = flags & (mav.EKF_PRED_POS_HORIZ_REL | mav.EKF_PRED_POS_HORIZ_ABS)
    is_aided = is_complete(flags) and not flags & mav.EKF_CONST_POS_MODE
    return is_aided or bool(is_promised and not armed)


def _dangers(values: Parameters, fence: FenceSettings) -> Iterator[str]:
    if values.get("FLTMODE_CH") == 0:
        yield "The sticks do not override me, and there is no mode switch. Set FLTMODE_CH."
    if (delay := values.get("GUID_TIMEOUT", 3)) > 3:
        yield f"If my link fails, the drone flies on for {delay:g} s. Set GUID_TIMEOUT to 1."
    if int(values.get("GUID_OPTIONS", 0)) & _UNSTABILISED:
        yield "If my link fails, the drone drifts. Clear bits 4 and 5 of GUID_OPTIONS."
    if values.get("FS_THR_ENABLE") == 0:
        yield "The loss of the pilot's radio is ignored. Set FS_THR_ENABLE to 1."
    if int(values.get("FS_OPTIONS", 0)) & _CONTINUES_IN_GUIDED:
        yield "The loss of the pilot's radio is ignored while I fly. Clear bit 2 of FS_OPTIONS."
    yield from return_too_high(fence, "RTL_ALT", values.get("RTL_ALT", 0) / 100)
    yield from return_too_high(fence, "RTL_ALT_M", values.get("RTL_ALT_M", 0))
    if has_fence(values):
        yield from _fence_dangers(values, fence)


def has_fence(values: Parameters) -> bool:
    return bool(values.get("FENCE_ENABLE") or values.get("FENCE_AUTOENABLE"))


def _fence_dangers(values: Parameters, fence: FenceSettings) -> Iterator[str]:
    kinds, margin = int(values.get("FENCE_TYPE", 0)), values.get("FENCE_MARGIN", 0)

    def limit(name: str, kind: int) -> tuple[str, float]:
        # It brakes by itself, at the margin.
        return name, values.get(name, math.inf) - margin if kinds & kind else math.inf

    yield from limits_in_the_way(
        fence, limit("FENCE_RADIUS", _CIRCLE), limit("FENCE_ALT_MAX", _CEILING)
    )
    if kinds & _FLOOR and (floor := values.get("FENCE_ALT_MIN", -math.inf)) > fence.floor_m:
        yield f"The autopilot's own fence has a floor {floor:g} m up. See FENCE_ALT_MIN."
    if kinds & _POLYGON and values.get("FENCE_TOTAL"):
        yield "The autopilot's own fence has a drawn outline that I cannot see. See FENCE_TOTAL."


ARDUCOPTER = Firmware(
    name="ArduCopter",
    follow=4,
    hold=17,  # Not LOITER, which descends if the throttle stick was left low.
    land=9,
    fence_modes=(6, 9, 17, 21),
    mode_names={
        0: "STABILIZE",
        1: "ACRO",
        2: "ALT_HOLD",
        3: "AUTO",
        4: "GUIDED",
        5: "LOITER",
        6: "RTL",
        9: "LAND",
        16: "POSHOLD",
        17: "BRAKE",
        21: "SMART_RTL",
    },
    mode_fields=lambda mode: (mode,),
    priming_s=0.0,
    climbs_by_itself=True,
    repeats_reasons=False,
    estimator="EKF_STATUS_REPORT",
    has_position=_has_position,
    packs_integers=False,
    parameters=(
        ("FLTMODE_CH",),
        ("GUID_TIMEOUT",),
        ("GUID_OPTIONS",),
        ("FS_THR_ENABLE",),
        ("FS_OPTIONS",),
        ("RTL_ALT", "RTL_ALT_M"),
        ("FENCE_ENABLE",),
        ("FENCE_AUTOENABLE",),
        ("FENCE_TYPE",),
        ("FENCE_RADIUS",),
        ("FENCE_ALT_MAX",),
        ("FENCE_ALT_MIN",),
        ("FENCE_MARGIN",),
        ("FENCE_TOTAL",),
    ),
    dangers=_dangers,
    wants_ground_station=lambda _: False,
)
