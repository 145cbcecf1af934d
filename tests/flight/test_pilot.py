import math
import random
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayfly.flight.craft import Call
from sayfly.flight.problem import RefusalError
from sayfly.geometry import Pose, Velocity, length
from sayfly.plan import Step
from tests.rig import TICK, Rig


def move(action, metres):
    return Step(action, distance_m=metres)


@pytest.fixture(params=[False, True], ids=["with services", "bare"])
def rig(request):
    return Rig(bare=request.param).airborne()


def test_moves_are_relative_to_the_nose(rig):
    rig.fly(Step("turn_left", angle_deg=90), move("forward", 2), move("left", 1))
    assert rig.is_at(-1, 2, 1.5, 90)


def test_compass_moves_and_headings_follow_north_yaw():
    rig = Rig(flight__north_yaw=0).airborne()
    rig.fly(Step("face", heading_deg=90), move("north", 2), move("east", 1))
    assert rig.is_at(2, -1, 1.5, -90)


@pytest.mark.parametrize(("extent", "metres"), [(None, 1), ("small", 0.3), ("large", 3)])
def test_a_move_with_no_amount_is_one_bounded_step(extent, metres):
    rig = Rig().airborne()
    rig.fly(Step("forward", extent=extent))
    assert rig.is_at(metres, 0, 1.5)


def test_a_timed_move_covers_its_speed_times_its_time():
    rig = Rig().airborne()
    rig.fly(Step("forward", duration_s=3, speed_mps=2))
    assert rig.is_at(6, 0, 1.5)


def test_a_long_turn_goes_the_way_that_was_said():
    rig = Rig().airborne()
    rig.fly(Step("turn_right", angle_deg=450))
    assert math.degrees(rig.pilot.craft.tracker.pose.yaw) == pytest.approx(-450, abs=1.5)


def test_errors_do_not_add_up_over_many_steps():
    rig = Rig().airborne()
    for _ in range(24):
        rig.fly(move("forward", 0.5), Step("turn_left", angle_deg=15))
    assert rig.is_at(0, 0, 1.5)


@pytest.mark.parametrize("lag", [0.02, 0.5, 0.9])
@pytest.mark.parametrize("wind", [0, 8])
def test_it_arrives_and_holds_whatever_the_lag_and_wind(lag, wind):
    rig = Rig(sim__lag_s=lag, sim__wind_mps=wind).airborne()
    assert rig.fly(move("forward", 4), "turn_left").outcome == "done"
    rig.run(60)
    assert max(pose.distance_to(Pose(4, 0, 1.5)) for pose in rig.track[-3000:]) < 0.06 + 0.02 * wind


def test_it_arrives_on_noisy_odometry():
    rig, chance = Rig(), random.Random(0)
    rig.odometry = lambda pose: pose.shifted([chance.gauss(0, 0.005) for _ in range(3)])
    assert rig.fly("takeoff", move("forward", 2), "land").outcome == "done"
    assert rig.is_at(2, 0, 0)


def test_speed_and_acceleration_stay_within_their_limits():
    rig = Rig().airborne()
    rig.fly(Step("set_speed", speed_mps=3), move("forward", 10), move("backward", 10))
    sent = [velocity.linear for velocity in rig.velocities if velocity]
    assert 2.8 < max(map(length, sent)) <= 3 + 1e-9
    assert max(length(b - a) for a, b in pairwise(sent)) <= 1.5 * TICK + 1e-9


def test_the_first_velocity_goes_out_on_acceptance():
    rig = Rig(sim__wind_mps=0).airborne()
    rig.run(5)
    rig.start(move("forward", 2))
    assert rig.velocities[-1].forward > 0.02


def test_stop_is_zero_at_once_and_drops_the_rest(rig):
    plan = rig.start(move("forward", 8), "land")
    rig.run(3)
    stop = rig.start("stop")
    assert rig.velocities[-1] == Velocity()
    assert rig.finished[plan].outcome == "stopped"
    halted = rig.finish(stop).pose
    rig.run(20)
    assert rig.pose.distance_to(halted) < 0.08
    assert 2 < rig.pose.x < 3.5


def test_a_new_order_starts_from_where_the_drone_is():
    rig = Rig().airborne()
    first = rig.start(move("forward", 8))
    rig.run(3)
    x = rig.pose.x
    rig.fly(move("left", 1))
    assert rig.finished[first].outcome == "stopped"
    assert rig.is_at(x, 1, 1.5)


def test_an_appended_order_follows_the_one_under_way():
    rig = Rig().airborne()
    first = rig.start(move("forward", 3))
    rig.run(1)
    rig.fly(move("left", 1), append=True)
    assert rig.finished[first].outcome == "done"
    assert rig.is_at(3, 1, 1.5)


def test_speed_photo_and_status_do_not_interrupt_a_move():
    rig = Rig().airborne()
    rig.answers["photo"] = Call(True, "Saved")
    plan = rig.start(move("forward", 9))
    rig.run(2)
    assert [rig.fly(action).outcome for action in ("faster", "photo", "status")] == ["done"] * 3
    assert rig.finish(plan).outcome == "done"
    assert max(velocity.forward for velocity in rig.velocities if velocity) > 1.4


def test_with_no_camera_the_plan_fails_but_its_landing_is_flown(rig):
    finished = rig.fly("photo", "land")
    assert (finished.outcome, finished.reason) == ("failed", "no_camera")
    assert rig.pose.z == 0


def test_an_open_move_ends_at_the_fence_or_at_its_time_limit():
    rig = Rig(fence__radius_m=5, limits__open_move_s=10).airborne()
    assert "as far as I may go" in rig.fly(Step("forward", extent="open")).reply
    assert rig.is_at(4.9, 0, 1.5)
    assert "time limit" in rig.fly(Step("backward", extent="open", speed_mps=0.2)).reply
    assert rig.pose.x == pytest.approx(2.9, abs=0.3)


def test_landing_elsewhere_does_not_move_home(rig):
    rig.fly(move("forward", 3), "land")
    assert rig.velocities[-1] is None
    rig.fly("takeoff", "return_home")
    assert rig.is_at(0, 0, 1.5)


@pytest.mark.parametrize("bare", [False, True])
def test_land_during_takeoff_lands(bare):
    rig = Rig(bare=bare)
    rig.start("takeoff")
    rig.run(1)
    assert rig.fly("land").outcome == "done"
    assert rig.pose.z == 0


def test_stop_ends_a_landing_in_a_hover(rig):
    rig.start("land")
    rig.run(1)
    height = rig.fly("stop").pose.z
    rig.run(10)
    assert 0.5 < height == pytest.approx(rig.pose.z, abs=0.06)


def test_touchdown_is_a_stalled_descent_and_not_a_height():
    rig = Rig(bare=True, flight__touchdown_m=1).airborne()
    rig.odometry = lambda pose: replace(pose, z=max(pose.z, 0.8))  # A table.
    assert rig.fly("land").outcome == "done"
    rig = Rig(bare=True).airborne()
    # A barometer that drifts by a meter on the way down.
    rig.odometry = lambda pose: replace(pose, z=pose.z - (1.5 - pose.z) / 1.5)
    rig.fly("land")
    assert rig.pose.z == 0


@pytest.mark.parametrize("action", ["forward", "turn_left", "land"])
def test_a_vehicle_that_ignores_commands_gives_a_timeout(rig, action):
    rig.obeys = False
    rig.run(2)
    finished = rig.fly(action)
    assert (finished.outcome, finished.reason) == ("failed", "timeout")
    assert "Done" not in finished.reply


def test_a_takeoff_that_never_rises_leaves_the_drone_on_the_ground():
    rig = Rig(bare=True)
    rig.obeys = False
    assert rig.fly("takeoff", "forward").reason == "timeout"
    assert rig.fly("forward").reason == "on_the_ground"


def test_a_refused_takeoff_drops_the_plan_and_gives_the_reason():
    rig = Rig()
    rig.answers["takeoff"] = Call(False, "compass not calibrated")
    finished = rig.fly("takeoff", "forward")
    assert finished.outcome == "failed"
    assert "compass not calibrated" in finished.reply
    assert all(velocity in (None, Velocity()) for velocity in rig.velocities)


@pytest.mark.parametrize(
    ("odometry", "reason"),
    [
        (lambda pose: None, "stale_odometry"),
        (lambda pose: replace(pose, x=math.nan), "bad_odometry"),
    ],
)
def test_lost_odometry_zeroes_the_velocity_and_the_plan_does_not_resume(rig, odometry, reason):
    plan = rig.start(move("forward", 8))
    rig.run(2)
    rig.odometry = odometry
    rig.run(0.56)
    assert rig.velocities[-1] == Velocity()
    assert (rig.finished[plan].outcome, rig.finished[plan].reason) == ("failed", reason)
    assert rig.fly("forward").reason == reason
    rig.odometry = lambda pose: pose
    rig.run(10)
    assert rig.pose.x < 3


def test_an_autopilot_can_be_told_to_land_with_no_odometry():
    rig = Rig().airborne()
    rig.odometry = lambda pose: None
    rig.run(1)
    assert rig.fly("land").outcome == "done"
    assert rig.pose.z == 0


def test_released_it_publishes_nothing_and_refuses_orders():
    rig = Rig().airborne()
    rig.start(move("forward", 8))
    rig.run(1)
    rig.pilot.release(rig.now)
    assert rig.fly("forward").reason == "released"
    rig.fly("stop")
    rig.run(1)
    assert set(rig.velocities[-50:]) == {None}
    rig.pilot.engage(rig.now)
    assert rig.fly("up").outcome == "done"


@pytest.mark.parametrize("control", ["pilot", "failsafe"])
def test_it_never_takes_control_back_from_those_above_it(control):
    rig = Rig().airborne()
    rig.start("land")
    rig.control = control
    rig.run(0.1)
    rig.fly("stop")
    with pytest.raises(RefusalError):
        rig.pilot.engage(rig.now)
    rig.control = "commander"
    rig.run(0.1)
    assert rig.velocities[-1] is None
    assert "hold" not in rig.calls


STEPS = st.one_of(
    st.builds(move, st.sampled_from(["forward", "left", "up", "down", "south"]), st.floats(0.1, 6)),
    st.builds(Step, st.sampled_from(["forward", "right", "up"]), extent=st.just("open")),
    st.builds(
        Step, st.sampled_from(["takeoff", "land", "stop", "faster", "turn_left", "return_home"])
    ),
)


@settings(max_examples=25)
@given(
    st.lists(
        st.tuples(st.lists(STEPS, min_size=1, max_size=3), st.booleans(), st.floats(0, 4)),
        max_size=8,
    )
)
def test_no_sequence_of_orders_leaves_the_fence_or_goes_unanswered(orders):
    rig = Rig(fence__radius_m=5, fence__ceiling_m=4, limits__max_speed_mps=1.5).airborne()
    ids = []
    for plan, append, pause in orders:
        ids.append(rig.start(*plan, append=append))
        rig.run(pause)
    for id in ids:
        rig.finish(id)
    assert max(math.hypot(pose.x, pose.y) for pose in rig.track) < 5.3
    assert max(pose.z for pose in rig.track) < 4.3


@pytest.mark.parametrize("ending", ["stop", "brake", "release", "pilot", "critical"])
def test_no_step_of_a_plan_beside_the_flight_begins_after_a_stop(ending):
    rig = Rig().airborne()
    if ending == "critical":
        rig.battery = 0.05
        rig.run(2.5)
    rig.answers |= {"photo": Call(), "drop_payload": Call(True)}
    plan = rig.start("photo", "drop_payload")
    if ending == "pilot":
        rig.control = "pilot"
    elif ending in ("stop", "critical"):
        rig.start("stop")
    else:
        {"brake": rig.conversation.brake, "release": rig.pilot.release}[ending](rig.now)
    rig.answers["photo"].succeeded = True
    assert rig.finish(plan).outcome == "stopped"
    assert "drop_payload" not in rig.calls


def test_braking_holds_the_height():
    rig = Rig().airborne()
    rig.start(move("forward", 9))
    rig.run(3)
    rig.start("stop")
    rig.gust[2] = -0.6
    rig.run(2)
    rig.gust[2] = 0
    rig.run(8)
    assert min(pose.z for pose in rig.track[-500:]) > 1
    assert rig.pose.z == pytest.approx(1.5, abs=0.06)


@pytest.mark.parametrize("seconds", [4, 4.5, 5, 5.5, 6, 7])
def test_a_heavy_drone_can_be_stopped_inside_the_fence_at_any_moment(seconds):
    rig = Rig(sim__lag_s=1, sim__wind_mps=0, limits__stopping_s=1.1, fence__radius_m=10).airborne()
    rig.start(Step("forward", distance_m=9.95, speed_mps=3))
    rig.run(seconds)
    rig.fly("stop")
    rig.run(5)
    assert max(pose.x for pose in rig.track) < 10.05


def test_an_open_turn_keeps_to_the_limit_of_a_turn():
    rig = Rig(limits__max_turn_deg=200).airborne()
    rig.fly(Step("turn_left", extent="open"))
    assert math.degrees(rig.pilot.craft.tracker.pose.yaw) == pytest.approx(200, abs=1.5)


def test_a_plan_does_not_outlive_a_stall_of_the_commander():
    rig = Rig().airborne()
    plan = rig.start(move("forward", 9))
    rig.run(2)
    rig.is_stalled = True
    rig.run(10)
    rig.is_stalled = False
    rig.run(10)
    assert (rig.finished[plan].reason, rig.pose.x < 3) == ("commander_stalled", True)


@pytest.mark.parametrize(
    ("control", "holder"), [("pilot", "the pilot has"), ("failsafe", "the autopilot's failsafe")]
)
def test_a_stop_says_who_has_control(control, holder):
    rig = Rig().airborne()
    rig.control = control
    rig.run(0.1)
    assert holder in rig.fly("stop").reply
