import math

import pytest

from sayfly.plan import Step
from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4

FAR = Step("forward", distance_m=9)


def is_left_alone(rig, seconds=3, but_for_zeros=False):
    autopilot = rig.autopilot
    rig.run(0.04)
    before = autopilot.mode, len(autopilot.commands), len(autopilot.setpoints)
    for name in ("hold", "land", "takeoff"):
        assert "has control" in rig.vehicle.request(name).refusal
    rig.run(seconds)
    sent = [(m.vx, m.vy, m.vz, m.yaw_rate) for m in autopilot.setpoints[before[2] :]]
    is_quiet = not any(map(any, sent)) if but_for_zeros else not sent
    return is_quiet and before[:2] == (autopilot.mode, len(autopilot.commands))


def ask_for_control(rig):
    assert "I have control" not in rig.conversation.set_engaged(True, rig.now)
    said = len(rig.replies)
    return rig.until(lambda: rig.replies[said:]).replies[-1]


@pytest.mark.parametrize("mode", ["POSITION", "HOLD", "LAND"])
def test_the_pilots_switch_takes_the_drone_even_to_a_mode_that_we_also_use(flying, mode):
    order = flying.start(Step("up", distance_m=5))
    flying.run(2)
    flying.autopilot.switch(getattr(flying.autopilot, mode))
    flying.run(0.26)
    assert (flying.finished[order].reason, flying.telemetry.control) == ("pilot", "pilot")
    assert "was switched to" in flying.notices[-1]
    assert flying.fly("forward").reason == "pilot"
    flying.fly("stop")
    assert is_left_alone(flying)


def test_the_sticks_take_px4_only_where_it_is_set_to_let_them(connect):
    for setting, control in ((1, "commander"), (3, "pilot")):
        rig = connect(Px4(COM_RC_OVERRIDE=setting)).airborne()
        rig.autopilot.move_sticks()
        rig.run(0.3)
        assert rig.telemetry.control == control


@pytest.mark.parametrize("event", ["land", "silence"])
def test_a_takeover_that_is_not_yet_known_is_not_undone_by_our_next_mode(flying, event):
    autopilot = flying.autopilot
    if event == "land":
        flying.start("land")
    else:
        flying.has_commander = False
        flying.run(0.48)
    autopilot.switch(autopilot.POSITION)
    flying.run(1)
    assert autopilot.mode == autopilot.POSITION
    assert is_left_alone(flying)


def test_control_comes_back_only_when_asked_for_and_is_announced_only_then(flying):
    autopilot = flying.autopilot
    autopilot.switch(autopilot.POSITION)
    flying.run(1)
    flying.restart_commander()
    flying.run(0.1)
    assert is_left_alone(flying)
    assert ask_for_control(flying) == "I have control."
    assert autopilot.mode == autopilot.FOLLOW
    assert flying.fly("forward").outcome == "done"
    assert flying.is_at(0.5, 0.866, 1.5)


def test_the_pilots_switch_to_our_mode_does_not_give_control_back(connect):
    rig = connect(ArduCopter()).airborne()
    for mode in (ArduCopter.POSITION, ArduCopter.FOLLOW):
        rig.autopilot.switch(mode)
        rig.run(0.5)
    assert is_left_alone(rig)


def test_stop_calls_off_a_request_for_control(connect):
    rig = connect(Px4()).airborne()
    rig.autopilot.switch(Px4.POSITION)
    rig.run(1)
    rig.conversation.set_engaged(True, rig.now)
    rig.run(0.5)
    rig.fly("stop")
    assert is_left_alone(rig)
    assert (rig.autopilot.mode, rig.pilot.engaged) == (Px4.POSITION, False)


@pytest.mark.parametrize("mode", ["RETURN", "HOLD"])
def test_a_failsafe_keeps_the_drone_even_when_control_is_asked_for(flying, mode):
    autopilot, order = flying.autopilot, flying.start(FAR)
    flying.run(1)
    autopilot.fail(getattr(autopilot, mode))
    assert flying.finish(order).reason == "failsafe"
    assert is_left_alone(flying, but_for_zeros=isinstance(autopilot, Px4))
    assert any("says:" in text and "Failsafe" in text for text in flying.notices)
    assert "still in a failsafe" in ask_for_control(flying)
    assert autopilot.mode == getattr(autopilot, mode)
    assert is_left_alone(flying, but_for_zeros=isinstance(autopilot, Px4))


def test_stop_does_not_end_our_landing_once_a_failsafe_has_made_it_its_own(flying):
    flying.start("land")
    flying.run(0.6)
    flying.autopilot.fail(flying.autopilot.LAND)
    flying.fly("stop")
    flying.until(lambda: not flying.autopilot.armed).run(0.3)
    assert (flying.telemetry.control, flying.pilot.engaged) == ("commander", False)


def test_a_failsafe_that_is_set_to_do_nothing_leaves_us_able_to_land(connect):
    rig = connect(ArduCopter()).airborne()
    rig.autopilot.fail(ArduCopter.FOLLOW)
    assert rig.fly("forward").outcome == "done"
    assert rig.notices[-1] == "ArduCopter says: Battery Failsafe."
    rig.start("land")
    rig.until(lambda: not rig.autopilot.armed)


@pytest.mark.parametrize("is_followed_by_another", [False, True])
def test_a_failsafe_that_only_warns_leaves_our_landing_ours_to_stop(
    connect, is_followed_by_another
):
    rig = connect(ArduCopter()).airborne()
    rig.autopilot.fail(ArduCopter.FOLLOW)
    rig.run(1)
    rig.start("land")
    rig.run(0.5)
    if is_followed_by_another:
        rig.autopilot.fail(ArduCopter.LAND)
    rig.run(0.3)
    rig.fly("stop")
    rig.run(1)
    expected = ArduCopter.LAND if is_followed_by_another else ArduCopter.FOLLOW
    assert rig.autopilot.mode == expected


@pytest.mark.parametrize("lost", ["STATUSTEXT", "FENCE_STATUS"])
def test_arducopters_return_from_its_own_fence_is_a_failsafe(connect, lost):
    rig = connect(ArduCopter(FENCE_ENABLE=1, FENCE_RADIUS=3.0, AVOID_ENABLE=0)).airborne()
    rig.autopilot.sends = lambda message: message.get_type() != lost
    assert rig.fly(FAR).outcome != "done"
    rig.run(1.5)
    assert rig.telemetry.control == "failsafe"
    assert "ArduCopter has breached its own fence, and is in RTL." in rig.notices
    assert ("ArduCopter says: Circle fence breached." in rig.notices) == (lost != "STATUSTEXT")
    rig.autopilot.parameters["FENCE_RADIUS"] = 30.0  # It is inside again, and still returning.
    rig.run(3)
    assert "still in a failsafe" in ask_for_control(rig)
    assert rig.autopilot.mode == ArduCopter.RETURN
    rig.autopilot.switch(ArduCopter.POSITION)
    rig.run(0.5)
    assert ask_for_control(rig) == "I have control."


def test_arducopter_braking_for_its_own_fence_is_named(connect):
    rig = connect(ArduCopter(FENCE_ENABLE=1, FENCE_RADIUS=4.0)).airborne()
    rig.start(FAR)
    rig.until(lambda: "holding me back from its own fence" in rig.notices[-1], 5)


def test_px4s_hold_at_its_own_fence_is_not_turned_into_a_return(connect):
    rig = connect(Px4(GF_MAX_HOR_DIST=3.0)).airborne()
    rig.autopilot.has_transmitter = False
    assert rig.fly(FAR).reason == "failsafe"
    assert is_left_alone(rig, but_for_zeros=True)
    assert rig.autopilot.mode == Px4.HOLD
    rig.autopilot.switch(Px4.POSITION)
    rig.run(0.3)
    assert is_left_alone(rig)


def test_px4_that_could_not_hear_us_is_not_taken_back_when_it_can(connect):
    rig = connect(Px4()).airborne()
    rig.autopilot.hears = lambda _: False
    rig.until(lambda: rig.telemetry.control == "failsafe", 3)
    rig.autopilot.hears = lambda _: True
    assert is_left_alone(rig)
    assert rig.autopilot.in_failsafe


def test_control_is_not_taken_from_a_landing_that_may_be_down(flying):
    autopilot = flying.autopilot
    autopilot.touchdown_s = math.inf
    autopilot.switch(autopilot.LAND)
    flying.until(lambda: autopilot.height <= 0).run(1)
    assert "may be on the ground" in ask_for_control(flying)
    assert autopilot.mode == autopilot.LAND


def test_a_link_that_heals_does_not_take_the_drone_back(flying):
    autopilot, order = flying.autopilot, flying.start(FAR)
    flying.run(2)
    autopilot.hears = autopilot.sends = lambda _: False
    flying.run(0.1)
    count = len(flying.motions)
    flying.run(4)
    assert (flying.finished[order].outcome, len(flying.motions)) == ("failed", count)
    assert "is lost" in flying.vehicle.fault
    assert math.isnan(flying.telemetry.battery)
    autopilot.hears = autopilot.sends = lambda _: True
    flying.run(1)
    assert flying.telemetry.control == "failsafe"
    assert is_left_alone(flying)
    assert ask_for_control(flying) == "I have control."
    assert flying.fly("return_home").outcome == "done"


def test_a_bridge_that_stalled_does_not_end_the_failsafe_that_this_caused(connect):
    rig = connect(Px4()).airborne()
    rig.autopilot.sends = lambda message: message.get_type() != "HEARTBEAT"
    bridge, rig.vehicle = rig.vehicle, None
    rig.run(1.2)
    rig.vehicle = bridge
    rig.run(0.1)
    assert is_left_alone(rig, 1)
    assert rig.autopilot.in_failsafe


def test_a_deaf_bridge_brakes_before_it_lets_go(flying):
    flying.start(FAR)
    flying.run(2)
    flying.autopilot.sends = lambda _: False
    flying.run(0.6)
    assert flying.autopilot.setpoint == (0, 0, 0, 0)


def test_a_bridge_restarted_in_flight_keeps_the_frame_and_waits_to_be_asked(flying):
    flying.start(FAR)
    flying.run(2)
    flying.kill_bridge()
    flying.run(4)
    flying.start_bridge()
    flying.until(lambda: not flying.pilot.engaged)
    assert "already armed" in " ".join(flying.notices)
    assert is_left_alone(flying)
    assert ask_for_control(flying) == "I have control."
    assert flying.fly("return_home").outcome == "done"
    assert flying.is_at(0, 0, 1.5)


def test_a_drone_that_someone_else_armed_is_theirs(grounded):
    autopilot = grounded.autopilot
    autopilot.armed, autopilot.armed_at = True, grounded.now
    grounded.until(lambda: grounded.telemetry.control == "pilot", 2)
    assert is_left_alone(grounded)
    assert autopilot.armed
