"""Fly the real nodes for an hour, by text and by voice, and watch each one's memory.

python -m benchmarks.soak [--minutes 60]
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

from sayfly.bringup.network import confine_discovery
from tests.support.commands import node_id
from tests.support.sound import in_rotors, said
from tests.support.voice import flying_by_voice

NODES = ("commander", "vehicle", "listener", "speaker", "knowledge", "console")
WARM_UP = 1 / 6
"""Of the run: caches and allocators fill in it."""


def resident_mb(id):
    return int(Path(f"/proc/{id}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024


def sentence(chance):
    way, amount = chance.choice(["forward", "back", "left", "right"]), chance.randint(20, 400)
    return chance.choice(
        [
            f"go {way} {amount} centimeters",
            f"turn left {amount} degrees then go {way} a bit",
            f"keep going {way}",
            f"climb to {amount / 100 + 1} meters",
            f"bus number {amount} is late again",
            "go to the thing that keeps food cold",
            "remember this spot as the gate",
            *("stop", "stop", "come home", "status", "land", "take off", "take off"),
        ]
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    seconds, chance = 60 * parser.parse_args().minutes, random.Random(0)
    confine_discovery()
    options = ("--console=0", "--set=sim.battery_minutes=10000")
    with (
        tempfile.TemporaryDirectory() as folder,
        flying_by_voice(Path(folder), *options, knowledge=True) as flight,
    ):
        ids = [node_id(flight.child, name) for name in NODES]
        probe, samples, outcomes, start = flight.probe, [], Counter(), time.monotonic()
        while (elapsed := time.monotonic() - start) < seconds:
            if chance.random() < 0.1:
                flight.server.play(in_rotors(said(sentence(chance)), 20))
            else:
                probe.say(sentence(chance))
            time.sleep(chance.uniform(0.2, 5))
            samples.append([elapsed / 3600, *map(resident_mb, ids)])
            outcomes.update(outcome.outcome for outcome in probe.outcomes)
            for record in (
                probe.outcomes,
                probe.twists,
                probe.states,
                flight.listening,
                flight.speaking,
            ):
                record.clear()
    hours, *sizes = np.array(samples[int(WARM_UP * len(samples)) :]).T
    print(f"Orders: {dict(outcomes)}")
    for name, size in zip(NODES, sizes, strict=True):
        half = len(size) // 2
        slope = np.polyfit(hours[half:], size[half:], 1)[0]
        print(
            f"{name}: {size[0]:.0f} MB warm, {size[-1]:.0f} MB at the end, late {slope:+.1f} MB/h"
        )


if __name__ == "__main__":
    main()
