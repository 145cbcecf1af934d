"""Time the real nodes, with the embedded drone in a namespace of its own."""

import os
import random
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from sayfly.bringup.description import Options
from sayfly.bringup.supervisor import Drone, running
from sayfly.errors import SayflyError
from sayfly.evaluation.speed.stages import Times, time_of
from sayfly.language.interpreter import Interpreter
from sayfly.nodes.context import ros_context
from sayfly.nodes.stopwatch import Stopwatch, timing
from sayfly.processes import end_child, start_child
from sayfly.speech.audio import Samples

START, GAPS = "warm start to ready", "gaps in cmd_vel while recognising"

_STARTS = 3
# In a wind, holding a position would read as a first velocity.
_FIXED = {
    "sim.wind_mps": "0",
    "sim.battery_minutes": "10000",
    "speech.microphone": "none",
    "speech.replies": "false",
    "ros.stamped_cmd_vel": "true",
}


class FlightBench:
    """Flies real nodes in simulation, to time how quickly they act on an order."""

    def __init__(self, params_file: str, overrides: Mapping[str, str]) -> None:
        name = f"bench_{uuid.uuid4().hex[:8]}"
        self._options = Options(
            "sim", name, params_file, "empty", overrides={**overrides, **_FIXED}
        )
        self._chance = random.Random(0)
        self.times: Times = {}
        self.memory_mb: dict[str, float] = {}

    def run(self, interpreter: Interpreter, moves: Sequence[str], clips: Sequence[Samples]) -> None:
        with ros_context():
            for _ in range(min(_STARTS, len(moves))):
                began = time.perf_counter()
                with self._flying(listens=False):
                    self._note(START, 1000 * (time.perf_counter() - began))
            with self._flying(listens=bool(clips)) as (drone, watch):
                watch.rest(1)
                watch.say("take off to five meters")
                watch.wait_for("hovering")
                self._typed(watch, interpreter, moves)
                with _every_core_busy():
                    for text in moves:
                        self._start(watch, text)
                        self._note("typed stop to braking, every core busy", self._stop(watch))
                self._spoken(watch, clips)
                self.memory_mb = {name: _resident_mb(id) for name, id in drone.process_ids.items()}

    @contextmanager
    def _flying(self, listens: bool) -> Iterator[tuple[Drone, Stopwatch]]:
        with TemporaryDirectory() as folder:
            overrides = {**self._options.overrides, "log.folder": folder}
            options = replace(self._options, mic=listens, overrides=overrides)
            with running(options) as drone, timing(options.namespace_of(), drone.check) as watch:
                watch.wait_for("landed", listens)
                yield drone, watch

    def _typed(self, watch: Stopwatch, interpreter: Interpreter, moves: Sequence[str]) -> None:
        for text in moves:
            # After a pause, as the commander meets it: its weights have left the cache.
            watch.rest(0.04)
            alone = time_of(interpreter.interpret, text)
            if (whole := self._start(watch, text)) is not None:
                self._note("interpret, after a pause", alone)
                self._note("utterance to first velocity", whole)
                self._note("the same, beyond interpret", whole - alone)
                self._note("ROS hop: typed stop to braking", self._stop(watch))

    def _spoken(self, watch: Stopwatch, clips: Sequence[Samples]) -> None:
        for number, clip in enumerate(clips):
            watch.rest(2)
            watch.arrivals.clear()
            delay = watch.spoken_reaction_ms(clip, f"clip-{number}")
            self._note("end of speech to first velocity", delay)
            self._note(GAPS, *(1000 * np.diff([at for at, _ in watch.arrivals])).tolist())
            self._stop(watch)

    def _start(self, watch: Stopwatch, text: str) -> float | None:
        watch.rest(self._chance.uniform(0.03, 0.05))
        return watch.reaction_ms(text, to_zero=False)

    def _stop(self, watch: Stopwatch) -> float | None:
        watch.rest(self._chance.uniform(0.03, 0.05))
        was_moving = not watch.arrivals[-1][1]
        delay = watch.reaction_ms("stop", to_zero=True)
        if delay is None:
            raise SayflyError("The drone did not stop within a second.")
        return delay if was_moving else None

    def _note(self, name: str, *times: float | None) -> None:
        self.times.setdefault(name, []).extend(ms for ms in times if ms is not None)


@contextmanager
def _every_core_busy() -> Iterator[None]:
    with ExitStack() as stack:
        for _ in os.sched_getaffinity(0):
            command = [sys.executable, "-S", "-c", "while True: pass"]
            stack.callback(end_child, start_child(command, os.environ, subprocess.DEVNULL))
        yield


def _resident_mb(id: int) -> float:
    return int(Path(f"/proc/{id}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024
