import pytest

from sayfly.plan import Step
from tests.odometry import RoughOdometry
from tests.rig import Rig

TOUR = (
    Step("takeoff"),
    Step("forward", distance_m=3),
    Step("turn_left", angle_deg=90),
    Step("forward", extent="small"),
    Step("up", distance_m=3),
    Step("right", distance_m=5, speed_mps=3),
    Step("return_home"),
)


def noisy(hz, noise_m, **settings):
    rig = Rig(**settings)
    rig.odometry = RoughOdometry(hz, delay_s=0.1, noise_m=noise_m, seed=hz)
    rig.run(4)
    return rig


@pytest.mark.parametrize(
    ("hz", "noise_m", "bare"), [(10, 0.03, False), (10, 0.1, True), (5, 0.1, False), (5, 0.2, True)]
)
def test_a_tour_is_flown_on_noisy_odometry_with_no_false_done(hz, noise_m, bare):
    rig = noisy(hz, noise_m, bare=bare)
    for step in TOUR:
        assert rig.fly(step).outcome == "done"
        assert rig.pose.distance_to(rig.pilot.craft.helm.anchor) < 0.05 + 2 * noise_m
    assert (rig.fly("land").outcome, rig.pose.z) == ("done", 0)


@pytest.mark.parametrize("noise_m", [0.03, 0.2])
def test_the_noise_is_measured(noise_m):
    assert noisy(10, noise_m).pilot.craft.tracker.noise_m == pytest.approx(noise_m, rel=0.5)


def test_a_fast_flight_is_not_taken_for_noise():
    rig = noisy(5, 0).airborne()
    rig.fly(Step("forward", distance_m=9, speed_mps=3))
    assert rig.pilot.craft.tracker.noise_m == 0


def test_noise_does_not_hide_a_vehicle_that_ignores_a_move():
    rig = noisy(5, 0.2).airborne()
    rig.obeys = False
    assert rig.fly("forward").reason == "timeout"


def test_a_drone_that_arrives_but_cannot_settle_is_not_called_deaf():
    rig = Rig().airborne()
    plan = rig.start(Step("forward", distance_m=3))
    rig.gust[1] = 0.88
    assert rig.finish(plan).reason == "unsettled"
    assert "could not settle" in rig.finished[plan].reply


@pytest.mark.parametrize("step", [Step("forward", extent="small"), Step("turn_left", angle_deg=8)])
def test_a_move_smaller_than_the_tolerance_is_flown_before_it_is_done(step):
    rig = Rig(flight__arrival_m=0.4, flight__arrival_deg=10).airborne()
    rig.run(5)
    rig.fly(step)
    assert rig.pose.x > 0.2 or rig.pose.yaw > 0.1
