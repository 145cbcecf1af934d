import random

import pytest
from pymavlink.dialects.v20 import ardupilotmega as mav

from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4

ARM, MODE = mav.MAV_CMD_COMPONENT_ARM_DISARM, mav.MAV_CMD_DO_SET_MODE


def test_a_take_off_asks_first_and_a_yes_flies_it(connect, interpreter):
    rig = connect(Px4(), interpreter).ready()
    question = rig.fly("take off and go forward").result
    assert (question.status, question.reason) == ("ask", "real_takeoff")
    assert "COM_RC_OVERRIDE is 1" in question.reply
    rig.run(2)
    assert rig.autopilot.commands == []
    assert rig.fly("yes").outcome == "done"
    assert rig.fly("land, then take off").result.reason == "real_takeoff"


def test_a_yes_given_beforehand_still_hears_what_is_unsafe(connect):
    assert "COM_RC_OVERRIDE" in connect(Px4()).ready().fly("takeoff", confirm=True).reply


def test_a_refusal_to_arm_drops_the_plan_in_the_autopilots_own_words(grounded):
    words = "Compass 0 fault, and a good deal more than fits in one chunk of fifty letters"
    grounded.autopilot.prearm_failure = words
    finished = grounded.fly("takeoff", "forward", confirm=True)
    assert (finished.outcome, finished.reason) == ("failed", "vehicle_refused")
    assert "would not arm" in finished.reply
    assert words in finished.reply
    assert len(grounded.autopilot.sent(ARM)) == 1
    grounded.autopilot.prearm_failure = ""
    assert grounded.airborne().is_at(0, 0, 1.5)


def test_a_refused_mode_is_never_armed_in(grounded):
    grounded.autopilot.refused_modes = {grounded.autopilot.FOLLOW}
    reply = grounded.fly("takeoff", confirm=True).reply
    assert "is currently not available" in reply or "GUIDED failed: init failed" in reply
    assert grounded.autopilot.sent(ARM) == []


def test_a_mode_changed_just_before_arming_is_never_armed_in(grounded):
    autopilot, order = grounded.autopilot, grounded.start("takeoff", confirm=True)
    grounded.until(lambda: autopilot.mode == autopilot.FOLLOW)
    autopilot.report("HEARTBEAT")
    grounded.run(0.02)
    autopilot.switch(autopilot.POSITION)
    assert "was switched to" in grounded.finish(order).reply
    assert autopilot.sent(ARM) == []


def test_px4s_watch_on_its_ground_station_is_not_fooled_for_the_sake_of_its_words(connect):
    rig = connect(Px4(NAV_DLL_ACT=2)).ready()
    rig.autopilot.prearm_failure = "No connection to the ground control station"
    assert "A ground station may show one" in rig.fly("takeoff", confirm=True).reply
    assert rig.autopilot.ground_station_at < 0


def test_a_lost_command_is_repeated_and_counted(grounded):
    grounded.autopilot.hears = lambda m: getattr(m, "command", 0) != ARM or m.confirmation >= 2
    grounded.airborne()
    assert [message.confirmation for message in grounded.autopilot.sent(ARM)] == [2]


def test_an_autopilot_that_never_answers_is_given_up_on(grounded):
    grounded.autopilot.hears = lambda m: getattr(m, "command", 0) != MODE
    assert "answered none of 4" in grounded.fly("takeoff", confirm=True).reply


def test_an_acknowledgement_alone_is_not_believed(grounded):
    grounded.autopilot.set_mode = lambda _: mav.MAV_RESULT_ACCEPTED
    assert "agreed, and then did nothing" in grounded.fly("takeoff", confirm=True).reply


def test_a_command_in_progress_is_waited_for_and_not_repeated(connect):
    rig = connect(ArduCopter()).ready()
    rig.autopilot.set_mode = lambda _: mav.MAV_RESULT_IN_PROGRESS
    order = rig.start("takeoff", confirm=True)
    rig.run(4)
    rig.autopilot.switch(ArduCopter.FOLLOW)
    assert (rig.finish(order).outcome, len(rig.autopilot.sent(MODE))) == ("done", 1)


def test_it_flies_with_every_acknowledgement_lost(grounded):
    grounded.autopilot.sends = lambda message: message.get_type() != "COMMAND_ACK"
    assert grounded.airborne().fly("land").outcome == "done"


@pytest.mark.parametrize("seed", range(2))
def test_it_flies_with_a_fifth_of_all_messages_lost(connect, kind, seed):
    autopilot, chance = kind(), random.Random(seed)
    autopilot.hears = autopilot.sends = lambda _: chance.random() > 0.2
    rig = connect(autopilot)
    rig.run(5)
    assert rig.airborne().fly("forward", "land").outcome == "done"
    assert rig.is_at(0.5, 0.866, 0)
