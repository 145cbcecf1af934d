"""A drone that is flown through the virtual microphone."""

import time
from contextlib import contextmanager

from tests.support.commands import SAYFLY, marked_environment, node_id
from tests.support.ros_client import msg, probing, process, until
from tests.support.sound import said, sound_server


class Flight:
    def __init__(self, probe, server, child):
        self.probe, self.server, self.child = probe, server, child
        self.listening = probe.record(msg.Listening, "listening")
        self.speaking = probe.record(msg.Speaking, "/speaking")
        self.heard = probe.record(msg.Heard, "heard")

    def wait_for_quiet(self):
        since = [time.monotonic()]

        def has_been_quiet():
            if self.listening[-1].speech or (self.speaking and self.speaking[-1].text):
                since[0] = time.monotonic()
            return time.monotonic() - since[0] > 1

        until(has_been_quiet)

    def fly(self, samples):
        self.wait_for_quiet()
        seen = len(self.probe.outcomes)
        self.server.play(samples)
        return until(lambda: self.probe.outcomes[seen:])[0]

    def was_told(self, words):
        return self.probe.was_told(words)

    def listener_id(self):
        return node_id(self.child, "listener")


@contextmanager
def flying_by_voice(folder, *arguments, knowledge=False):
    with sound_server() as server, probing() as probe:
        command = [*SAYFLY, "fly", "--mic", "--no-input", *["--no-knowledge"] * (not knowledge)]
        command += ["--namespace", probe.namespace]
        environment, survivors = marked_environment()
        log = folder / "log"
        with process([*command, *arguments], log, env=environment | server.environment) as child:
            flight = Flight(probe, server, child)
            # Nobody is listening yet, so this must never be flown.
            server.play(said("take off to five meters"))
            until(lambda: "Ready" in log.read_text() or child.poll() is not None, 600)
            assert child.poll() is None, log.read_text()
            probe.wait_for_commander()
            until(lambda: flight.listening)
            yield flight
        until(lambda: not survivors())
