from xml.etree.ElementTree import fromstring

import pytest

from sayfly.errors import SayflyError
from sayfly.settings import load_settings
from sayfly.vehicles.gazebo.quadcopter import GazeboVehicle
from sayfly.vehicles.gazebo.users_scene import users_scene
from sayfly.vehicles.spawn_slot import SpawnSlot
from sayfly.world.description import load_world
from tests.support.commands import records, sayfly
from tests.support.sdf import WORKSHOP, at, link, model, world_of


def scene_of(world, count=1):
    return fromstring(users_scene(world.sdf, camera=False, count=count)).find("world")


def test_a_fleet_stands_on_the_floor_at_the_start_frame():
    scene = scene_of(load_world(str(WORKSHOP)), count=2)
    ours = [m for m in scene.findall("model") if m.get("name").startswith("sayfly")]
    poses = [[float(n) for n in m.findtext("pose").split()[:3]] for m in ours]
    assert (scene.get("name"), poses) == ("workshop", [[-4, 0, 0.05], [-4, 2, 0.05]])


@pytest.mark.parametrize(("given", "used"), [("0.001", "0.001"), ("0.1", "0.004")])
def test_the_world_gets_what_a_flight_needs_and_keeps_the_rest(tmp_path, given, used):
    scene = scene_of(
        world_of(
            tmp_path,
            f"<physics><max_step_size>{given}</max_step_size>",
            "<real_time_factor>0</real_time_factor></physics>",
            '<plugin filename="old" name="ignition::gazebo::systems::Physics"/>',
            '<plugin filename="wind" name="gz::sim::systems::WindEffects"/>',
        )
    )
    systems = [plugin.get("name").split("::")[-1] for plugin in scene.findall("plugin")]
    assert systems == ["Physics", "SceneBroadcaster", "UserCommands", "WindEffects"]
    assert [tag.text for tag in scene.find("physics")] == [used, "1"]
    assert [len(scene.findall(path)) for path in ("light", ".//collision//plane")] == [1, 1]


def test_the_copy_finds_the_files_beside_the_world_and_includes_nothing_missing(tmp_path):
    (tmp_path / "oak.dae").touch()
    (tmp_path / "crate.sdf").write_text(f"<sdf>{model('crate', at(3, 0, 1), link())}</sdf>")
    uris = ("crate.sdf", "model://nowhere", "https://fuel.invalid/1.0/lab/models/truck")
    includes = [f"<include><uri>{uri}</uri></include>" for uri in uris]
    world = world_of(tmp_path, model("oak", link("<mesh><uri>oak.dae</uri></mesh>")), *includes)
    found = [uri.text for uri in scene_of(world).iter("uri")]
    assert found == [f"{tmp_path}/oak.dae", f"{tmp_path}/crate.sdf"]


def test_no_drone_of_a_fleet_starts_inside_a_model(tmp_path):
    world = world_of(tmp_path, model("crate", at(0, 2, 0.5), link()))
    with pytest.raises(SayflyError, match="'crate' stands where a drone starts, at x 0, y 2"):
        GazeboVehicle(load_settings(), world, gui=False, slot=SpawnSlot(1, 2))


@pytest.mark.gazebo
@pytest.mark.ros
def test_it_flies_around_the_pillar_to_the_barrel_and_warns_once_of_the_rest(tmp_path):
    extra = '<include><uri>model://shed</uri></include><plugin name="old" filename="libold.so"/>'
    (tmp_path / "lab.world").write_text(
        WORKSHOP.read_text().replace("</world>", f"{extra}</world>")
    )
    result = sayfly(
        *("fly", "--vehicle", "gazebo", "--world", str(tmp_path / "lab.world"), "--no-knowledge"),
        *("--set=gazebo.camera=false", "--set=flight.cruise_speed_mps=2", "--script=-", "--json"),
        stdin="take off\nfly to the red barrel\n",
    )
    row = records(result)[-1]
    assert (row["outcome"], row["steps"]) == ("done", [{"action": "goto", "place": "red barrel"}])
    assert (row["pose"]["x"], row["pose"]["y"]) == pytest.approx((5.1, 0), abs=0.15)
    assert result.stderr.count("NOT AVOIDED: shed (not found)") == 1
    assert "without these plugins: libold.so" in result.stderr
