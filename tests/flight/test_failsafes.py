import pytest

from sayfly.plan import Step
from tests.rig import Rig


@pytest.fixture
def rig():
    rig = Rig().airborne()
    rig.fly(Step("forward", distance_m=6))
    return rig


def test_a_low_battery_brings_the_drone_home_and_keeps_it_there(rig):
    rig.battery = 0.19
    rig.run(1)
    assert rig.fly("left").reason == "failsafe_active"
    rig.run(30)
    assert rig.is_at(0, 0, 0)
    assert rig.fly("takeoff").reply == "The battery is at 19%. Take-off needs 20%."


def test_the_return_can_be_stopped_and_stays_stopped(rig):
    rig.battery = 0.19
    rig.run(2)
    rig.fly("stop")
    rig.run(20)
    assert rig.pose.x > 3
    assert rig.pose.z > 1


def test_the_landing_on_a_critical_battery_cannot_be_stopped(rig):
    rig.battery = 0.09
    rig.run(1)
    rig.conversation.brake(rig.now)
    assert rig.fly("stop").reply == "A failsafe is flying (critical battery)."
    rig.run(10)
    assert rig.is_at(6, 0, 0)


def test_the_link_counts_as_lost_only_once_a_heartbeat_was_seen(rig):
    rig.run(60)
    rig.conversation.failsafes.observe_heartbeat(rig.now)
    plan = rig.start(Step("forward", distance_m=9))
    rig.run(10)
    assert rig.finished[plan].reason == "link_lost"
    assert 7 < rig.pose.x < 9
    rig.run(40)
    assert rig.is_at(0, 0, 0)


def test_no_failsafe_takes_the_drone_from_a_pilot(rig):
    rig.pilot.release(rig.now)
    rig.battery = 0.05
    rig.run(5)
    assert set(rig.velocities[-200:]) == {None}
    assert "land" not in rig.calls
