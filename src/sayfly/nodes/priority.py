"""Keep the flight loop, and the threads that carry its messages, ahead of a busy computer."""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path


def thread_ids() -> set[int]:
    return {int(task.name) for task in Path("/proc/self/task").glob("*")}


def has_a_core_to_spare() -> bool:
    return hasattr(os, "sched_getaffinity") and len(os.sched_getaffinity(0)) > 1


def put_first(threads: Iterable[int]) -> None:
    """At the lowest real-time priority, where the system allows one. Later threads are ordinary."""
    for thread in threads:
        # A priority that the user chose, as with chrt, stands.
        with contextlib.suppress(OSError):
            if os.sched_getscheduler(thread) == os.SCHED_OTHER:
                policy = os.SCHED_RR | os.SCHED_RESET_ON_FORK
                os.sched_setscheduler(thread, policy, os.sched_param(1))
