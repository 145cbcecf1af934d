"""Fly random orders, faults and wind for many simulated hours, and count broken invariants.

    python -m benchmarks.invariants [--hours 100] [--seed 0] [--drone ideal]

Each flight lasts ten minutes and has its own seed, so that one which fails can be flown alone.
"""

import argparse
import multiprocessing
import random
from collections import Counter
from functools import partial

from tqdm import tqdm

from tests.support.odometry import TICK
from tests.support.random_flight import DRONES, FAULTS, FOLLOW_UPS, RandomFlight, random_plan

FLIGHT_S = 600


def fly(flight, chance):
    while flight.counts["ticks"] * TICK < FLIGHT_S:
        if not flight.rig.pilot.drone.airborne:
            flight.drain(1.0)
        draw = chance.random()
        if draw < 0.45:
            flight.order(random_plan(chance))
        elif draw < 0.55:
            flight.follow_up(chance.choice(FOLLOW_UPS))
        elif draw < 0.7:
            flight.stop(pauses=chance.random() < 0.4)
        elif draw < 0.82:
            flight.blow(*(chance.uniform(-1, 1) for _ in range(3)))
        elif draw < 0.98:
            kind = chance.choice(FAULTS)
            flight.fault(
                kind, chance.uniform(0.1, {"link": 40, "deaf": 12, "stall": 12}.get(kind, 4))
            )
        else:
            flight.drain(chance.choice([0.15, 0.05]))
        flight.run(chance.choice([0.02, 0.5, 2, 5, 10, 15]) * chance.uniform(1, 1.5))


def one_flight(drone, seed):
    flight = RandomFlight(DRONES[drone], seed)
    try:
        fly(flight, random.Random(seed))
    except AssertionError as error:
        flight.counts["broken"] += 1
        print(f"Seed {seed}, at {flight.counts['ticks'] * TICK:.1f} s: {error}", flush=True)
    return flight.counts, flight.worst


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=100, help="in the air")
    parser.add_argument("--seed", type=int, default=0, help="of the first flight")
    parser.add_argument("--drone", choices=DRONES, default="ideal")
    arguments = parser.parse_args()
    counts, worst = Counter(), Counter()
    # Flights are partly on the ground, so more are queued than will be needed.
    seeds = range(arguments.seed, arguments.seed + int(3 * 3600 * arguments.hours / FLIGHT_S) + 1)
    with multiprocessing.Pool() as pool:
        for flown, its_worst in tqdm(
            pool.imap(partial(one_flight, arguments.drone), seeds), unit=" flights", disable=None
        ):
            counts, worst = counts + flown, worst | its_worst
            if counts["airborne ticks"] * TICK >= 3600 * arguments.hours:
                break
    hours = counts.pop("airborne ticks") * TICK / 3600
    print(
        f"{hours:.1f} hours in the air. Flights that broke an invariant: {counts.pop('broken', 0)}."
    )
    print(", ".join(f"{name} {count:,}" for name, count in sorted(counts.items())))
    for name, figure in sorted(worst.items()):
        print(f"Worst, {name}: {figure:.2f}")


if __name__ == "__main__":
    main()
