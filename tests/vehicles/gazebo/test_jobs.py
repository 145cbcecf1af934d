"""Whole jobs in Gazebo, sent as typed steps through the `fly` action."""

import json
import math

import PIL.Image
import pytest
from rclpy.action import ActionClient

from tests.support.commands import SAYFLY, UNHURRIED
from tests.support.ros_client import Fly, msg, probing, process, until

pytestmark = [pytest.mark.gazebo, pytest.mark.ros]

WORLD = """
objects: [{name: shed, at: [4, 0, 0], size: [2, 2, 2.5], colour: "#d02020"}]
places: [{name: gate, at: [0, 4, 1.5]}, {name: well, at: [-3, 4, 1.5]}]
"""


def test_an_inspection_sees_the_shed_from_four_sides_and_a_paused_patrol_resumes(
    tmp_path, data_folder
):
    (tmp_path / "world.yaml").write_text(WORLD)
    log = tmp_path / "log"
    with probing() as probe:
        command = [
            *SAYFLY,
            "fly",
            "--vehicle",
            "gazebo",
            "--no-input",
            "--no-knowledge",
            *UNHURRIED,
        ]
        command += ["--world", tmp_path / "world.yaml", "--namespace", probe.namespace]
        with process([*command, "--set=flight.cruise_speed_mps=2.5"], log) as child:
            until(lambda: "Ready" in log.read_text() or child.poll(), 300)
            client = ActionClient(probe.node, Fly, "fly")
            until(client.server_is_ready)

            def send(*steps):
                goal = client.send_goal_async(Fly.Goal(steps=steps))
                until(goal.done)
                return goal.result().get_result_async()

            def outcome_of(result):
                until(result.done, 300)
                return result.result().result.outcome

            inspection = msg.Step(action="photograph", place="shed", more='{"sides": 4}')
            inspected = outcome_of(send(msg.Step(action="takeoff"), inspection))
            assert inspected.outcome == "done", inspected.reply

            stops = [{"action": "goto", "place": name} for name in ("gate", "well")]
            patrol = send(msg.Step(action="repeat", more=json.dumps({"times": 2, "steps": stops})))
            until(lambda: probe.states[-1].x < -1, 120)
            paused = outcome_of(send(msg.Step(action="pause")))
            assert (outcome_of(patrol).outcome, paused.x > -2.9) == ("stopped", True)
            seen = len(probe.states)
            resumed = outcome_of(send(msg.Step(action="resume")))
            assert resumed.outcome == "done", resumed.reply
            assert math.dist((resumed.x, resumed.y, resumed.z), (-3, 4, 1.5)) < 0.1
            assert max(state.x for state in probe.states[seen:]) > -0.2  # The second round.

    photos = [PIL.Image.open(path) for path in sorted((data_folder / "photos").iterdir())]
    assert len(photos) == 4
    for photo in photos:
        red, green, blue = photo.getpixel((photo.width // 2, photo.height // 2))[:3]
        assert red > 2 * max(green, blue)
    stations = [(1, 0), (4, 3), (7, 0), (4, -3)]
    for station in stations:
        assert min(math.dist((state.x, state.y), station) for state in probe.states) < 0.1


def test_a_typed_sentence_circles_the_shed_photographs_it_and_comes_back(tmp_path, data_folder):
    (tmp_path / "world.yaml").write_text(WORLD.replace("[4, 0, 0]", "[6, 0, 0]"))
    sentence = (
        "circle the shed at four meters, photograph it from all sides, then come back and land"
    )
    (tmp_path / "script").write_text(f"take off\n{sentence}\n")
    command = [*SAYFLY, "fly", "--vehicle", "gazebo", "--no-knowledge", "--yes", *UNHURRIED]
    command += ["--world", tmp_path / "world.yaml", "--script", tmp_path / "script"]
    with probing() as probe:
        command += ["--namespace", probe.namespace, "--set=flight.cruise_speed_mps=2.5"]
        with process(command, tmp_path / "log") as child:
            until(lambda: child.poll() is not None, 600)
        assert child.returncode == 0, (tmp_path / "log").read_text()
        flown = [(state.x - 6, state.y, state.z) for state in probe.states]
    on_the_circle = [(x, y) for x, y, _ in flown if abs(math.hypot(x, y) - 4) < 0.25]
    assert len({math.degrees(math.atan2(y, x)) // 30 for x, y in on_the_circle}) == 12
    assert math.dist(flown[-1], (-6, 0, 0)) < 0.25
    assert len(list((data_folder / "photos").iterdir())) == 4
