import pytest

from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (Px4, "COM_RC_OVERRIDE", 1),
        (Px4, "COM_RC_OVERRIDE", None),
        (Px4, "COM_RC_IN_MODE", 4),
        (Px4, "COM_OF_LOSS_T", 5.0),
        (Px4, "COM_OBL_RC_ACT", 0),
        (Px4, "COM_OBL_RC_ACT", 2),
        (Px4, "COM_OBL_RC_ACT", 7),
        (Px4, "NAV_RCL_ACT", 6),
        (Px4, "COM_RCL_EXCEPT", 4),
        (Px4, "RTL_RETURN_ALT", 30.0),
        (Px4, "GF_MAX_HOR_DIST", 6.0),
        (Px4, "GF_MAX_VER_DIST", 6.0),
        (Px4, "GF_ACTION", 4),
        (ArduCopter, "RTL_ALT", 1500),
        (ArduCopter, "FLTMODE_CH", 0),
        (ArduCopter, "GUID_TIMEOUT", 5.0),
        (ArduCopter, "GUID_OPTIONS", 32),
        (ArduCopter, "FS_THR_ENABLE", 0),
        (ArduCopter, "FS_THR_ENABLE", None),
        (ArduCopter, "FS_OPTIONS", 20),
    ],
)
def test_an_unsafe_or_unreadable_parameter_is_named_once(connect, kind, name, value):
    rig = connect(kind(**kind.SAFE | {name: value})).ready()
    rig.run(0.5)
    (warning,) = rig.telemetry.warnings
    assert name in warning
    assert rig.notices.count(warning) == 1


def test_a_safe_autopilot_is_flown_without_a_word(connect, kind):
    rig = connect(kind(**kind.SAFE)).airborne()
    assert (rig.fly("land").outcome, rig.notices) == ("done", [])


@pytest.mark.parametrize(("speed", "count"), [(1.0, 0), (-1.0, 1)])
def test_a_later_px4_has_another_name_for_the_override(connect, speed, count):
    rig = connect(Px4(**Px4.SAFE | {"COM_RC_OVERRIDE": None}, MAN_OVERRIDE_SPD=speed)).ready()
    assert len(rig.telemetry.warnings) == count


def test_a_parameter_made_unsafe_after_the_yes_is_heard_before_arming(connect):
    rig = connect(ArduCopter()).ready()
    rig.autopilot.parameters["FS_THR_ENABLE"] = 0
    finished = rig.fly("takeoff", confirm=True)
    assert (finished.reason, rig.autopilot.commands) == ("vehicle_refused", [])
    assert "FS_THR_ENABLE" in finished.reply


def test_a_parameter_that_was_mended_is_no_longer_warned_of(connect):
    rig = connect(Px4()).ready()
    rig.autopilot.parameters |= Px4.SAFE
    assert rig.telemetry.warnings
    rig.until(lambda: not rig.telemetry.warnings, 12)


def test_reports_are_asked_for_again_after_a_reboot(grounded):
    grounded.autopilot.rates = dict(grounded.autopilot.RATES)
    grounded.run(3)
    count = len(grounded.motions)
    grounded.run(1)
    assert len(grounded.motions) - count == pytest.approx(25, abs=2)


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"FENCE_RADIUS": 21.0}, "19 m from home, inside yours. See FENCE_RADIUS"),
        ({"FENCE_ALT_MAX": 6.0}, "4 m up, below your ceiling. See FENCE_ALT_MAX"),
        ({"FENCE_ENABLE": 0, "FENCE_AUTOENABLE": 1, "FENCE_RADIUS": 9.0}, "FENCE_RADIUS"),
        ({"FENCE_TYPE": 8, "FENCE_ALT_MIN": 2.0}, "FENCE_ALT_MIN"),
        ({"FENCE_TOTAL": 5}, "FENCE_TOTAL"),
        ({"FENCE_RADIUS": 30.0}, None),
        ({"FENCE_TYPE": 1, "FENCE_RADIUS": 9.0}, None),
        ({"FENCE_ENABLE": 0, "FENCE_RADIUS": 9.0}, None),
    ],
)
def test_arducopters_own_fence_is_named_where_it_is_in_the_way(connect, values, words):
    rig = connect(ArduCopter(**ArduCopter.SAFE | {"FENCE_ENABLE": 1} | values)).ready()
    assert [words in warning for warning in rig.telemetry.warnings] == [True] * bool(words)


def test_a_slow_boot_is_waited_for(connect, kind):
    rig = connect(kind(**kind.SAFE))
    rig.autopilot.boots_until = rig.now + 12
    assert rig.airborne().notices == [
        f"I am waiting for {rig.vehicle.details['autopilot']} to finish starting."
    ]


def test_a_parameter_that_is_read_late_and_is_safe_does_not_refuse_the_take_off(connect):
    rig = connect(ArduCopter(FS_OPTIONS=None, GUID_OPTIONS=None)).ready()
    rig.autopilot.parameters["FS_OPTIONS"] = 16
    assert rig.fly("takeoff", confirm=True).outcome == "done"
