"""One commander flies an outsider's drone through all of these, as it would in a day's use."""

import time

import PIL.Image
import pytest
from diagnostic_msgs.msg import DiagnosticArray
from nav_msgs.msg import Path
from rcl_interfaces.srv import DescribeParameters, GetParameters, ListParameters
from rclpy.action import ActionClient
from rclpy.duration import Duration
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import BatteryState, Image
from std_msgs.msg import Empty
from std_srvs.srv import SetBool, Trigger
from visualization_msgs.msg import MarkerArray

from tests.support.ros_client import (
    LATCHED,
    Fly,
    OutsidersDrone,
    msg,
    node_command,
    probing,
    process,
    until,
)

pytestmark = pytest.mark.ros

ZERO = (0, 0, 0, 0)


@pytest.fixture(scope="module")
def flying(tmp_path_factory):
    folder = tmp_path_factory.mktemp("commander")
    (folder / "actions.yaml").write_text(
        "actions:\n  horn: {phrases: [sound the horn], service: horn}\n"
    )
    (folder / "my.yaml").write_text(
        "language: {actions: actions.yaml}\ndialogue: {photo_folder: photos}\n"
    )
    with probing() as probe:
        command = node_command(
            "commander", probe.namespace, f"params_file:={folder}/my.yaml", "fence.radius_m:=25"
        )
        with process(command, folder / "log"):
            probe.wait_for_commander()
            probe.without_odometry = probe.fly("take off")
            probe.drone, probe.folder = OutsidersDrone(probe), folder
            until(lambda: probe.states[-1].phase == "landed")
            assert probe.fly("take off").outcome == "done"
            yield probe


@pytest.fixture
def probe(flying):
    yield flying
    flying.fly("stop")


def test_takeoff_with_no_odometry_is_refused_with_the_reason(probe):
    assert (probe.without_odometry.outcome, probe.without_odometry.reason) == (
        "refused",
        "no_odometry",
    )


def test_an_utterance_is_read_back_flown_and_reported(probe):
    interpretations = probe.record(msg.Interpretation, "interpretation")
    paths = probe.record(Path, "plan", LATCHED)
    until(lambda: paths)
    y = probe.drone.pose[1]
    outcome = probe.fly("slide left half a meter")
    assert probe.drone.pose[1] == pytest.approx(y + 0.5, abs=0.1)
    assert until(lambda: [reply.data for reply in probe.replies[-2:]] == ["Left 0.5 m.", "Done."])
    assert (interpretations[-1].id, interpretations[-1].steps[0].distance_m) == (outcome.id, 0.5)
    assert any(
        path.poses and path.poses[-1].pose.position.y == pytest.approx(y + 0.5, abs=0.1)
        for path in paths
    )


@pytest.mark.parametrize("way", ["utterance", "service", "stop_all", "flood"])
def test_every_way_of_stopping(probe, way):
    stop_all = probe.publisher(Empty, "/stop_all")
    probe.start_moving()
    seen = len(probe.twists)
    if way == "service":
        assert probe.call(Trigger, "stop").success
    elif way == "stop_all":
        stop_all.publish(Empty())
    else:
        for _ in range(500 if way == "flood" else 0):
            probe.say("go up a bit")
        probe.say("stop")
    until(lambda: any(t.twist.linear.x == t.twist.linear.z == 0 for t in probe.twists[seen:]))
    until(
        lambda: (
            probe.outcomes[-1].interpretation.reason == "stop"
            and probe.states[-1].phase == "hovering"
        )
    )


def test_the_action_gives_feedback_a_result_and_cancel(probe):
    client, feedback = ActionClient(probe.node, Fly, "fly"), []
    until(client.server_is_ready)

    def send(**fields):
        accepted = client.send_goal_async(
            Fly.Goal(**fields), lambda message: feedback.append(message.feedback)
        )
        until(accepted.done)
        return accepted.result(), accepted.result().get_result_async()

    _, result = send(
        steps=[msg.Step(action="up", distance_m=0.3), msg.Step(action="face", heading_deg=90.0)]
    )
    until(result.done)
    assert (result.result().status, result.result().result.outcome.outcome) == (4, "done")
    assert (feedback[0].action, feedback[0].step_count) == ("up", 2)
    assert feedback[0].progress < max(item.progress for item in feedback) <= 1

    goal, result = send(text="go left nine meters")
    until(lambda: probe.velocity[1] > 0.5)
    goal.cancel_goal_async()
    until(result.done)
    assert (result.result().status, result.result().result.outcome.reason) == (5, "cancelled")
    until(lambda: abs(probe.velocity[1]) < 0.1)

    for step in (msg.Step(action="up", distance_m=float("nan")), msg.Step(action="teleport")):
        _, result = send(steps=[step])
        until(result.done)
        assert (result.result().status, result.result().result.outcome.reason) == (6, "bad_step")


def test_a_heard_order_from_before_a_stop_is_never_flown(probe):
    heard = probe.publisher(msg.Heard, "heard")

    def outcome(id, tick, *texts, confidence=1.0):
        alternatives = [msg.Alternative(text=text, confidence=confidence) for text in texts]
        heard.publish(msg.Heard(id=id, tick=tick, alternatives=alternatives))
        return until(lambda: next((o for o in probe.outcomes if o.id == id), None))

    before = probe.states[-1].tick
    probe.fly("stop")
    assert outcome("stale", before, "go up").reason == "before_stop"
    assert outcome("future", before + 10**6, "go up").reason == "too_late"
    assert outcome("doubtful", 0, "go up", confidence=0.2).reason == "misheard"
    assert outcome("second best", before, "drop", "stop").interpretation.steps[0].action == "stop"
    seen = len(probe.states)
    until(lambda: len(probe.states) > seen + 1)
    assert outcome("fresh", probe.states[-1].tick, "go up ten centimeters").outcome == "done"


def test_released_it_publishes_no_velocity(probe):
    probe.start_moving()
    assert probe.call(SetBool, "engage", data=False).success
    until(lambda: probe.states[-1].phase == "released" and probe.velocity == ZERO)
    count = len(probe.twists)
    assert probe.fly("go up").reason == "released"
    time.sleep(0.3)
    assert len(probe.twists) == count
    assert probe.call(SetBool, "engage", data=True).success
    until(lambda: len(probe.twists) > count + 10)


def test_bad_input_moves_nothing_and_the_node_lives(probe):
    diagnostics = probe.record(DiagnosticArray, "/diagnostics")
    assert [probe.fly(text).reason for text in ("", "go up " * 1_700_000, "go \x1b[A up")] == [
        "empty",
        "too_long",
        "not_text",
    ]
    probe.start_moving()
    probe.drone.garbled = True
    until(lambda: probe.velocity == ZERO and probe.outcomes[-1].reason == "bad_odometry")
    until(lambda: diagnostics and "NaN" in diagnostics[-1].status[0].message)
    probe.drone.garbled = False
    until(lambda: probe.states[-1].phase == "hovering")


def test_a_photo_is_of_a_frame_taken_after_the_order_or_says_that_there_is_no_camera(probe):
    assert "no camera" in probe.fly("take a photo").reply
    camera = probe.publisher(Image, "camera/image", qos_profile_sensor_data)
    triggers, clock = probe.record(Empty, "camera/trigger", 1), probe.node.get_clock()

    def send():
        """Old frames go on arriving until the second request for a new one."""
        is_new = len(triggers) > 1
        data = [255, 0, 0, 0, 0, 255, 9, 9] if is_new else [0] * 8
        frame = Image(height=1, width=2, step=8, encoding="bgr8", data=data)
        frame.header.stamp = (clock.now() - Duration(seconds=3 * (not is_new))).to_msg()
        camera.publish(frame)

    timer = probe.node.create_timer(0.05, send)
    until(lambda: probe.fly("take a photo").outcome == "done")
    timer.cancel()
    (photo,) = (probe.folder / "photos").iterdir()
    assert PIL.Image.open(photo).tobytes() == bytes([0, 0, 255, 255, 0, 0])


def test_a_labs_action_calls_its_service(probe):
    assert probe.fly("sound the horn").reason == "no_service"
    probe.node.create_service(
        Trigger, "horn", lambda *_: Trigger.Response(success=True, message="Honked.")
    )
    until(lambda: probe.fly("please sound the horn").reply == "Horn. Honked.")


def test_the_battery_is_reported(probe):
    battery = probe.publisher(BatteryState, "battery", qos_profile_sensor_data)
    charge = BatteryState(percentage=0.62)
    until(
        lambda: battery.publish(charge) or probe.fly("how is the battery").reply == "Battery 62%."
    )


def test_parameters_are_declared_and_described(probe):
    names = probe.call(ListParameters, "commander/list_parameters").result.names
    ours = [name for name in names if "." in name]
    descriptors = probe.call(
        DescribeParameters, "commander/describe_parameters", names=ours
    ).descriptors
    assert len(descriptors) > 40
    assert all(descriptor.description and descriptor.read_only for descriptor in descriptors)
    assert (
        probe.call(GetParameters, "commander/get_parameters", names=["fence.radius_m"])
        .values[0]
        .double_value
        == 25
    )
    markers = probe.record(MarkerArray, "markers", LATCHED)
    assert max(point.x for point in until(lambda: markers)[-1].markers[1].points) == pytest.approx(
        25
    )


@pytest.mark.parametrize(
    ("text", "action", "reason", "actions"),
    [
        ("go up", "status", "ok", ["status"]),
        ("stop", "up", "stop", ["stop"]),
        ("go up", "altitude", "bad_step", []),
    ],
)
def test_heard_steps_replace_the_words_unless_those_say_stop(probe, text, action, reason, actions):
    heard = msg.Heard(id=f"steps-{action}", alternatives=[msg.Alternative(text=text)])
    heard.steps = [msg.Step(action=action)]
    probe.publisher(msg.Heard, "heard").publish(heard)
    result = until(lambda: [o for o in probe.outcomes if o.id == heard.id])[0].interpretation
    assert (result.reason, [step.action for step in result.steps]) == (reason, actions)
