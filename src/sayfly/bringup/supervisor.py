"""Run a drone's nodes without `ros2 launch`, and leave none behind."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from sayfly.bringup.description import RESPAWN_DELAY_S, NodeDescription, Options, describe
from sayfly.bringup.network import claim
from sayfly.errors import SayflyError
from sayfly.processes import end_child, start_child
from sayfly.progress import write_line


class _Child:
    """Use it from the main thread, to which the process is tied."""

    def __init__(self, node: NodeDescription, options: Options) -> None:
        self.node, self._options = node, options
        self.title = (
            f"{node.name} node of {node.namespace}" if node.namespace else f"{node.name} node"
        )
        self._ended_at = 0.0
        self._start()

    def respawn(self) -> None:
        self._ended_at = self._ended_at or time.monotonic()
        if time.monotonic() - self._ended_at > RESPAWN_DELAY_S:
            self.end()
            print(f"The {self.title} has ended. Starting it again.", file=sys.stderr)
            self._ended_at = 0.0
            self._start()

    def end(self) -> None:
        end_child(self.process)
        self._echo.join(2)

    def _start(self) -> None:
        environment = {**os.environ, **self._options.environment}
        self.process = start_child(_command(self.node, self._options), environment, subprocess.PIPE)
        self._echo = threading.Thread(target=_echo, args=(self.process,), daemon=True)
        self._echo.start()


class Drone:
    """The running processes of one drone or fleet."""

    def __init__(self, children: Sequence[_Child], respawns: bool = False) -> None:
        self._children, self._respawns = children, respawns
        self._is_ready = False

    @property
    def process_ids(self) -> dict[str, int]:
        return {child.title: child.process.pid for child in self._children}

    def note_ready(self) -> None:
        """From now on, only the end of an essential node is a fault."""
        self._is_ready = True

    def has_ended(self, name: str) -> bool:
        return any(c.node.name == name and c.process.poll() is not None for c in self._children)

    def check(self) -> None:
        for child in self._children:
            if (status := child.process.poll()) is None:
                continue
            if self._is_ready and self._respawns:
                child.respawn()
            elif child.node.is_essential or (child.node.is_needed_to_start and not self._is_ready):
                raise SayflyError(f"The {child.title} has ended (exit status {status}).")


@contextmanager
def running(options: Options) -> Iterator[Drone]:
    nodes = describe(options)
    with ExitStack() as stack:
        stack.enter_context(
            claim("fly" if options.side != "ground" else "ground", options.namespace)
        )
        for node in nodes:
            # Or our orders would go to another's drone.
            claim(node.name, options.namespace_of(node.namespace)).close()
        children = []
        for node in reversed(nodes):
            children.append(_Child(node, options))
            stack.callback(children[-1].end)
        # Together, so that no drone of several flies on while another's commander is ending.
        stack.callback(_ask_to_end, [c for c in children if c.node.name == "commander"])
        yield Drone(children, options.respawn)


def _ask_to_end(children: Sequence[_Child]) -> None:
    for child in children[:-1]:  # The last is asked next in any case.
        child.process.terminate()


def _command(node: NodeDescription, options: Options) -> list[str]:
    remappings = {**node.remappings, "__ns": options.namespace_of(node.namespace)}
    return [
        *(sys.executable, "-m", "sayfly.nodes.main", node.name),
        *("--ros-args", "--log-level", "warn"),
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
        write_line(line.decode(errors="replace").rstrip())
