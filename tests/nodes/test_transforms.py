"""The wheels have no tf2, so its one message is built here from the public definition."""

import importlib.util
import math
import sys
from contextlib import ExitStack

import pytest
from geometry_msgs.msg import TwistStamped
from nav_msgs.msg import Odometry
from sensor_msgs.msg import BatteryState
from std_srvs.srv import Trigger

from sayfly.bringup.interfaces import load_package
from sayfly.storage.paths import share_dir
from tests.support.ros_client import node_command, probing, process, until

pytestmark = pytest.mark.ros


@pytest.fixture(scope="module")
def tf2(tmp_path_factory):
    """The message's type, and the code that makes it importable in another process."""
    code = ""
    if not importlib.util.find_spec("tf2_msgs"):
        source = tmp_path_factory.mktemp("tf") / "tf2_msgs"
        (source / "msg").mkdir(parents=True)
        (source / "msg/TFMessage.msg").write_text("geometry_msgs/TransformStamped[] transforms\n")
        for name in ("CMakeLists.txt", "package.xml"):
            ours = (share_dir() / "ros2_ws/src/sayfly_msgs" / name).read_text()
            (source / name).write_text(ours.replace("sayfly_msgs", "tf2_msgs"))
        load_package(source)
        code = f"from sayfly.bringup.interfaces import *; load_package(Path({str(source)!r})); "
    return importlib.import_module("tf2_msgs.msg").TFMessage, code


def vehicle(code, namespace, *parameters):
    code += "from sayfly.nodes.main import main; raise SystemExit(main('vehicle'))"
    return [sys.executable, "-c", code, *node_command("vehicle", namespace, *parameters)[4:]]


def test_a_lone_drone_repeats_its_odometry_under_the_plain_names(tf2, tmp_path):
    with probing() as probe, process(vehicle(tf2[1], "/"), tmp_path / "log"):
        messages, odometry = probe.record(tf2[0], "/tf"), probe.record(Odometry, "/odom")
        batteries = probe.record(BatteryState, "/battery")
        assert probe.call(Trigger, "/vehicle/takeoff").success
        publisher, twist = probe.publisher(TwistStamped, "/cmd_vel"), TwistStamped()
        twist.twist.linear.x, twist.twist.linear.z, twist.twist.angular.z = 1.0, 0.5, 0.7
        until(
            lambda: (
                publisher.publish(twist) or (odometry and odometry[-1].pose.pose.position.y > 0.1)
            )
        )
        moved = odometry[-1]
        sent = until(
            lambda: [t for m in messages for t in m.transforms if t.header == moved.header]
        )[0]
        battery = until(lambda: batteries)[-1]
    assert (sent.header.frame_id, sent.child_frame_id) == ("odom", "base_link")
    shift, pose = sent.transform.translation, moved.pose.pose
    assert (shift.x, shift.y, shift.z) == (pose.position.x, pose.position.y, pose.position.z)
    assert sent.transform.rotation == pose.orientation
    assert 0 < battery.percentage <= 1
    assert all(map(math.isnan, (battery.current, battery.charge, battery.capacity)))


def test_each_drone_has_frames_of_its_own_unless_told_to_publish_none(tf2, tmp_path):
    drones = {
        "alpha": ["drones:=alpha,bravo"],
        "apart": [],
        "named": ["ros.base_frame:=uav1/body", "places.origin:=lab"],
        "quiet": ["ros.publish_tf:=false"],
    }
    with probing() as probe, ExitStack() as stack:
        messages, odometry = probe.record(tf2[0], "/tf"), {}
        for name, parameters in drones.items():
            odometry[name] = probe.record(Odometry, f"/{name}/odom")
            stack.enter_context(process(vehicle(tf2[1], f"/{name}", *parameters), tmp_path / name))

        def frames():
            return {(t.header.frame_id, t.child_frame_id) for m in messages for t in m.transforms}

        until(lambda: len(frames()) >= 3 and all(len(seen) > 50 for seen in odometry.values()))
        assert frames() == {
            ("odom", "alpha/base_link"),
            ("apart/odom", "apart/base_link"),
            ("odom", "uav1/body"),
        }
    released = odometry["alpha"][-1]
    assert (released.header.frame_id, released.child_frame_id) == ("odom", "base_link")
