import numpy as np
import pytest

from sayfly.geometry import Velocity
from sayfly.plan import Step
from tests.support.jobs import widest_gap


def test_the_area_ahead_and_to_the_right_is_covered_with_no_gap(rig):
    path = rig.flight_of(Step.of("survey", length_m=5, width_m=7, spacing_m=2, speed_mps=2))
    assert widest_gap(path, (0, 5), (-7, 0)) <= 2
    assert (path[:, :2].min(axis=0), path[:, :2].max(axis=0)) == (
        pytest.approx((0, -7), abs=0.15),
        pytest.approx((5, 0), abs=0.15),
    )


def test_a_top_is_covered_from_above_with_photos_only_over_it(rig):
    step = Step.of("survey", place="shed", distance_m=3, spacing_m=1, photo_every_m=1, speed_mps=2)
    path = rig.flight_of(step)
    assert widest_gap(path[np.abs(path[:, 2] - 5.5) < 0.1], (7, 9), (-1, 1)) <= 1
    assert len(rig.photos) == 11
    assert all(abs(p.x - 8) < 1.1 and abs(p.y) < 1.1 and abs(p.z - 5.5) < 0.1 for p in rig.photos)


def test_a_top_can_be_covered_from_a_height_above_the_ground(rig):
    path = rig.flight_of(Step.of("survey", place="shed", altitude_m=6, speed_mps=2))
    assert path[-1, 2] == pytest.approx(6, abs=0.1)


def test_a_long_survey_asks_first_with_its_length_and_time(rig):
    result = rig.fly(Step.of("survey", length_m=5, width_m=25, spacing_m=1)).result
    assert (result.status, result.reason) == ("ask", "long_plan")
    assert "That is about 165 m and 3.5 min." in result.reply


def test_too_many_lanes_and_too_little_battery_are_refused(rig):
    survey = Step.of("survey", length_m=5, width_m=25, spacing_m=0.05)
    assert rig.fly(survey, confirm=True).reason == "too_many_lanes"
    rig.battery = 0.3
    rig.run(1)
    assert rig.fly(survey.changed(spacing_m=1), confirm=True).reason == "battery_short"


def test_two_hundred_lanes_are_planned_once_even_from_a_move_and_not_again_for_a_stop(
    yard, monkeypatch
):
    rig = yard(failsafe__flight_minutes=1000)
    plan = (Step.of("survey", length_m=3, width_m=18.5, spacing_m=0.1),)
    rig.start(Step("left", 3))
    rig.run(1)
    draft = rig.pilot.planner.draft(plan, rig.pilot.start_of(plan, rig.now))
    rig.run(0.1)
    with monkeypatch.context() as patch:
        patch.setattr(rig.pilot.planner, "leg", None)
        rig.pilot.fly("survey", rig.pilot.check(plan, rig.now, draft=draft), rig.now)
        rig.run(5)
        assert len(rig.pilot.job.primitive.leg.reference.segments) == 399
        rig.conversation.brake(rig.now)
        rig.advance()
    assert rig.velocities[-1] == Velocity()
