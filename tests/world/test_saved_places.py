import math
import shutil
from pathlib import Path

import pytest

from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.world.atlas import Place
from sayfly.world.earth import EarthPose, Fix
from sayfly.world.saved_places import SavedPlaces

FIXTURES = Path(__file__).parents[1] / "fixtures"
GATE = Place("gate", Pose(1, 2, 1.5, math.pi / 2))
VERSION_1 = """# My hall.
version: 1
places:
- {name: gate, origin: hall, frame: odom, at: [1, 2, 1.5], yaw_deg: 90}
"""


def test_a_version_1_file_opens_and_keeps_its_comments(data_folder):
    (data_folder / "places.yaml").write_text(VERSION_1.replace("\n", "\r\n"), "utf-8-sig")
    places = SavedPlaces(origin="hall")
    assert places.read("odom") == [GATE]
    places.save(Place("no", Pose()), "odom")
    assert places.read("odom") == [GATE, Place("no", Pose())]
    assert places.path.read_text().startswith("# My hall.")


def test_a_released_file_becomes_version_2_at_its_next_change_and_loses_nothing(data_folder):
    places, migrated = SavedPlaces(origin="lab"), FIXTURES / "places-version-2.yaml"
    shutil.copyfile(FIXTURES / "53371dd/places.yaml", places.path)
    (perch,) = places.read("odom")
    well = Place("well", Pose(4, 0, 2), on_earth=EarthPose(Fix(47.3977, 8.54565299, 490), 90))
    places.save(well, "odom")
    assert places.path.read_text() == migrated.read_text()
    assert places.read("odom") == [perch, well]


def test_another_origin_or_frame_is_told_and_keeps_its_own_place(data_folder):
    hall, field = SavedPlaces(origin="hall"), SavedPlaces(origin="field")
    hall.save(GATE, "odom")
    assert field.read("odom")[0].foreign_origin == "hall, frame odom"
    assert hall.read("map")[0].foreign_origin
    field.save(Place("Gate", Pose(9, 9, 2)), "odom")
    assert (hall.read("odom"), field.read("odom")) == ([GATE], [Place("Gate", Pose(9, 9, 2))])
    field.forget("the gate", "odom")
    assert hall.read("odom") == [GATE]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("version: 1", "version: 3"), "line 2.*version 1 or 2"),
        (
            ("90}", "90, fix: {latitude_deg: 91, longitude_deg: 8, altitude_m: 0}}"),
            "line 4.*latitude",
        ),
        (("1.5]", "nan]"), "line 4"),
        (("{", "["), "line"),
    ],
)
def test_a_damaged_file_is_named_and_never_written_over(data_folder, change, cause):
    path = data_folder / "places.yaml"
    path.write_text(VERSION_1.replace(*change))
    with pytest.raises(SayflyError, match=cause):
        SavedPlaces().save(GATE, "odom")
    assert path.read_text() == VERSION_1.replace(*change)


def test_a_place_far_from_the_origin_is_saved_and_one_beyond_any_map_is_named(data_folder):
    places, far = SavedPlaces(), Place("mast", Pose(500_000, 5_400_000, 30))
    places.save(far, "utm")
    with pytest.raises(SayflyError, match=r"Cannot save it in .*places.yaml"):
        places.save(Place("moon", Pose(4e8, 0, 0)), "utm")
    assert places.read("utm") == [far]
