"""Start one node, and end it cleanly. ROS is imported only once its messages are in place."""

import os
import signal
import sys
import threading
from importlib import import_module
from typing import Any

from sayfly.bringup.description import call_signs_in
from sayfly.bringup.interfaces import ensure_interfaces
from sayfly.bringup.network import claim, confine_discovery, radio_environment
from sayfly.errors import SayflyError, log_to_stderr
from sayfly.nodes.priority import has_a_core_to_spare, put_first, thread_ids
from sayfly.processes import return_free_memory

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
_STREAMERS = ("commander", "vehicle")
"""The rest may send a stop, which even one machine can drop while the commander is stalled."""


def main(name: str) -> int:
    log_to_stderr()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        confine_discovery()
        if name not in _STREAMERS:
            os.environ.update(radio_environment())
        ensure_interfaces()
        _run(name)
    except SayflyError as error:
        print(f"{name}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:  # Before the node was up.
        pass
    return 0


def _run(name: str) -> None:
    from sayfly.nodes.context import ros_context
    from sayfly.nodes.executor import LeanExecutor
    from sayfly.nodes.lean_node import LeanNode

    library_threads = thread_ids() - {os.getpid()}
    with ros_context(sys.argv):
        node = LeanNode(name, automatically_declare_parameters_from_overrides=True)
        ros_threads = thread_ids() - library_threads
        with claim(node.get_name(), node.get_namespace()):
            role = _role(name, node)
            return_free_memory()
            if name in _STREAMERS and _may_go_first(node):
                put_first(ros_threads)
            executor = LeanExecutor()
            executor.add_node(node)
            ending = threading.Event()
            # rclpy's own handlers would close the context before the last zero could be sent.
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, lambda *_: ending.set())
            try:
                while not ending.is_set():
                    executor.spin_once(timeout_sec=0.2)  # A signal is seen only between waits.
            finally:
                role.close(executor)
                executor.shutdown()
                node.destroy_node()


def _may_go_first(node: Any) -> bool:
    """A fleet could fill every core, and on one core a flood could: no stop would be passed on."""
    is_alone = len(call_signs_in(node.get_parameter("drones").value)) <= 1
    return node.get_parameter("ros.realtime").value and is_alone and has_a_core_to_spare()


def _role(name: str, node: Any) -> Any:
    """Only its own module is imported, since each brings heavy libraries of its own."""
    module, role = _ROLES[name]
    return getattr(import_module(f"sayfly.nodes.{module}"), role)(node)


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1]))
