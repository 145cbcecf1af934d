"""Time the whole way from speech to velocity, through a virtual microphone and ROS.

    python -m benchmarks.voice INDEX...

It takes the orders and the stops of each index, in rotor noise at 10 dB. The peer is Whisper base
as transformers runs it, handed each clip already cut: it pays for no pause, and no ROS.
"""

import argparse
import os
import statistics
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from sayfly.bringup.network import confine_discovery
from sayfly.evaluation.speech.scoring import read_index
from sayfly.language.trained import MOVES, TURNS
from sayfly.speech.audio import RATE
from sayfly.speech.microphone import Microphone
from sayfly.speech.noise import noise_for, rotor_noise
from tests.support.ros_client import TwistStamped, until
from tests.support.voice import flying_by_voice

ROUNDS = 20
ROTORS = rotor_noise(30, np.random.default_rng(3))


def end_of_speech(clip):
    """The end of the last 10 ms that is within 25 dB of the loudest."""
    energy = np.square(clip[: len(clip) // 160 * 160]).reshape(-1, 160).sum(axis=1)
    return 160 * (np.flatnonzero(energy > energy.max() / 316)[-1] + 1)


class Stopwatch:
    """A second client of the microphone tells when each sample reached it."""

    def __init__(self, flight):
        self._flight, self._speeds, self._blocks = flight, [], []
        flight.probe.node.create_subscription(TwistStamped, "cmd_vel", self._on_twist, 100)
        self.microphone = Microphone("")
        self.microphone.maintain()
        threading.Thread(target=self._record, daemon=True).start()

    def _record(self):
        while True:
            self._blocks += filter(None, [self.microphone.read(1)])

    def _on_twist(self, message):
        linear, turn = message.twist.linear, message.twist.angular.z
        self._speeds.append(
            (time.monotonic(), abs(linear.x) + abs(linear.y) + abs(linear.z) + abs(turn))
        )

    def delay_s(self, clip, has_reacted):
        """None if the drone did not react."""
        length = len(clip) + 2 * RATE
        played = np.pad(clip, (RATE // 2, 3 * RATE // 2))
        played += noise_for(clip, ROTORS, 10, length, np.random.default_rng(0))
        self._blocks.clear()
        self._speeds.clear()
        self._flight.server.play(played)
        blocks = list(self._blocks)
        heard, size = np.concatenate([block.samples for block in blocks]), 1 << 19
        match = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(clip, size).conj())
        end = match.argmax() + end_of_speech(clip)
        counts = np.cumsum([len(block.samples) for block in blocks])
        ended_at = min(
            b.at - (count - end) / RATE
            for b, count in zip(blocks, counts, strict=True)
            if abs(count - end) < RATE // 4
        )
        return next((at - ended_at for at, speed in self._speeds if has_reacted(speed)), None)


def time_flight(flight, orders, stops):
    probe, stopwatch, delays = flight.probe, Stopwatch(flight), {"order": [], "stop": []}
    probe.fly("take off to ten meters")
    for clip in orders:
        probe.fly("stop")
        until(lambda: max(map(abs, probe.velocity)) < 0.003)
        time.sleep(1)
        delays["order"].append(stopwatch.delay_s(clip, lambda speed: speed > 0.02))
    for clip in stops:
        probe.say("keep going forward")
        until(lambda: probe.velocity[0] > 0.95)
        delays["stop"].append(stopwatch.delay_s(clip, lambda speed: speed < 0.8))
    probe.fly("stop")
    stopwatch.microphone.close()
    return delays


def idle_share(flight):
    def busy_s():
        fields = Path(f"/proc/{flight.listener_id()}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    before, start = busy_s(), time.monotonic()
    flight.server.play(ROTORS)
    return (busy_s() - before) / (time.monotonic() - start)


def time_peer(clips):
    from transformers import pipeline

    whisper, delays = pipeline("automatic-speech-recognition", "openai/whisper-base.en"), []
    for clip in clips:
        start = time.perf_counter()
        whisper(clip)
        delays.append(time.perf_counter() - start)
    return statistics.median(delays)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("indexes", nargs="+", type=Path)
    rows = [row for path in parser.parse_args().indexes for row in read_index(path)]
    moves = [row for row in rows if row.plans[0] and row.plans[0][0]["action"] in (*MOVES, *TURNS)]
    near = [row for row in moves if row.plans[0][0].get("distance_m", 0) <= 5]
    orders = [row.load() for row in near[:ROUNDS]]
    stops = [row.load() for row in rows if row.text == "stop"][-ROUNDS:]
    confine_discovery()
    settings = ["fence.radius_m=1000", "fence.ceiling_m=100", "speech.replies=false"]
    settings += ["sim.wind_mps=0"]  # Or holding a position would read as a first velocity.
    with (
        tempfile.TemporaryDirectory() as folder,
        flying_by_voice(Path(folder), *(f"--set={pair}" for pair in settings)) as flight,
    ):
        os.environ.update(flight.server.environment)
        delays, idle = time_flight(flight, orders, stops), idle_share(flight)
        status = Path(f"/proc/{flight.listener_id()}/status").read_text()
    for name, clips in (("order", orders), ("stop", stops)):
        timed, peer = [delay for delay in delays[name] if delay is not None], time_peer(clips)
        median = statistics.median(timed)
        # A stop can be caught before its last sound has ended.
        ratio = f": {peer / median:.1f} times as long" if median > 0 else ""
        print(
            f"{name}: median {median * 1000:.0f} ms, slowest {max(timed) * 1000:.0f} ms, of "
            f"{len(timed)} obeyed in {len(clips)}. "
            f"Peer {peer * 1000:.0f} ms{ratio}."
        )
    print(f"Idle in rotor noise: {idle:.1%} of a core.")
    print(f"The listener's peak memory: {int(status.split('VmHWM:')[1].split()[0]) // 1024} MB.")


if __name__ == "__main__":
    main()
