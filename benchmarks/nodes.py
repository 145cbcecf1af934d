"""Time the nodes of this checkout beside those of another, in one run.

python -m benchmarks.nodes OTHER_CHECKOUT [--cache FOLDER] [--rounds 5] [--drones 10] [--talk FILE]

Each checkout is measured in a process of its own, by its own `sayfly bench` and `benchmarks.fleet`,
since their messages differ. Run each once beforehand, so that its cache is filled.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parents[1]
HOVER_S = 6
MOVES = [
    f"{verb} {way} {distance}"
    for verb in ("go", "fly", "move", "please go")
    for distance in ("one meter", "two meters", "three feet")
    for way in ("forward", "back", "left", "right")
]


def cpu_seconds(ids):
    """By each process's own clock, which is finer than the ticks of /proc."""
    return sum(time.clock_gettime(~id << 3 | 2) for id in ids)


def one_drone(_):
    from sayfly.bringup.interfaces import ensure_interfaces

    ensure_interfaces()
    from sayfly.cli.timing.flight import FlightBench
    from sayfly.language.interpreter import Interpreter
    from sayfly.nodes.context import ros_context
    from sayfly.settings import load_settings

    # A second thread's wake-up varies by more than all that is left once `interpret` is taken away.
    settings = load_settings()
    encoder = settings.encoder.model_copy(update={"threads": 1})
    interpreter = Interpreter(settings.model_copy(update={"encoder": encoder}))
    bench = FlightBench("", {"encoder.threads": "1"})
    interpreter.interpret("go forwrad, then land")
    with ros_context(), bench._flying(listens=False) as (drone, watch):
        watch.rest(1)
        watch.say("take off")
        watch.wait_for("hovering")
        watch.rest(1)
        ids = drone.process_ids.values()  # The commander and the vehicle.
        busy_s, start = cpu_seconds(ids), time.monotonic()
        watch.rest(HOVER_S)
        cores = (cpu_seconds(ids) - busy_s) / (time.monotonic() - start)
        bench._typed(watch, interpreter, MOVES)
    beyond = statistics.median(bench.times["the same, beyond interpret"])
    return {"utterance to the first cmd_vel, less interpret (ms)": beyond, "hover (cores)": cores}


def fleet_stop(arguments):
    from benchmarks import fleet

    fleet.ROUNDS, count = arguments.rounds, arguments.drones
    name = "stop to the last drone's zero, median (ms)"
    one, many = (fleet.measure(fleet.NAMES[:number])[name] for number in (1, count))
    return {
        "stop to zero, one drone (ms)": one,
        f"stop to the last zero, {count} drones (ms)": many,
        f"{count} drones over one": many / one,
    }


def talk_nearby(arguments):
    import numpy as np

    from benchmarks.voice import flying_by_voice  # Each checkout keeps it elsewhere.
    from sayfly.speech.audio import RATE
    from sayfly.speech.files import stream_audio

    talk, figures = np.concatenate(list(stream_audio(arguments.talk))), {}
    for addressing in ("open", "call_sign"):
        with (
            tempfile.TemporaryDirectory() as folder,
            flying_by_voice(Path(folder), f"--addressing={addressing}") as flight,
        ):
            ids = [int(flight.listener_id())]
            busy_s = cpu_seconds(ids)
            flight.server.start_playing(talk).wait()
            cores = (cpu_seconds(ids) - busy_s) * RATE / len(talk)
        figures[f"the listener in talk, {addressing} (cores)"] = cores
    return figures


PARTS = {"drone": one_drone, "fleet": fleet_stop, "talk": talk_nearby}


def measured_in(checkout, part, arguments, cache=None):
    environment = {**os.environ, "PYTHONPATH": f"{checkout / 'src'}{os.pathsep}{checkout}"}
    environment |= {"SAYFLY_CACHE": str(cache.resolve())} if cache else {}
    command = [sys.executable, __file__, str(checkout), "--inside", "--only", part]
    command += [f"--rounds={arguments.rounds}", f"--drones={arguments.drones}"]
    command += [f"--talk={arguments.talk.resolve()}"] if arguments.talk else []
    output = subprocess.check_output(command, cwd=checkout, env=environment, text=True)
    return json.loads(output.splitlines()[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the checkout to compare with")
    parser.add_argument("--cache", type=Path, help="the other checkout's SAYFLY_CACHE")
    parser.add_argument("--rounds", type=int, default=5, help="stops to time, for each fleet")
    parser.add_argument("--drones", type=int, choices=range(2, 11), default=10)
    parser.add_argument("--talk", type=Path, help="a recording of talk, to play to the listener")
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.inside:
        from sayfly.bringup.network import confine_discovery

        confine_discovery()
        print(json.dumps(PARTS[arguments.only](arguments)))
        return
    if not (arguments.other / "benchmarks/fleet.py").is_file():
        parser.error(f"{arguments.other} is not a checkout of Sayfly.")
    if arguments.only == "talk" and not arguments.talk:
        parser.error("Name a recording with --talk.")
    possible = [part for part in PARTS if part != "talk" or arguments.talk]
    for part in [arguments.only] if arguments.only else possible:
        other = measured_in(arguments.other.resolve(), part, arguments, arguments.cache)
        for name, figure in measured_in(HERE, part, arguments).items():
            ratio = figure / other[name]
            print(f"{name}: {figure:.3g} here, {other[name]:.3g} there: {ratio:.2f}", flush=True)


if __name__ == "__main__":
    main()
