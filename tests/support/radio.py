"""Two machines, as network namespaces, and a poor link between them.

The link is relayed here, between two TAP devices, since not every kernel has netem.
"""

import ctypes
import fcntl
import heapq
import json
import os
import random
import select
import struct
import subprocess
import sys
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sayfly.bringup.network import radio_environment

_TUNSETIFF, _TAP_WITH_NO_HEADER, _CLONE_NEWNET = 0x400454CA, 0x1002, 0x40000000


def can_make_machines():
    return os.geteuid() == 0 and Path("/dev/net/tun").exists()


def _wrong_clock(stack, ahead_s):
    """A library to preload. Python's sleep hangs under libfaketime."""
    library = Path(stack.enter_context(TemporaryDirectory()), "clock.so")
    source = Path(__file__).with_name("wrong_clock.cpp")
    subprocess.run(
        ["c++", "-shared", "-fPIC", f"-DAHEAD_S={ahead_s}", source, "-o", library], check=True
    )
    return library


class Machine:
    def __init__(self, stack, number, clock_ahead_s):
        self._name = f"sayfly-{uuid.uuid4().hex[:8]}"
        self._wrong_clock = clock_ahead_s and _wrong_clock(stack, clock_ahead_s)
        subprocess.run(["ip", "netns", "add", self._name], check=True)
        stack.callback(subprocess.run, ["ip", "netns", "delete", self._name], check=True)
        with ThreadPoolExecutor(1) as visitor:
            self.tap = visitor.submit(self._open_tap).result()
        stack.callback(os.close, self.tap)
        for words in (
            "link set lo up",
            f"address add 10.77.0.{number}/24 dev radio",
            f"link set radio address 02:00:00:00:00:0{number} up",
            # A lost ARP reply would add an outage of its own.
            f"neighbour add 10.77.0.{3 - number} lladdr 02:00:00:00:00:0{3 - number} dev radio",
            "route add default dev radio",
        ):
            subprocess.run(["ip", "-n", self._name, *words.split()], check=True)

    def _open_tap(self):
        with Path("/run/netns", self._name).open() as namespace:
            assert ctypes.CDLL(None).setns(namespace.fileno(), _CLONE_NEWNET) == 0
        tap = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(tap, _TUNSETIFF, struct.pack("16sH22x", b"radio", _TAP_WITH_NO_HEADER))
        return tap

    def command(self, *words):
        # Shared memory would carry messages past the link.
        environment = {
            "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4",
            "ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET",
        }
        if self._wrong_clock:
            environment["LD_PRELOAD"] = self._wrong_clock
        pairs = (f"{name}={value}" for name, value in environment.items())
        return ["ip", "netns", "exec", self._name, "env", *pairs, *words]


class Radio:
    def __init__(self, ground, drone):
        self.ground, self.drone = ground, drone
        self.loss, self.delay_s, self.jitter_s = 0.0, 0.0, 0.0
        self.is_open = True

    def relay(self):
        other = {self.ground.tap: self.drone.tap, self.drone.tap: self.ground.tap}
        chance, in_flight = random.Random(0), []
        while self.is_open:
            for tap in select.select(list(other), [], [], 0.005)[0]:
                frame = os.read(tap, 65536)
                if chance.random() >= self.loss:
                    due = time.monotonic() + self.delay_s + chance.uniform(0, self.jitter_s)
                    heapq.heappush(in_flight, (due, other[tap], frame))
            while in_flight and in_flight[0][0] < time.monotonic():
                os.write(*heapq.heappop(in_flight)[1:])


@contextmanager
def radio(ground_clock_ahead_s=0):
    with ExitStack() as stack:
        link = Radio(Machine(stack, 1, ground_clock_ahead_s), Machine(stack, 2, 0))
        thread = threading.Thread(target=link.relay)
        thread.start()
        try:
            yield link
        finally:
            link.is_open = False
            thread.join()


class Client:
    """A ROS client on one of the machines: see `tests.support.client`."""

    def __init__(self, child):
        self._child, self.seen = child, {"state": [], "outcome": [], "reply": []}
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self._child.stdout:
            topic, fields = json.loads(line)
            self.seen[topic].append(fields)

    def send(self, way, text):
        print(json.dumps([way, text]), file=self._child.stdin, flush=True)

    @property
    def state(self):
        return self.seen["state"][-1]

    def outcome_of(self, text):
        return next((o for o in self.seen["outcome"] if o["text"] == text), None)

    def was_told(self, words):
        return any(words in reply for reply in self.seen["reply"])


@contextmanager
def client(machine):
    with subprocess.Popen(
        machine.command(sys.executable, "-m", "tests.support.client"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=Path(__file__).parents[2],
        env={**os.environ, **radio_environment()},
    ) as child:
        try:
            yield Client(child)
        finally:
            child.kill()
