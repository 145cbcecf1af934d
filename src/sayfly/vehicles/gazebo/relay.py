"""Passes Gazebo's topics over a pipe, as JSON lines.

It runs under Gazebo's own Python, so it imports nothing of Sayfly's. That keeps Gazebo's libraries
out of the process that holds ROS, where their versions clash.
"""

import base64
import importlib
import json
import os
import sys
import threading
from functools import partial
from typing import Any

_VERSIONS = (("", ""), ("14", "11"), ("13", "10"))
"""Of gz.transport and gz.msgs: Jetty, Ionic and Harmonic."""
_writing = threading.Lock()


def _bindings() -> tuple[Any, dict[str, Any]]:
    for transport, msgs in _VERSIONS:
        try:
            node = importlib.import_module(f"gz.transport{transport}").Node
            return node, {
                name: getattr(importlib.import_module(f"gz.msgs{msgs}.{name.lower()}_pb2"), name)
                for name in ("Boolean", "Image", "Odometry", "Twist")
            }
        except ImportError:
            continue
    sys.exit("Gazebo's Python modules are missing.")


def _send(record: dict[str, Any]) -> None:
    with _writing:
        print(json.dumps(record), flush=True)


def _time_of(message: Any) -> float:
    return float(message.header.stamp.sec + message.header.stamp.nsec / 1e9)


def _on_odometry(message: Any) -> None:
    p, q, v = message.pose.position, message.pose.orientation, message.twist.linear
    _send(
        {
            "time": _time_of(message),
            "position": [p.x, p.y, p.z],
            "orientation": [q.x, q.y, q.z, q.w],
            "velocity": [v.x, v.y, v.z],
            "yaw_rate": message.twist.angular.z,
        }
    )


def _on_image(look: str, message: Any) -> None:
    _send(
        {
            "look": look,
            "time": _time_of(message),
            "width": message.width,
            "height": message.height,
            "rgb": base64.b64encode(message.data).decode(),
        }
    )


def main() -> None:
    node_type, types = _bindings()
    if sys.argv[1:] == ["--check"]:
        print("bindings")
        return
    node, name = node_type(), sys.argv[1]
    twists = node.advertise(f"/{name}/twist", types["Twist"])
    switch = node.advertise(f"/{name}/enable", types["Boolean"])
    node.subscribe(types["Odometry"], f"/{name}/odometry", _on_odometry)
    shutter = node.advertise(f"/{name}/expose", types["Boolean"])
    for look in ("ahead", "down"):
        node.subscribe(types["Image"], f"/{name}/{look}", partial(_on_image, look))
    for line in sys.stdin:
        command = json.loads(line)
        if command == "expose":
            shutter.publish(types["Boolean"](data=True))
            continue
        if command is not None:
            twist = types["Twist"]()
            twist.linear.x, twist.linear.y, twist.linear.z, twist.angular.z = command
            twists.publish(twist)
        switch.publish(types["Boolean"](data=command is not None))
    os._exit(0)  # Gazebo's threads would call into a Python that is shutting down.


if __name__ == "__main__":
    main()
