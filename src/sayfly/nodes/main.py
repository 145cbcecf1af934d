"""Start one node, and end it cleanly. ROS is imported only once its messages are in place."""

import signal
import sys
import threading
from importlib import import_module
from typing import Any

from sayfly.bringup.interfaces import ensure_interfaces
from sayfly.bringup.network import claim, confine_discovery
from sayfly.errors import SayflyError, log_to_stderr

_ROLES = {
    "commander": ("commander", "Commander"),
    "vehicle": ("vehicle", "VehicleNode"),
    "listener": ("listener", "Listener"),
    "speaker": ("speaker", "Speaker"),
    "dispatcher": ("dispatcher", "Dispatcher"),
    "station": ("station", "Station"),
    "console": ("console", "Console"),
    "knowledge": ("knowledge", "Knowledge"),
    "identify": ("knowledge", "IdentifyOnly"),
    "relate": ("knowledge", "RelateOnly"),
}


def main(name: str) -> int:
    log_to_stderr()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        confine_discovery()
        ensure_interfaces()
        _run(name)
    except SayflyError as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:  # Before the node was up.
        pass
    return 0


def _run(name: str) -> None:
    import rclpy
    from rclpy.executors import SingleThreadedExecutor

    from sayfly.nodes.context import ros_context

    with ros_context(sys.argv):
        node = rclpy.create_node(name, automatically_declare_parameters_from_overrides=True)
        with claim(node.get_name(), node.get_namespace()):
            role = _role(name, node)
            executor = SingleThreadedExecutor()
            executor.add_node(node)
            ending = threading.Event()
            # rclpy's own handlers would close the context before the last zero could be sent.
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, lambda *_: ending.set())
            try:
                while not ending.is_set():
                    executor.spin_once(timeout_sec=0.1)
            finally:
                role.close(executor)
                executor.shutdown()
                node.destroy_node()


def _role(name: str, node: Any) -> Any:
    """Only its own module is imported, since each brings heavy libraries of its own."""
    module, role = _ROLES[name]
    return getattr(import_module(f"sayfly.nodes.{module}"), role)(node)


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1]))
