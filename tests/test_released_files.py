"""The files of release 53371dd open whole. Mend the code, and never the fixtures."""

import math
import shutil
from collections import Counter
from pathlib import Path

import pytest

from sayfly import Interpreter
from sayfly.embedding.adapter import AdapterInfo, read_adapter_info, read_adapter_tensors
from sayfly.flight_log.export import commands_in
from sayfly.flight_log.reading import read_log
from sayfly.flight_log.summary import summarise
from sayfly.geometry import Pose
from sayfly.knowledge import read_labels
from sayfly.language.lab_actions import read_lab_actions
from sayfly.language.phrases import load_phrases
from sayfly.language.space import find_adapter
from sayfly.language.taught import TaughtPhrases
from sayfly.plan import Step
from sayfly.settings import load_settings
from sayfly.world.atlas import Place
from sayfly.world.description import load_world
from sayfly.world.home_record import HomeRecord
from sayfly.world.saved_places import SavedPlaces

RELEASED = Path(__file__).parent / "fixtures/53371dd"

TAUGHT = {
    "patrol the yard": (
        Step("takeoff", altitude_m=2),
        Step("forward", distance_m=3, speed_mps=0.5),
        Step("turn_right", angle_deg=45),
        Step("face", heading_deg=0),
        Step("wait", duration_s=4),
    ),
    "nap time": (
        Step("down", extent="small", slowly=True),
        Step("status", topic="battery"),
        Step("lights_on"),
        Step("land"),
    ),
    "big hop": (Step("up", extent="large"), Step("goto", place="bench")),
    "dash": (Step("forward", duration_s=2), Step("left", extent="open")),
}


@pytest.fixture
def folder(data_folder):
    """A fresh copy as the user's data folder, which each test must leave as it found it."""
    shutil.copytree(RELEASED, data_folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
    yield data_folder
    for path in filter(Path.is_file, RELEASED.rglob("*")):
        assert (data_folder / path.relative_to(RELEASED)).read_bytes() == path.read_bytes(), path


def test_taught_phrases(folder):
    assert TaughtPhrases().read() == TAUGHT


def test_taught_phrases_are_obeyed_beside_a_labs_actions(folder):
    interpreter = Interpreter(load_settings(None, {"language.actions": f"{folder}/actions.yaml"}))
    assert {phrase: interpreter.interpret(phrase).plan for phrase in TAUGHT} == TAUGHT
    assert interpreter.interpret("drop the package").steps == [{"action": "drop_payload"}]
    assert interpreter.warnings == []


def test_marked_places(folder):
    perch = Place("perch", Pose(1.995, 0, 1.498, math.radians(89.2)))
    assert SavedPlaces(origin="lab").read("odom") == [perch]


def test_a_flight_log(folder):
    (path,) = (folder / "flights").iterdir()
    kinds = Counter(record.type for record in read_log(path))
    assert kinds == {"header": 1, "understood": 6, "reply": 9, "outcome": 6, "track": 66, "end": 1}
    summary = {
        "started": "2026-12-26T11:44:25+00:00",
        "vehicle": "sim",
        "duration_s": 18.0,
        "distance_m": 5.0,
        "max_height_m": 1.5,
        "orders": 6,
        "done": 5,
        "refused": 1,
        "ended": True,
    }
    assert summary.items() <= summarise(path).items()
    assert {row["text"]: row["expect"] for row in commands_in([path])} == {
        "take off": [{"action": "takeoff"}],
        "go forward two meters": [{"action": "forward", "distance_m": 2}],
        "turn left 90 degrees": [{"action": "turn_left", "angle_deg": 90}],
        "mark this spot as the perch": [{"action": "mark", "place": "perch"}],
        "make me a sandwich": [],
        "land": [{"action": "land"}],
    }


def test_a_home_record(folder, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", "97")
    flight = HomeRecord("").read()
    assert (flight.vehicle, flight.frame, flight.home_pose) == ("sim", "odom", Pose(0, 0, 0, 0))
    assert (flight.engaged, flight.frame_in_doubt) == (True, False)


def test_an_adapter(folder):
    path = folder / "adapters/head-only.safetensors"
    assert find_adapter(load_settings(None, {"language.adapter": str(path)})) == path
    assert read_adapter_info(path) == AdapterInfo(
        "sentence-transformers/all-MiniLM-L6-v2", 0.051, "a650e57fadc307c44ed5", 0
    )
    ((name, head),) = read_adapter_tensors(path).items()
    assert (name, head.shape, head[0, 0]) == ("head", (64, 384), 0.1348876953125)
    assert abs(head).sum() == pytest.approx(2816.945, abs=0.01)


@pytest.mark.untimed
def test_an_adapter_of_format_1_still_chooses_the_plain_actions(folder):
    path = folder / "adapters/head-only.safetensors"
    own, shipped = Interpreter(load_settings(None, {"language.adapter": str(path)})), Interpreter()
    result = own.interpret("turn left, then fly a 3 m square")
    assert [step.action for step in result.plan or result.proposed] == ["turn_left", "shape"]
    assert own.interpret("go up").candidates != shipped.interpret("go up").candidates


def test_plain_settings(folder):
    settings = load_settings(folder / "settings.yaml")
    fence, language = settings.fence, settings.language
    assert (fence.shape, fence.ceiling_m) == ("box", 3.5)
    assert (fence.x_min_m, fence.x_max_m, fence.y_min_m, fence.y_max_m) == (-5, 6, -4, 5)
    assert (settings.limits.max_speed_mps, settings.limits.confirm_takeoff) == (2, True)
    assert language.actions == str(folder / "actions.yaml")
    assert language.phrases == str(folder / "phrases.yaml")
    assert (settings.dialogue.units, settings.speech.call_sign) == ("imperial", "red kite")
    assert settings.failsafe.link_action == "land"


@pytest.mark.parametrize(("namespace", "radius_m"), [("alpha", 8), ("bravo", 12)])
def test_a_ros_parameter_file(folder, namespace, radius_m):
    settings = load_settings(folder / "ros-parameters.yaml", None, namespace)
    assert (settings.fence.radius_m, settings.limits.max_speed_mps) == (radius_m, 2.5)


def test_a_world(folder):
    world = load_world(str(folder / "world.yaml"))
    assert [(thing.name, thing.at, thing.size, thing.colour) for thing in world.objects] == [
        ("bench", (4, 3, 0), (2, 1, 0.8), "#a9743f"),
        ("crate", (-3, -3, 0), (1, 1, 1), "#999999"),
    ]
    assert [(p.name, p.at, p.yaw_deg) for p in world.places] == [("doorway", (0, 4, 1.5), 90)]


def test_a_labs_actions(folder):
    actions = read_lab_actions(str(folder / "actions.yaml"))
    assert [(action.name, action.phrases, action.service) for action in actions.actions] == [
        ("lights_on", ("lights on", "turn on the lights"), "lights/on"),
        ("drop_payload", ("drop the package",), "/gripper/open"),
    ]


def test_phrases(folder):
    assert {(phrase.label, phrase.text) for phrase in load_phrases(f"{folder}/phrases.yaml")} >= {
        ("up", "reach for the rafters"),
        ("turn_left", "swing to port"),
        ("turn_left", "port about"),
        ("status_battery", "how full are the cells today"),
        ("chatter", "pass the biscuits"),
    }


def test_the_labels_of_the_nearest_label_method(folder):
    chosen = {"language.method": "nearest-label", "language.labels": f"{folder}/action-labels.yaml"}
    interpreter = Interpreter(load_settings(None, chosen))
    labels = {"go forward": "forward", "advance": "forward", "turn left": "turn_left"}
    for label, action in labels.items():
        nearest = interpreter.interpret(label).candidates[0]
        assert (nearest.phrase, nearest.action) == (label, action)
    assert interpreter.interpret("stop").steps == [{"action": "stop"}]


def test_a_table_of_labels(folder):
    assert read_labels(folder / "labels.csv") == ["café table", "car", "lamp; tall"]
