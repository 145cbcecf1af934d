import math

import numpy as np
import pytest

from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.world.description import load_world
from tests.support.sdf import GROUND, WORKSHOP, at, box, link, model, pose, world_of

QUARTER = math.pi / 2
ROD = "<radius>0.5</radius><length>2</length>"
CRATE = f'<sdf version="1.9">{model("crate", at(7, 7, 7), link(placed=at(0, 0, 1)))}</sdf>'


@pytest.fixture(autouse=True)
def no_models_of_this_machine(monkeypatch, tmp_path):
    for name in ("GZ_SIM_RESOURCE_PATH", "SDF_PATH", "GAZEBO_MODEL_PATH"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("GZ_FUEL_CACHE_PATH", str(tmp_path / "fuel"))


def centres(world):
    return {id: tuple(b.centre.round(3).tolist()) for id, b in world.atlas().boxes.items()}


def is_solid(world, *point):
    return any(b.holds(Pose(*point)) for b in world.atlas().boxes.values())


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_the_example_counts_from_its_start_frame_and_its_floor(caplog):
    world = load_world(str(WORKSHOP))
    atlas = world.atlas()
    assert atlas.names == ["wall", "pillar", "red barrel", "gate", "landing pad"]
    assert centres(world)["red barrel"] == (6.5, 0, 0.6)
    assert atlas.place_named("landing pad").pose == Pose(7, -3.5, 0)
    assert len(atlas.boxes_named("wall")) == 4
    assert not is_solid(world, 0, 0, 1)
    (gate,) = atlas.boxes_named("the gate")
    assert gate.centre == pytest.approx((8, 3, 1.3))
    assert is_solid(world, 8, 4.2, 1)
    assert not is_solid(world, 8, 3, 1)
    assert world.objects[5].colour == "#cc1a1a"
    four_metres_west = (47.3977, 8.545547, 488.05)
    assert list(map(float, world.gps_origin.split(","))) == pytest.approx(
        four_metres_west, abs=1e-6
    )
    world.warn(QUARTER)
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("shape", "turn", "size"),
    [
        (box("1 2 3"), pose(f"0 0 0 {QUARTER} 0 {QUARTER}"), (3, 1, 2)),
        (box("1 2 3"), pose("0 0 0 0 90 0", 'degrees="true"'), (3, 2, 1)),
        (box("1 2 3"), pose("0 0 0 0 0 1 1", 'rotation_format="quat_xyzw"'), (2, 1, 3)),
        (box(), pose("0 0 0 0 0 45", 'degrees="1"'), (2**0.5, 2**0.5, 1)),
        ("<box/>", "<pose/>", (1, 1, 1)),
        ("<sphere><radius>2</radius></sphere>", pose("0 0 0 1 2 3"), (4, 4, 4)),
        (f"<cylinder>{ROD}</cylinder>", pose("0 0 0 0 0 0.7"), (1, 1, 2)),
        (f"<cone>{ROD}</cone>", pose(f"0 0 0 {QUARTER} 0 0"), (1, 2, 1)),
        (f"<capsule>{ROD}</capsule>", pose(f"0 0 0 0 {QUARTER} 0"), (3, 1, 1)),
        ("<ellipsoid><radii>1 2 3</radii></ellipsoid>", pose(f"0 0 0 0 0 {QUARTER}"), (4, 2, 6)),
    ],
)
def test_a_turned_shape_is_bounded(tmp_path, shape, turn, size):
    (thing,) = world_of(tmp_path, model("thing", at(9, 0, 5), link(shape, turn))).objects
    assert thing.size == pytest.approx(size, abs=1e-5)
    assert thing.at == pytest.approx((9, 0, 5 - size[2] / 2), abs=1e-5)


def test_a_wall_that_runs_askew_is_covered_and_leaves_the_room_beside_it_free(tmp_path):
    turned = pose("8 0 1 0 0 45", 'degrees="true"')
    world = world_of(tmp_path, model("wall", turned, link(box("10 0.2 2"))))
    assert all(is_solid(world, 8 + d, d + 0.1, 1) for d in np.linspace(-3.45, 3.4, 200))
    assert not is_solid(world, 9, -1, 1)


def test_poses_follow_frames_joints_and_nested_models(tmp_path):
    arm = model(
        "arm",
        pose(f"10 0 1 0 0 {QUARTER}"),
        link(placed=at(1, 0, 0)),
        f'<joint name="j" type="fixed"><child>link</child>{at(1, 0, 0)}</joint>',
        f'<frame name="tip" attached_to="j">{at(1, 0, 0)}</frame>',
    )
    far = link(placed=at(50, 0, 0), collision=at(0, 0, 1, 'relative_to="__model__"'))
    hung = f'<model name="hung" placement_frame="link">{at(-5, 0, 2)}{link(placed=at(1, 1, 1))}'
    world = world_of(
        tmp_path,
        model("ball", at(1, 0, 0, 'relative_to="arm::tip"'), link()),
        arm,
        model("outer", at(0, 5, 0), model("inner", at(0, 2, 0, 'frame=""'), far)),
        f"{hung}</model>",
    )
    wanted = {"ball": (10, 4, 1), "arm": (10, 1, 1), "outer": (0, 7, 1), "hung": (-5, 0, 2)}
    assert centres(world) == wanted


def test_the_models_nested_in_a_building_keep_their_names(tmp_path):
    walls = [link(box("0.2 9 3"), at(x, 0, 1.5), f"wall{x}") for x in (-5, 5)]
    world = world_of(tmp_path, model("hall", *walls, model("desk", at(2, 2, 0.5), link())))
    assert centres(world) == {"hall": (-5, 0, 1.5), "hall 2": (5, 0, 1.5), "desk": (2, 2, 0.5)}


def test_the_drone_is_set_down_on_a_ground_that_lies_lower(tmp_path):
    ground = model("ground_plane", at(0, 0, -2), link(GROUND))
    world = world_of(tmp_path, ground, model("crate", at(3, 0, -1.5), link()))
    assert (centres(world), world.places) == ({"crate": (3, 0, 0.5)}, [])


@pytest.mark.parametrize("name", ["red_barrel_2", "RedBarrel2", "REDBarrel_002", "red-barrel 2"])
def test_a_name_can_be_said(tmp_path, name):
    atlas = world_of(tmp_path, model(name, at(3, 0, 1), link())).atlas()
    assert atlas.name_for("the red barrel two") == "red barrel 2"


@pytest.mark.parametrize(
    ("uri", "file"),
    [
        ("model://crate", "told/crate/model.sdf"),
        ("model://crate", "models/crate/model.sdf"),
        ("parts/crate.sdf", "parts/crate.sdf"),
        ("file://{}/parts/crate.sdf", "parts/crate.sdf"),
        (
            "https://fuel.invalid/1.0/Lab/models/Big%20Crate",
            "fuel/fuel.invalid/lab/models/big crate/2/model.sdf",
        ),
    ],
)
def test_an_include_is_found_and_may_be_renamed_and_moved(tmp_path, monkeypatch, uri, file):
    monkeypatch.setenv("GZ_SIM_RESOURCE_PATH", f"{tmp_path}/none:{tmp_path}/told")
    write(tmp_path / file, CRATE)
    uri = f"<uri>\n{uri.format(tmp_path)}\n</uri>"
    moved = f"<include>{uri}<name>spare</name>{at(3, 0, 0)}</include>"
    world = world_of(tmp_path, f"<include>{uri}</include>", moved)
    assert centres(world) == {"crate": (7, 7, 8), "spare": (3, 0, 1)}


def test_a_merged_model_lends_its_frames_and_model_config_names_the_latest_file(tmp_path):
    listed = '<sdf version="1.10">new.sdf</sdf><sdf version="1.9">old.sdf</sdf>'
    write(tmp_path / "crate/model.config", f"<model>{listed}</model>")
    write(tmp_path / "crate/new.sdf", CRATE)
    merged = '<include merge="true"><uri>crate</uri></include>'
    lid = link(placed=at(0, 0, 1, 'relative_to="link"'), name="lid")
    assert centres(world_of(tmp_path, model("stack", merged, lid))) == {"stack": (7, 7, 8.5)}


def test_the_state_that_gazebo_classic_saved_moves_adds_and_deletes_models(tmp_path):
    state = (
        f'<state world_name="lab"><model name="moved">{at(0, 4, 1)}</model>'
        f"<insertions>{model('new', at(6, 0, 1), link())}</insertions>"
        "<deletions><name>gone</name></deletions></state>"
    )
    models = [model(name, at(3, 0, 1), link()) for name in ("moved", "gone")]
    assert centres(world_of(tmp_path, *models, state)) == {"moved": (0, 4, 1), "new": (6, 0, 1)}


def test_the_warnings_name_all_that_is_not_avoided(tmp_path, caplog):
    mesh = link("<mesh><uri>tree.dae</uri></mesh>", name="crown")
    world_of(
        tmp_path,
        "<include><uri>model://sun</uri></include><include><uri>model://shed</uri></include>",
        "<include><uri>https://fuel.invalid/1.0/lab/models/Truck</uri></include>",
        '<actor name="walker"/>',
        model("oak", mesh),
        model("elm", at(4, 0, 1), link(), mesh),
        model("cliff", link("<plane><normal>1 0 0</normal></plane>")),
        model("ghost", '<link name="link"><visual name="v"/></link>'),
        f'<model name="ball">{at(0.7, 0, 0.5)}{link()}</model>',
        "<spherical_coordinates><latitude_deg>47</latitude_deg><heading_deg>90</heading_deg>"
        "</spherical_coordinates>",
    ).warn(QUARTER)
    unread, loose, start, north = caplog.messages
    assert unread == (
        "lab.sdf: these could not be read, and are NOT AVOIDED: shed (not found), "
        "truck (not downloaded), walker (actor), oak (mesh), elm (in part: mesh), "
        "cliff (plane that is not level), ghost (no collision shape)."
    )
    assert loose.endswith("only where they start: ball.")
    assert "'ball' stands where a drone starts" in start
    assert north.endswith("flight.north_yaw=0.0000.")


def test_too_many_boxes_are_joined_by_model_and_then_refused(tmp_path):
    posts = [link(placed=at(2 * i, 0, 2 * i), name=f"post{i}") for i in range(3)]
    crates = [model(f"crate{i}", at(5, 5, 1), link()) for i in range(1000)]
    fence = model("fence", at(9, 0, 1), *posts)
    assert centres(world_of(tmp_path, fence, *crates[1:]))["fence"] == (11, 0, 3)
    with pytest.raises(SayflyError, match="needs 1,001 boxes"):
        world_of(tmp_path, fence, *crates)


def test_what_gazebo_takes_although_xml_forbids_it_is_read(tmp_path):
    extras = "<!-- gz sim --verbose --><gz:policies><gz::priority/></gz:policies>"
    assert centres(world_of(tmp_path, extras, model("a", at(3, 0, 1), link()))) == {"a": (3, 0, 1)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<model></link>", "not valid XML: mismatched tag"),
        (model("a", pose("1 2 3")), "<pose> is '1 2 3': it should be 6 numbers"),
        (model("a", link(box("1,5 1 1"))), "<size> is '1,5 1 1'"),
        (model("a", link(box("nan 1 1"))), "<size> is 'nan 1 1'"),
        (model("a", link(box("-1 1 1"))), "the size of a box is negative"),
        (model("a", at(0, 0, 0, 'relative_to="b"')), "'lab' has no frame named 'b'"),
        (model("a", at(0, 0, 0, 'relative_to="a"')), "the pose of 'a' is relative to itself"),
        (model("a", pose("0 0 0 0 0 0 0", 'rotation_format="quat_xyzw"')), "a quaternion of zeros"),
        ("<a>" * 99, "nested too deeply"),
    ],
)
def test_a_fault_is_given_with_its_file_and_line(tmp_path, text, cause):
    with pytest.raises(SayflyError) as caught:
        world_of(tmp_path, "<!-- Two\nlines -->", text)
    assert str(caught.value).startswith(f"{tmp_path}/lab.sdf, line 4: {cause}")


def test_a_model_is_no_world_and_may_not_include_itself(tmp_path):
    include = "<include><uri>loop.sdf</uri></include>"
    write(tmp_path / "loop.sdf", f"<sdf>{model('loop', include)}</sdf>")
    with pytest.raises(SayflyError, match="<include> it in a world"):
        load_world(str(tmp_path / "loop.sdf"))
    with pytest.raises(SayflyError, match=r"loop\.sdf, line 1: 'loop' includes itself"):
        world_of(tmp_path, include)
