"""ArduPilot on a multicopter."""

from collections.abc import Iterator

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.vehicles.mavlink.firmware import Firmware, Parameters, is_complete

_CONTINUES_IN_GUIDED = 1 << 2
_UNSTABILISED = 1 << 4 | 1 << 5


def _has_position(flags: int, armed: bool) -> bool:
    """As it judges for itself. Optical flow gives only the promise of one until it flies."""
    is_promised = flags & (mav.EKF_PRED_POS_HORIZ_REL | mav.EKF_PRED_POS_HORIZ_ABS)
    is_aided = is_complete(flags) and not flags & mav.EKF_CONST_POS_MODE
    return is_aided or bool(is_promised and not armed)


def _dangers(values: Parameters) -> Iterator[str]:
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


ARDUCOPTER = Firmware(
    name="ArduCopter",
    follow=4,
    hold=17,  # Not LOITER, which descends if the throttle stick was left low.
    land=9,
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
    estimator="EKF_STATUS_REPORT",
    has_position=_has_position,
    packs_integers=False,
    parameters=(
        ("FLTMODE_CH",),
        ("GUID_TIMEOUT",),
        ("GUID_OPTIONS",),
        ("FS_THR_ENABLE",),
        ("FS_OPTIONS",),
    ),
    dangers=_dangers,
    wants_ground_station=lambda _: False,
)
