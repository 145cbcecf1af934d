import math
from itertools import pairwise

import pytest

from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.plan import Step
from sayfly.preview import rehearsal
from sayfly.preview.previewer import Previewer
from sayfly.settings import load_settings
from sayfly.world.atlas import Place
from sayfly.world.saved_places import SavedPlaces

HOVER = Pose(1, 2, 3, math.pi / 2)


def previewer(start=HOVER, **overrides):
    settings = load_settings(overrides={k.replace("__", "."): v for k, v in overrides.items()})
    return Previewer(settings, start=start)


def position(row):
    return [row[axis] for axis in "xyz"]


def test_coordinates_are_previewed_once_the_world_has_its_place_on_the_earth():
    plan = (Step.of("goto_geo", latitude_deg=47.39773, longitude_deg=8.5456),)
    assert previewer().fly(plan).to_dict()["reason"] == "no_fix"
    row = previewer(sim__gps_origin="47.3977, 8.5456").fly(plan).to_dict()
    assert position(row["pose"]) == pytest.approx([0, 3.34, 3], abs=0.05)


def test_the_path_is_dense_and_unmoved_by_wind_and_photos_keep_their_pose():
    plan = (Step("forward", 4), Step("turn_left", angle_deg=200), Step.of("photo", subject="sofa"))
    row = previewer(sim__wind_mps=10).fly(plan).to_dict()
    assert row["path"][0] == {"t_s": 0, "x": 1, "y": 2, "z": 3, "yaw_deg": 90}
    for a, b in pairwise(row["path"]):
        assert b["t_s"] > a["t_s"]
        assert math.dist(position(a), position(b)) <= 0.2
        assert abs(math.remainder(a["yaw_deg"] - b["yaw_deg"], 360)) <= 5
        assert abs(b["x"] - 1) < 0.002
    (photo,) = row["photos"]
    assert position(photo) == pytest.approx([1, 6, 3], abs=0.05)
    assert (photo["subject"], photo["look"]) == ("sofa", "ahead")
    assert photo["yaw_deg"] == pytest.approx(-70, abs=1.5)
    assert row["length_m"] == pytest.approx(4, abs=0.05)
    assert row["duration_s"] == row["path"][-1]["t_s"]


def test_home_is_the_ground_below_a_hovering_start():
    plan = (Step("left", 1), Step("return_home"), Step("land"))
    assert position(previewer().fly(plan).to_dict()["pose"]) == pytest.approx([1, 2, 0], abs=0.06)


@pytest.mark.parametrize(
    ("step", "status"),
    [(Step("up", 50), "refused"), (Step("backward", 11), "ask"), (Step("status"), "accepted")],
)
def test_the_path_is_empty_if_nothing_is_flown(step, status):
    row = previewer().fly((step,)).to_dict()
    assert (row["status"], row["path"], row["length_m"], row["duration_s"]) == (status, [], 0, 0)


def test_it_ends_at_its_limit_and_says_so(monkeypatch):
    monkeypatch.setattr(rehearsal, "MAX_SECONDS", 3.0)
    row = previewer().fly((Step("wait", duration_s=20),)).to_dict()
    assert (row["outcome"], row["reason"], row["duration_s"]) == ("stopped", "preview_limit", 3)
    assert "The preview ends here" in row["reply"]


def test_an_endless_plan_is_shown_for_two_rounds():
    plan = (Step.of("repeat", Step("forward", 1), Step("photo"), Step("backward", 1)),)
    row = previewer().fly(plan, confirm=True).to_dict()
    assert (row["outcome"], len(row["photos"])) == ("done", 2)
    assert "two rounds" in row["reply"]


def test_a_condition_that_holds_already_is_flown():
    row = previewer().fly((Step.of("when", Step("down", 1), height_above_m=2),)).to_dict()
    assert [row["path"][end]["z"] for end in (0, -1)] == pytest.approx([3, 2], abs=0.06)


def test_a_failsafe_is_followed_to_the_ground():
    row = previewer(sim__battery_minutes=0.1).fly((Step("wait", duration_s=20),)).to_dict()
    assert (row["outcome"], row["reason"], row["pose"]["z"]) == ("stopped", "low_battery", 0)


def test_steps_know_saved_places_and_a_labs_actions_with_no_encoder(data_folder):
    SavedPlaces(origin="simulated open").save(Place("gate", Pose(2, 2, 2)), "odom")
    actions = data_folder / "actions.yaml"
    actions.write_text("actions: {drop_payload: {service: gripper/open, phrases: [drop it]}}")
    made = previewer(encoder__model=str(data_folder / "none"), language__actions=str(actions))
    row = made.fly((Step("goto", place="gate"), Step("drop_payload"))).to_dict()
    assert row["outcome"] == "done"
    assert position(row["pose"]) == pytest.approx([2, 2, 2], abs=0.06)


def test_what_is_marked_and_taught_lasts_until_a_fresh_start_and_is_never_stored(data_folder):
    taught = "version: 1\nphrases: [{phrase: hop, steps: [{action: up, distance_m: 1}]}]\n"
    (data_folder / "taught.yaml").write_text(taught)
    made = previewer()
    lines = ["remember this spot as the gate", "when I say scoot, go left", "yes", "scoot", "hop"]
    for line in [*lines, "forget hop", "go to the gate"]:
        finished = made.fly(line).finished
        assert finished.outcome == "done" or finished.reason == "teach", line
    assert finished.pose.distance_to(HOVER) < 0.06
    made.start_afresh()
    assert not made.atlas.place_named("gate")
    assert (bool(made.fly("scoot").path), bool(made.fly("hop").path)) == (False, True)
    assert [path.read_text() for path in data_folder.iterdir()] == [taught]


def test_a_start_inside_an_object_is_refused():
    with pytest.raises(SayflyError, match="inside 'shed'"):
        previewer(Pose(16, 8, 0))
