"""Child processes that never outlive their parent, and what else is asked of the C library."""

import contextlib
import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from typing import IO

_PR_SET_PDEATHSIG = 1
_libc = ctypes.CDLL(None)


def start_child(
    command: Sequence[str],
    environment: Mapping[str, str],
    output: IO[bytes] | int,
    errors: IO[bytes] | int = subprocess.STDOUT,
    on_parent_death: signal.Signals = signal.SIGTERM,
) -> "subprocess.Popen[bytes]":
    """Call it from the main thread: the kernel ties the child to the thread that made it.

    The child has a session of its own, so that Ctrl-C reaches only the parent, which then ends its
    children in the right order.
    """

    def tie_to_parent() -> None:
        if sys.platform == "linux":
            _libc.prctl(_PR_SET_PDEATHSIG, int(on_parent_death))

    return subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=errors,
        start_new_session=True,
        preexec_fn=tie_to_parent,
    )


def end_child(child: "subprocess.Popen[bytes]", patience_s: float = 8) -> None:
    """Ask the child to end, and then kill whatever is left of its process group."""
    child.terminate()
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(patience_s)
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()


def return_free_memory() -> None:
    """glibc would hold on to what loading a model, or running one, has freed."""
    if hasattr(_libc, "malloc_trim"):
        _libc.malloc_trim(0)
