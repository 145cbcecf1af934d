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
from rclpy.serialization import deserialize_message

from sayfly.bringup.network import confine_discovery
from tests.commands import SAYFLY
from tests.probe import TwistStamped, probing, process, until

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
    """By the commanders' own stamps, so that this process's backlog does not count."""
    for message in (deserialize_message(raw, TwistStamped) for raw in list(stream)):
        yield message.header.stamp.sec + message.header.stamp.nanosec / 1e9, message.twist.linear.x


def fly(probe, names, child):
    streams, delays, gaps = [[] for _ in names], [], []
    for name, stream in zip(names, streams, strict=True):
        probe.node.create_subscription(
            TwistStamped, f"{name}/cmd_vel", stream.append, 500, raw=True
        )

    def outcomes_of(text, count=1):
        probe.outcomes.clear()
        probe.say(text)
        until(lambda: len(probe.outcomes) >= count * len(names))
        return [outcome.outcome for outcome in probe.outcomes]

    assert set(outcomes_of("everyone take off")) == {"done"}
    (busy_s, _), start = usage(child), time.monotonic()
    for number in range(ROUNDS):
        for stream in streams:
            stream.clear()
        probe.say(f"everyone, keep going {'back' if number % 2 else 'forward'}")
        time.sleep(3)
        said_at = time.time()
        assert outcomes_of("stop", 2).count("stopped") == len(names)
        tracks = [list(speeds(stream)) for stream in streams]
        braked = (next(at for at, x in track if at > said_at and x == 0) for track in tracks)
        delays.append(max(braked) - said_at)
        gaps += [gap for track in tracks for gap in np.diff([at for at, _ in track])]
    cores = (usage(child)[0] - busy_s) / (time.monotonic() - start)
    return {
        "stop to the last drone's zero, median (ms)": 1000 * statistics.median(delays),
        "the same, slowest (ms)": 1000 * max(delays),
        "gap in cmd_vel, 99th percentile (ms)": 1000 * np.percentile(gaps, 99),
        "longest gap (ms)": 1000 * max(gaps),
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
