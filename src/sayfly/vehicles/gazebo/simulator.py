"""One run of Gazebo: its server, its window if wanted, and the relay."""

import base64
import json
import re
import signal
import subprocess
import threading
import time
import uuid
from collections import deque
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np

from sayfly.errors import SayflyError
from sayfly.geometry import Pose, yaw_of
from sayfly.processes import end_child, start_child
from sayfly.vehicles.gazebo.installation import RELAY, Installation
from sayfly.vehicles.gazebo.scene import Point, model_name, quadcopter, systems
from sayfly.vehicles.spawn_slot import SpawnSlot
from sayfly.vehicles.vehicle import Frame, Motion

_START_TIMEOUT_S = 60
_NEEDED_PLUGINS = set(re.findall(r'filename="(.+?)"', systems(True) + quadcopter(0, True)))


class Simulator:
    """Starts, talks to and ends the processes of one Gazebo."""

    def __init__(
        self,
        installation: Installation,
        sdf: str,
        slot: SpawnSlot | None = None,
        origin: Point = (0, 0, 0),
    ) -> None:
        """Any slot but the first joins a server that is already running, or soon will be.

        Positions are reported from `origin`, a point of the Gazebo world.
        """
        self._origin = origin
        slot = slot or SpawnSlot()
        self.motions: deque[Motion] = deque(maxlen=1)
        self.frames: deque[Frame] = deque(maxlen=2)
        self._installation = installation
        # A partition of its own keeps it from hearing another Gazebo on this machine.
        self._environment = {
            "GZ_PARTITION": f"sayfly-{uuid.uuid4().hex}",
            **installation.environment,
            **({"GZ_PARTITION": slot.partition} if slot.partition else {}),
            "GZ_IP": "127.0.0.1",
        }
        with ExitStack() as stack:
            self._stack = stack
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="sayfly-gazebo-")))
            (folder / "world.sdf").write_text(sdf, encoding="utf-8")
            self._log_path = folder / "log"
            self._log = stack.enter_context(self._log_path.open("wb"))
            server = [installation.gz, "sim", "-s", "-r", "--headless-rendering"]
            self._server = None if slot.index else self._start([*server, str(folder / "world.sdf")])
            relay = [installation.python, str(RELAY), model_name(slot.index)]
            self._relay = self._start(relay, piped=True)
            threading.Thread(target=self._receive, name="gazebo", daemon=True).start()
            self._stack = stack.pop_all()

    def wait_until_running(self, camera: bool) -> None:
        deadline = time.monotonic() + _START_TIMEOUT_S
        while not (self.motions and (self.frames or not camera)):
            self.check()
            if self.failed_plugins() & _NEEDED_PLUGINS:
                raise SayflyError(f"Gazebo's installation is broken. {self._last_words()}")
            if time.monotonic() > deadline:
                raise SayflyError(
                    f"Gazebo did not start within {_START_TIMEOUT_S} s. {self._last_words()}"
                )
            time.sleep(0.05)

    def failed_plugins(self) -> set[str]:
        log = self._log_path.read_text(errors="replace")
        return set(re.findall(r"Failed to load system plugin[^\[\n]*\[(.+?)\]", log))

    def open_window(self) -> None:
        self._start([self._installation.gz, "sim", "-g"])

    def check(self) -> None:
        if any(child and child.poll() is not None for child in (self._server, self._relay)):
            raise SayflyError(f"Gazebo has ended. {self._last_words()}")

    def send(self, command: list[float] | Literal["expose"] | None) -> None:
        """A velocity, a request for a frame from below, or None to stop the motors."""
        assert self._relay.stdin
        try:
            self._relay.stdin.write(f"{json.dumps(command)}\n".encode())
            self._relay.stdin.flush()
        except BrokenPipeError as error:
            raise SayflyError(f"Gazebo has ended. {self._last_words()}") from error

    def close(self) -> None:
        self._stack.close()

    def _start(self, command: list[str], piped: bool = False) -> "subprocess.Popen[bytes]":
        output = subprocess.PIPE if piped else self._log
        child = start_child(command, self._environment, output, self._log, signal.SIGKILL)
        self._stack.callback(end_child, child, patience_s=1)
        return child

    def _receive(self) -> None:
        assert self._relay.stdout
        for line in self._relay.stdout:
            if not (line.startswith(b"{") and line.endswith(b"}\n")):
                continue
            record = json.loads(line)
            if "rgb" in record:
                size, rgb = (record["width"], record["height"]), base64.b64decode(record["rgb"])
                self.frames.append(Frame(*size, rgb, record["look"], record["time"]))
                continue
            x, y, z = np.subtract(record["position"], self._origin).tolist()
            orientation = tuple(record["orientation"])
            pose = Pose(x, y, z, yaw_of(orientation))
            self.motions.append(
                Motion(
                    record["time"],
                    pose,
                    orientation,
                    np.array(record["velocity"]),
                    record["yaw_rate"],
                )
            )

    def _last_words(self) -> str:
        lines = self._log_path.read_text(errors="replace").strip().splitlines()
        errors = [line for line in lines if "error" in line.lower() or "[Err]" in line]
        return " ".join(errors[:2] or lines[-2:])[:500]
