"""Run a drone's nodes without `ros2 launch`, and leave none behind."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from sayfly.bringup.description import NodeDescription, Options, describe
from sayfly.bringup.network import claim
from sayfly.errors import SayflyError
from sayfly.processes import end_child, start_child


class Drone:
    def __init__(
        self, children: dict[str, "subprocess.Popen[bytes]"], spare: Sequence[str] = ()
    ) -> None:
        self._children, self._spare = children, spare

    def note_ready(self) -> None:
        """From now on, only the end of an essential node is a fault."""
        self._children = {n: c for n, c in self._children.items() if n not in self._spare}

    def has_ended(self, name: str) -> bool:
        return self._children[name].poll() is not None

    def check(self) -> None:
        for name, child in self._children.items():
            if name != "knowledge" and child.poll() is not None:
                raise SayflyError(f"The {name} node has ended (exit status {child.returncode}).")


@contextmanager
def running(options: Options) -> Iterator[Drone]:
    nodes = describe(options)
    with ExitStack() as stack:
        stack.enter_context(claim("fly", options.namespace))
        for node in nodes:
            claim(
                node.name, options.namespace
            ).close()  # Or our orders would go to another's drone.
        children = {}
        for node in reversed(nodes):
            child = start_child(
                _command(node, options), {**os.environ, **options.environment}, subprocess.PIPE
            )
            echo = threading.Thread(target=_echo, args=(child,), daemon=True)
            echo.start()
            stack.callback(echo.join, 2)
            stack.callback(end_child, child)
            children[node.name] = child
        yield Drone(children, [node.name for node in nodes if not node.is_essential])


def _command(node: NodeDescription, options: Options) -> list[str]:
    remappings = {**node.remappings, "__ns": f"/{options.namespace.strip('/')}"}
    return [
        *(
            sys.executable,
            "-m",
            "sayfly.nodes.main",
            node.name,
            "--ros-args",
            "--log-level",
            "warn",
        ),
        *(
            part
            for name, value in node.parameters.items()
            for part in ("-p", f"{name}:={json.dumps(value, ensure_ascii=False)}")
        ),
        *(part for name, value in remappings.items() for part in ("-r", f"{name}:={value}")),
    ]


def _echo(child: "subprocess.Popen[bytes]") -> None:
    """Through `sys.stderr`, which a prompt can keep clear of the line being typed."""
    assert child.stdout
    for line in child.stdout:
        print(line.decode(errors="replace").rstrip(), file=sys.stderr, flush=True)
