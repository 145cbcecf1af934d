import pytest

from sayfly.geometry import Velocity
from sayfly.plan import Step
from tests.rig import Rig


@pytest.fixture
def rig():
    rig = Rig().airborne()
    rig.fly(Step("forward", distance_m=6))
    return rig


def test_a_low_battery_brings_the_drone_home_and_keeps_it_there(rig):
    rig.battery = 0.19
    rig.run(3)
    assert rig.fly("left").reason == "failsafe_active"
    rig.run(30)
    assert rig.is_at(0, 0, 0)
    assert rig.fly("takeoff").reply == "The battery is at 19%. Take-off needs 20%."


def test_the_return_can_be_stopped_and_stays_stopped(rig):
    rig.battery = 0.19
    rig.run(4)
    rig.fly("stop")
    rig.run(20)
    assert rig.pose.x > 3
    assert rig.pose.z > 1


def test_the_landing_on_a_critical_battery_cannot_be_stopped(rig):
    rig.battery = 0.09
    rig.run(3)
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


def test_a_battery_that_turns_critical_on_the_way_home_lands_there(rig):
    rig.battery = 0.19
    rig.run(3)
    assert rig.troubles() == ["low_battery"]
    rig.battery = 0.09
    rig.run(2.5)
    assert rig.troubles() == ["critical_battery"]
    rig.run(10)
    assert (rig.pose.z, 2 < rig.pose.x < 5) == (0, True)
    assert rig.replies[-3:] == [
        "The battery is low. Returning home to land.",
        "The battery is critical. Landing here.",
        "Landed.",
    ]


def test_a_return_that_lost_its_odometry_is_taken_up_again(rig):
    rig.battery = 0.19
    rig.run(4)
    rig.odometry = lambda pose: None
    rig.run(2)
    rig.odometry = lambda pose: pose
    rig.run(30)
    assert rig.is_at(0, 0, 0)


def test_a_return_that_makes_no_headway_becomes_a_landing(rig):
    rig.gust[0], rig.battery = 2, 0.19
    rig.run(30)
    assert (rig.pose.z, rig.pose.x > 6) == (0, True)


def test_after_a_jump_a_low_battery_lands_and_does_not_fly_to_a_doubtful_home(rig):
    rig.odometry = lambda pose: pose.shifted([0, 5, 0])
    rig.battery = 0.19
    rig.run(15)
    assert rig.is_at(6, 0, 0)
    assert any("cannot be sure of the way home" in reply for reply in rig.replies)


def test_the_link_is_said_to_be_back_and_the_drone_stays_where_it_is(rig):
    rig.conversation.failsafes.observe_heartbeat(rig.now)
    rig.run(5)
    assert rig.troubles() == ["link_lost"]
    rig.conversation.failsafes.observe_heartbeat(rig.now)
    rig.run(1)
    assert (rig.troubles(), rig.replies[-1]) == ([], "The operator's link is back.")
    assert rig.is_at(6, 0, 1.5)


def at_the_fence():
    rig = Rig(fence__radius_m=6).airborne()
    rig.fly(Step("forward", distance_m=5.9))
    return rig


def test_a_wind_through_the_fence_ends_the_plan_and_is_flown_against():
    rig = at_the_fence()
    plan = rig.start(Step("wait", duration_s=60), Step("up"))
    rig.gust[0] = 1.8
    rig.run(6)
    assert rig.finished[plan].reason == "fence_breach"
    assert "fence_breach" in rig.troubles()
    assert "I am being pushed out of the fence. Turning back." in rig.replies
    assert max(pose.x for pose in rig.track) < 8.5
    rig.gust[0] = 0
    rig.run(15)
    assert (rig.pose.x < 6.1, rig.pose.z > 1) == (True, True)


def test_a_wind_that_cannot_be_flown_against_lands_the_drone():
    rig = at_the_fence()
    rig.gust[0] = 4
    rig.run(15)
    assert (rig.pose.z, rig.pose.x < 11) == (0, True)
    assert "I cannot stay inside the fence. Landing here." in rig.replies


def test_a_drone_that_is_handed_over_outside_the_fence_stays_put():
    rig = at_the_fence()
    rig.pilot.release(rig.now)
    for _ in range(250):
        rig.vehicle.command(Velocity(forward=2))
        rig.run(0.02)
    rig.run(3)
    x = rig.pose.x
    rig.pilot.engage(rig.now)
    rig.run(20)
    assert (x > 15, abs(rig.pose.x - x) < 0.1) == (True, True)
    assert rig.troubles() == []


def test_brake_after_brake_in_a_wind_does_not_walk_the_drone_out_of_the_fence():
    rig = at_the_fence()
    rig.gust[0] = 0.6
    for _ in range(12):
        rig.start("turn_left")
        rig.run(0.3)
        rig.start("stop")
        rig.run(1.5)
    assert max(pose.x for pose in rig.track) < 7.5


@pytest.mark.parametrize("period_s", [0.02, 1, 5])
def test_one_low_reading_starts_no_failsafe(period_s):
    rig = Rig(bare=True).airborne()
    for charge in (0.9, 0.9, 0.05, 0.9, 0.9):
        rig.conversation.failsafes.observe_battery(charge)
        rig.run(period_s)
    rig.run(15)
    assert (rig.is_at(0, 0, 1.5), rig.troubles()) == (True, [])


def test_a_low_reading_that_is_never_followed_counts_in_the_end():
    rig = Rig(bare=True).airborne()
    rig.conversation.failsafes.observe_battery(0.05)
    rig.run(20)
    assert rig.pose.z == 0


def test_a_landing_on_a_reading_that_proved_false_can_be_stopped(rig):
    rig.fly(Step("up", distance_m=5))
    rig.battery = 0.05
    rig.run(3)
    rig.battery = 0.9
    rig.run(3)
    assert rig.fly("stop").outcome == "done"
    rig.run(15)
    assert rig.pose.z > 3


def test_a_return_flies_at_its_own_speed_whatever_was_ordered(rig):
    rig.fly(Step("set_speed", speed_mps=0.05))
    rig.battery = 0.19
    rig.run(3)
    assert rig.fly("slower").reason == "failsafe_active"
    rig.run(15)
    assert rig.is_at(0, 0, 0)
