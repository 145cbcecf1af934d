import pytest

from tests.support.simulation import Rig


@pytest.fixture
def rig(interpreter):
    return Rig(interpreter).airborne()


def test_two_orders_at_once_fly_neither(rig):
    first = rig.start("go forward five meters", sender="one")
    rig.run(0.3)
    second = rig.fly("go left five meters", sender="other")
    assert second.reply == "Hovering. Two operators gave orders at once. I fly neither."
    assert rig.troubles() == ["two_operators"]
    rig.run(10)
    assert (rig.finished[first].outcome, rig.pose.x < 0.3, rig.troubles()) == ("stopped", True, [])


def test_one_order_that_two_microphones_heard_is_flown_once(rig):
    first = rig.start("go forward two meters", sender="one")
    rig.run(0.5)
    assert rig.fly("forward 2 m", sender="other").reason == "duplicate"
    assert rig.finish(first).outcome == "done"
    assert rig.is_at(2, 0, 1.5)


def test_a_later_order_wins_and_says_so(rig):
    rig.start("go forward five meters", sender="one")
    rig.run(2)
    assert "replaces an order from elsewhere" in rig.fly("go up", sender="other").reply


def test_one_operator_may_change_their_mind_and_anyone_may_stop(rig):
    rig.start("go forward five meters", sender="one")
    second = rig.start("go left five meters", sender="one")
    assert rig.pilot.job.id == second
    assert rig.fly("stop", sender="other").outcome == "done"


def test_a_yes_never_confirms_the_question_that_replaced_ones_own(rig):
    rig.fly("go forward twelve meters", sender="one")
    rig.fly("go back fifteen meters", sender="other")
    rig.start("yes", sender="one")
    assert not rig.pilot.is_moving


def test_a_question_asked_by_voice_can_be_answered_by_hand(rig):
    rig.fly("go forward twelve meters", sender="microphone")
    assert rig.fly("yes", sender="terminal").outcome == "done"
