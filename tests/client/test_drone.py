import io
import math
import os
import sys
import time

import PIL.Image
import pytest
from geometry_msgs.msg import PointStamped
from rclpy.action import ActionServer, CancelResponse
from rclpy.task import Future
from std_msgs.msg import Float32, Float64
from std_srvs.srv import SetBool

from sayfly import Drone, SayflyError
from tests.support.commands import records, sayfly
from tests.support.ros_client import Fly, until

pytestmark = pytest.mark.ros


def test_the_example_of_a_perception_node_has_the_drone_face_what_it_saw(running, drone):
    remap = "--ros-args", "-r", f"__ns:={running.namespace}"
    result = sayfly(running.examples / "perception.py", *remap, command=[sys.executable])
    assert "Done." in result.stdout, result.stdout + result.stderr
    state = drone.state
    bearing = math.degrees(math.atan2(-3 - state.y, -state.x))
    assert state.yaw_deg == pytest.approx(bearing, abs=5)


def test_steps_are_flown_with_progress_and_a_preview_moves_nothing(flying):
    before, seen = flying.state, []
    assert flying.preview("go up 500 meters").outcome == "refused"
    assert flying.preview("when I say hop, go up").reason == "not_an_order"
    preview = flying.preview("go up one meter")
    assert (preview.z, flying.state.z) == pytest.approx((before.z + 1, before.z), abs=0.15)
    outcome = flying.fly(preview.steps, on_progress=seen.append)
    assert outcome
    assert outcome.z == pytest.approx(preview.z, abs=0.15)
    assert seen[-1].action == "up"
    assert seen[0].progress < seen[-1].progress


def test_a_flight_outlasts_a_wait_and_a_preview_but_not_a_stop_or_its_client(running, flying):
    flight = flying.start("hover for 50 seconds")
    with pytest.raises(TimeoutError):
        flight.wait(0.3)
    assert [flying.preview(text).outcome for text in ("stop", "do a flip")] == ["done", "refused"]
    assert not flight.is_over
    assert flying.stop()
    assert flight.wait().outcome == "stopped"
    with Drone(running.namespace) as other:
        flight = other.start("hover for 50 seconds")
        until(lambda: flight.progress)
    assert flight.wait().reason == "cancelled"


def test_objects_and_a_photo_come_back(flying):
    shed = next(each for each in flying.objects() if each.name == "shed")
    assert shed.centre[2] == pytest.approx(shed.size[2] / 2)
    assert PIL.Image.open(io.BytesIO(flying.photo())).format == "JPEG"


def test_faults_are_errors_and_the_environment_is_left_alone(drone, monkeypatch):
    with pytest.raises(SayflyError, match="distance_m must be"):
        drone.fly({"action": "up", "distance_m": -1})
    monkeypatch.setenv("ROS_STATIC_PEERS", "127.0.0.1")
    before = dict(os.environ)
    with pytest.raises(SayflyError, match="No drone answers in namespace /nobody"):
        Drone("nobody", timeout_s=0.2)
    assert os.environ == before


def test_say_asks_and_the_next_run_answers(running, flying):
    def say(text):
        result = sayfly("say", text, "--json", "--namespace", running.namespace)
        return result.returncode, records(result)[0]

    status, row = say("turn 20 degrees")
    assert (status, row["status"]) == (3, "ask")
    status, row = say("left")
    assert (status, row["steps"]) == (0, [{"action": "turn_left", "angle_deg": 20}])


def test_a_labs_arguments_reach_its_topics(running, drone):
    assert drone.fly("lights to 40%").reason == "no_service"
    kinds = {"gimbal/pitch": Float64, "lights/level": Float32, "gimbal/target": PointStamped}
    pitches, levels, targets = (running.record(kind, topic) for topic, kind in kinds.items())
    until(lambda: time.sleep(0.3) or drone.fly("aim the gimbal at the shed"))
    assert drone.fly("tilt the camera up 30 degrees, then lights to 40%")
    assert drone.fly("tilt the camera down 91 degrees").outcome == "refused"
    until(lambda: pitches and levels and targets)
    assert [m.data for m in (*pitches, *levels)] == pytest.approx([-math.pi / 6, 0.4])
    shed, target = next(each for each in drone.objects() if each.name == "shed"), targets[-1]
    assert [target.point.x, target.point.y, target.point.z] == pytest.approx(shed.centre)
    assert target.header.frame_id == "odom"


def test_stop_recording_brakes_and_then_calls(running, flying):
    calls = []

    def record(request, response):
        calls.append((request.data, flying.state.speed_mps))
        response.success = True
        return response

    running.node.create_service(SetBool, "recorder/record", record)
    until(lambda: time.sleep(0.3) or flying.fly("start recording"))
    flight = flying.start("go up four meters")
    until(lambda: flying.state.speed_mps > 0.4)
    outcome = flying.fly("stop recording")
    assert (outcome.outcome, flight.wait().outcome) == ("done", "stopped")
    assert outcome.reply.startswith("Hover")
    assert calls[-1] == (False, pytest.approx(0, abs=0.2))


def test_a_labs_goal_is_followed_and_a_stop_cancels_it(running, drone):
    goals, released = [], Future()

    async def execute(goal):
        goals.append(goal.request)
        if goal.request.text == "sulk":
            await released
        goal.succeed()
        return Fly.Result()

    def cancel(_):
        released.set_result(None)
        return CancelResponse.REJECT

    ActionServer(running.node, Fly, "other/fly", execute, cancel_callback=cancel)
    until(lambda: time.sleep(0.3) or drone.fly("have the other drone sing"))
    assert (goals[0].steps[0].action, goals[0].steps[0].angle_deg) == ("sing", 2)
    flight = drone.start("have the other drone sulk")
    until(lambda: len(goals) == 2)
    drone.stop()
    assert flight.wait().outcome == "stopped"
    until(released.done)
