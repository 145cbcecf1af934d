import pytest

from sayfly.plan import plan_of
from sayfly.preview.previewer import Previewer
from sayfly.settings import load_settings
from tests.support.sdf import WORKSHOP


def pose_after(action, **values):
    previewer = Previewer(load_settings(), str(WORKSHOP))
    plan = plan_of([{"action": "takeoff"}, {"action": action, **values}])
    return previewer.fly(plan, confirm=True).finished.pose


def test_a_model_of_several_shapes_is_flown_to_as_one():
    pose = pose_after("goto", place="gate", relation="above")
    assert (pose.x, pose.y, pose.z) == pytest.approx((8, 3, 3.6), abs=0.1)


def test_a_model_of_several_shapes_can_be_followed():
    assert pose_after("follow", place="gate", duration_s=20).x > 3


def test_the_spherical_coordinates_give_the_fix():
    pose = pose_after("goto_geo", latitude_deg=47.39773, longitude_deg=8.5456)
    assert (pose.x, pose.y) == pytest.approx((4, 3.34), abs=0.1)


def test_a_preview_names_what_is_not_avoided(tmp_path, caplog):
    path = tmp_path / "lab.sdf"
    path.write_text(WORKSHOP.read_text().replace("</world>", '<actor name="walker"/></world>'))
    Previewer(load_settings(), str(path))
    assert "NOT AVOIDED: walker" in caplog.text
