import math
import os
import signal
from pathlib import Path

import pytest

from tests.commands import SAYFLY, records, sayfly
from tests.probe import msg, probing, process, srv, until

pytestmark = pytest.mark.ros


@pytest.fixture(scope="module")
def drone(tmp_path_factory):
    log = tmp_path_factory.mktemp("knowledge") / "log"
    with probing() as probe:
        command = [*SAYFLY, "fly", "--no-input", "--namespace", probe.namespace]
        command += ["--set", "flight.cruise_speed_mps=3", "--set", f"places.file={log}.yaml"]
        with process(command, log) as child:
            until(lambda: "Ready" in log.read_text(), 900)
            probe.wait_for_commander()
            probe.child = child
            yield probe


def test_identify_answers_a_client_in_another_process(drone):
    description = "a big grey animal with a trunk"
    answer = drone.call(
        srv.Identify, "identify", description=description, labels=["spoon", "elephant"], top=1
    )
    assert ([match.label for match in answer.matches], answer.good_match) == (["elephant"], True)
    of_the_world = drone.call(srv.Identify, "identify", description="it has wheels and an engine")
    assert of_the_world.matches[0].label == "car"
    assert (
        "Unknown method" in drone.call(srv.Identify, "identify", description="x", method="?").error
    )


def test_relate_answers_with_a_built_in_relation_or_the_requests_own(drone):
    assert drone.call(srv.Relate, "relate", name="parakeet").matches[0].label == "bird"
    pairs = [msg.Pair(source=a, target=b) for a, b in (("Paris", "France"), ("Rome", "Italy"))]
    own = drone.call(srv.Relate, "relate", name="Tokyo", examples=pairs, labels=["Peru", "Japan"])
    assert own.matches[0].label == "Japan"


def test_questions_are_answered_in_words(drone):
    assert drone.fly("What is a parakeet?").reply == "A parakeet is probably a bird."
    assert "kitchen" in drone.fly("where would I find a kettle?").reply


def test_perception_adds_an_object_that_is_flown_to_and_what_is_absent_is_refused(drone):
    drone.fly("take off")
    assert drone.fly("go to the bicycle").reason == "no_place"
    bicycle = msg.Object(name="bicycle", yaw=math.pi / 2)
    bicycle.centre.x, bicycle.centre.z, bicycle.size.x, bicycle.size.y, bicycle.size.z = (
        3.0,
        0.5,
        2.0,
        0.4,
        1.0,
    )
    broken = msg.Object(name="ghost", yaw=math.nan)
    objects = drone.publisher(msg.Objects, "objects")
    objects.publish(msg.Objects(objects=[broken, bicycle]))
    until(lambda: drone.was_told("I cannot avoid an object that was reported: 'ghost'"))
    known = until(lambda: "bicycle" in (reply := drone.fly("list the objects").reply) and reply)
    assert "ghost" not in known
    end = drone.fly("fly to the bike")
    assert (end.outcome, end.interpretation.steps[0].place) == ("done", "bicycle")
    assert math.dist((end.x, end.y), (1.8, 0)) < 0.1


def test_with_the_node_hung_a_description_is_refused_and_an_exact_name_works(drone):
    children = Path(f"/proc/{drone.child.pid}/task/{drone.child.pid}/children").read_text().split()
    node = next(
        int(id) for id in children if b"\0knowledge\0" in Path(f"/proc/{id}/cmdline").read_bytes()
    )
    drone.fly("take off")
    os.kill(node, signal.SIGSTOP)
    try:
        assert drone.fly("go to the vehicle").reason == "no_knowledge"
        assert drone.fly("go to the table").outcome == "done"
    finally:
        os.kill(node, signal.SIGCONT)


def test_a_marked_place_is_saved_and_asked_about_under_another_origin(data_folder):
    def fly(script, *options):
        return records(
            sayfly("fly", "--script", "-", "--json", "--no-knowledge", *options, stdin=script)
        )

    script = "remember this spot as the gate\ntake off to 50 cm then go back to the gate\n"
    assert [row["outcome"] for row in fly(script)] == ["done", "done"]
    again = fly("take off then go back to the gate", "--set", "places.origin=hall")
    assert again[0]["reason"] == "other_origin"
    assert "simulated open" in again[0]["reply"]


@pytest.mark.gazebo
def test_gazebo_flies_to_an_object_that_is_described_but_not_named():
    script = "take off\nset speed to two meters per second\ngo to the thing that keeps food cold\n"
    options = ["--vehicle", "gazebo", "--set", "gazebo.camera=false"]
    row = records(sayfly("fly", "--script", "-", "--json", *options, stdin=script))[-1]
    assert (row["outcome"], row["steps"]) == ("done", [{"action": "goto", "place": "fridge"}])
    x, y, yaw = (row["pose"][name] for name in ("x", "y", "yaw_deg"))
    assert math.dist((x, y), (7.15, 6.65)) == pytest.approx(1, abs=0.1)
    assert yaw == pytest.approx(math.degrees(math.atan2(7 - y, 7.5 - x)), abs=3)


def test_a_script_is_told_when_a_place_could_not_be_saved(tmp_path):
    (tmp_path / "blocked").touch()
    result = sayfly(
        *(
            "fly",
            "--no-knowledge",
            "--json",
            "--set",
            f"places.file={tmp_path}/blocked/places.yaml",
        ),
        stdin="1. remember this spot as the gate  # then take off",
    )
    (row,) = records(result)
    assert row["steps"] == [{"action": "mark", "place": "gate"}]
    assert (row["outcome"], row["reason"], result.returncode) == ("failed", "not_saved", 3)
    assert "for this flight only" in row["reply"]
