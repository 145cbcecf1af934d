"""The console's real server, with a list in place of ROS."""

import subprocess
import threading
import time
from contextlib import contextmanager

from sayfly.console.access import Access
from sayfly.console.hub import Hub
from sayfly.console.server import Server
from sayfly.settings import load_settings

TOKEN = "a-token-of-the-tests-0123456789"


class ConsoleServer:
    def __init__(self, overrides):
        self.orders, self.plans, self.speech, self.stops = [], [], [], []
        settings = load_settings(overrides={"failsafe.link_timeout_s": 60, **overrides})
        access, self.hub = Access(settings.console), Hub(settings, self)
        self.server = Server(self.hub, access, 0)
        self.link = access.link(self.server.port)
        self.origin = self.link.partition("#")[0].rstrip("/")
        self.do(self.hub.observe, 1000, [""])

    def do(self, job, *arguments):
        is_done = threading.Event()
        self.server.post(job, *arguments)
        self.server.post(is_done.set)
        assert is_done.wait(60)

    def wait_for(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.01)

    def order(self, id, sender, text, tick, plan):
        self.orders.append((text, tick))
        self.plans.append([step.to_dict() for step in plan])

    def stop_all(self):
        self.stops.append("all")

    def stop(self, drone):
        self.stops.append(drone)

    def speak(self, speech):
        self.speech.append(speech)

    def has_listener(self):
        return True


@contextmanager
def standing(**overrides):
    stand = ConsoleServer({key.replace("__", "."): str(value) for key, value in overrides.items()})
    try:
        yield stand
    finally:
        stand.server.close()


def state(**changes):
    numbers = "x y yaw_deg height_m heading_deg speed_mps cruise_speed_mps step progress".split()
    fields = {"phase": "hovering", "airborne": True, "battery": 0.9, "answers": []}
    fields |= dict.fromkeys(("failsafe", "question", "id"), "")
    return dict.fromkeys(numbers, 0) | fields | changes


def answer(**changes):
    fields = {"drone": "", "status": "accepted", "reason": "ok", "reply": "", "candidates": []}
    return fields | {"confidence": 1, "threshold": 0} | changes


def certificate(folder):
    """Self-signed. Gives the settings that use it."""
    files = {"console__certificate": folder / "cert.pem", "console__key": folder / "key.pem"}
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split()
    command += ["-out", files["console__certificate"], "-keyout", files["console__key"]]
    subprocess.run(command, check=True, capture_output=True)
    return files
