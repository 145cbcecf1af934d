"""Time a fleet of embedded drones beside a fleet of one, in the same run.

python -m benchmarks.fleet [--drones 10]
"""

import argparse
import os
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
import rclpy

from sayfly.bringup.network import confine_discovery
from tests.support.commands import SAYFLY
from tests.support.ros_client import TwistStamped, probing, process, until

NAMES = "alpha bravo charlie delta echo foxtrot golf hotel india juliett".split()
ROUNDS = 10


def usage(parent):
    """Seconds of CPU, and MB with shared pages counted once."""
    ids = Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text().split()
    ticks = (Path(f"/proc/{id}/stat").read_text().split()[13:15] for id in ids)
    sizes = (Path(f"/proc/{id}/smaps_rollup").read_text().split("Pss:")[1].split()[0] for id in ids)
    seconds = sum(int(user) + int(system) for user, system in ticks) / os.sysconf("SC_CLK_TCK")
    return seconds, sum(map(int, sizes)) / 1024


def speeds(stream):
    """All that waits in it, by the commander's own stamps."""
    while taken := stream.handle.take_message(TwistStamped, False):
        stamp = taken[0].header.stamp
        yield stamp.sec + stamp.nanosec / 1e9, taken[0].twist.linear.x


def fly(probe, names, child):
    # It is never spun, since reading 500 messages a second would take the cores from the drones.
    queues = rclpy.create_node("queues", namespace=probe.namespace, context=probe.node.context)
    streams = [
        queues.create_subscription(TwistStamped, f"{name}/cmd_vel", lambda _: None, 5000)
        for name in names
    ]
    stops = []
    probe.say("everyone take off")
    until(lambda: len(probe.outcomes) == len(names))
    (busy_s, _), start = usage(child), time.monotonic()
    for number in range(ROUNDS):
        probe.say(f"everyone, keep going {'back' if number % 2 else 'forward'}")
        time.sleep(3)
        stops.append(time.time())
        probe.say("stop")
        until(lambda done=number + 1: len(probe.outcomes) == (1 + 2 * done) * len(names))
        time.sleep(1)
    cores = (usage(child)[0] - busy_s) / (time.monotonic() - start)
    tracks = [list(speeds(stream)) for stream in streams]
    delays = [
        max(next(at for at, x in track if at > said_at and x == 0) for track in tracks) - said_at
        for said_at in stops
    ]
    gaps = np.concatenate([np.diff([at for at, _ in track]) for track in tracks])
    stopped = [outcome.outcome for outcome in probe.outcomes].count("stopped")
    return {
        "stop to the last drone's zero, median (ms)": 1000 * statistics.median(delays),
        "the same, slowest (ms)": 1000 * max(delays),
        "gap in cmd_vel, 99th percentile (ms)": 1000 * np.percentile(gaps, 99),
        "longest gap (ms)": 1000 * max(gaps),
        "moves that lasted until their stop (%)": 100 * stopped / ROUNDS / len(names),
        "cores": cores,
        "memory (MB)": usage(child)[1],
    }


def measure(names):
    with tempfile.TemporaryDirectory() as folder, probing() as probe:
        log = Path(folder, "log")
        command = [*SAYFLY, "fly", "--drones", ",".join(names), "--no-input", "--no-knowledge"]
        with process([*command, "--world=empty", "--namespace", probe.namespace], log) as child:
            until(lambda: "Ready" in log.read_text() or child.poll(), 600)
            return fly(probe, names, child)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drones", type=int, choices=range(2, 11), default=10)
    count = parser.parse_args().drones
    confine_discovery()
    one, many = measure(NAMES[:1]), measure(NAMES[:count])
    for name, figure in many.items():
        print(f"{name}: {one[name]:.2f}; {figure:.2f} for {count}: {figure / one[name]:.1f} times")


if __name__ == "__main__":
    main()
