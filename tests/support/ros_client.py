"""An outside ROS client, and an outsider's vehicle, with standard types where they exist."""

import math
import subprocess
import sys
import threading
import time
import uuid
from contextlib import contextmanager

from sayfly.bringup.interfaces import ensure_interfaces

ensure_interfaces()

import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import TwistStamped
from nav_msgs.msg import Odometry
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from sayfly_msgs import msg, srv
from sayfly_msgs.action import Fly
from std_msgs.msg import String

__all__ = ["Fly", "msg", "srv"]

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.01)
    return value


class Probe:
    def __init__(self, node, twist_type):
        self.node, self.namespace = node, node.get_namespace()
        self.replies = self.record(String, "reply")
        self.outcomes = self.record(msg.Outcome, "outcome")
        self.states = self.record(msg.State, "state", LATCHED)
        self.twists = self.record(twist_type, "cmd_vel")
        self.utterance = node.create_publisher(String, "utterance", 2000)

    def record(self, kind, topic, qos=2000):
        messages = []
        self.node.create_subscription(kind, topic, messages.append, qos)
        return messages

    def was_told(self, words):
        return any(words in reply.data for reply in self.replies)

    def faults(self):
        """The reason codes on /diagnostics, from now on."""
        found = set()

        def note(message):
            for status in message.status:
                if status.hardware_id == self.namespace:
                    values = {pair.key: pair.value for pair in status.values}
                    found.update(values.get("faults", "").split())

        self.node.create_subscription(DiagnosticArray, "/diagnostics", note, 10)
        return found

    def publisher(self, kind, topic, qos=10):
        publisher = self.node.create_publisher(kind, topic, qos)
        until(publisher.get_subscription_count)
        return publisher

    def call(self, kind, name, /, **fields):
        client = self.node.create_client(kind, name)
        until(client.service_is_ready)
        future = client.call_async(kind.Request(**fields))
        until(future.done)
        return future.result()

    def wait_for_commander(self):
        until(lambda: self.states and self.utterance.get_subscription_count(), 300)
        until(lambda: len(self.states) > 10)

    def say(self, text):
        self.utterance.publish(String(data=text))

    def fly(self, text):
        seen = len(self.outcomes)
        self.say(text)
        return until(
            lambda: next(
                (o for o in self.outcomes[seen:] if text.startswith(o.interpretation.text[:20])),
                None,
            )
        )

    def start_moving(self):
        self.say("go forward nine meters" if self.states[-1].x < 5 else "go back nine meters")
        until(lambda: abs(self.velocity[0]) > 0.5)

    @property
    def velocity(self):
        twist = getattr(self.twists[-1], "twist", self.twists[-1])
        return twist.linear.x, twist.linear.y, twist.linear.z, twist.angular.z


class OutsidersDrone:
    """It takes cmd_vel, keeps its last velocity, and gives best-effort odometry. Nothing else."""

    def __init__(self, probe):
        self.probe, self.pose, self.garbled = probe, [0.0, 0.0, 0.0, 0.0], False
        self.publisher = probe.node.create_publisher(Odometry, "odom", qos_profile_sensor_data)
        probe.node.create_timer(0.02, self.step)

    def step(self):
        forward, left, up, turn = self.probe.velocity if self.probe.twists else (0, 0, 0, 0)
        x, y, z, yaw = self.pose
        cos, sin = math.cos(yaw), math.sin(yaw)
        self.pose = [
            x + 0.02 * (cos * forward - sin * left),
            y + 0.02 * (sin * forward + cos * left),
            max(0.0, z + 0.02 * up),
            yaw + 0.02 * turn,
        ]
        message = Odometry()
        p, q = message.pose.pose.position, message.pose.pose.orientation
        p.x, p.y, p.z = math.nan if self.garbled else x, y, z
        q.z, q.w = math.sin(yaw / 2), math.cos(yaw / 2)
        self.publisher.publish(message)


@contextmanager
def probing(twist_type=TwistStamped):
    """In a namespace of its own."""
    context = rclpy.Context()
    rclpy.init(context=context, args=[])
    node = rclpy.create_node("probe", namespace=f"t{uuid.uuid4().hex[:8]}", context=context)
    probe, executor, ending = (
        Probe(node, twist_type),
        SingleThreadedExecutor(context=context),
        threading.Event(),
    )
    executor.add_node(node)

    def spin():
        while not ending.is_set():
            executor.spin_once(timeout_sec=0.05)

    thread = threading.Thread(target=spin)
    thread.start()
    try:
        yield probe
    finally:
        ending.set()
        thread.join()
        executor.shutdown()
        node.destroy_node()
        context.try_shutdown()


def node_command(name, namespace, *parameters, clock="/clock"):
    arguments = [part for parameter in parameters for part in ("-p", parameter)]
    return [
        sys.executable,
        "-m",
        "sayfly.nodes.main",
        name,
        "--ros-args",
        "-r",
        f"__ns:={namespace}",
        *("-r", f"/clock:={clock}"),
        *arguments,
    ]


@contextmanager
def process(command, log, **options):
    with log.open("wb") as output:
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options
        )
    try:
        yield child
    finally:
        child.terminate()
        child.wait(30)
    assert "Traceback" not in log.read_text(), log.read_text()
