"""Time a revision from a fresh clone, with empty caches, to the end of its first take-off.

    .venv/bin/python benchmarks/first_flight.py REVISION [--repository PATH]

It types at the prompt of `script/sayfly fly`, as the README has a newcomer do. The disk is all that
was written by the take-off: the clone, its `.venv`, and the caches of pip, uv, the hub and Sayfly.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pexpect

_CACHES = {
    "PIP_CACHE_DIR": "pip",
    "UV_CACHE_DIR": "uv",
    "HF_HOME": "hub",
    "HF_HUB_CACHE": "hub/models",
    "SAYFLY_CACHE": "sayfly",
    "SAYFLY_DATA": "data",
    "XDG_CACHE_HOME": "other",
    "ROS_HOME": "ros",
}
_OF_THIS_PYTHON = ("VIRTUAL_ENV", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "_ROS_WHEELS")
_PATIENCE_S = 3600


def newcomers_environment(folder: Path) -> dict[str, str]:
    environment = {k: v for k, v in os.environ.items() if not k.startswith(_OF_THIS_PYTHON)}
    for name in ("PATH", "LD_LIBRARY_PATH"):
        paths = environment.get(name, "").split(os.pathsep)
        ours = f"{sys.prefix}/" if sys.prefix != sys.base_prefix else "\0"
        environment[name] = os.pathsep.join(p for p in paths if p and not p.startswith(ours))
    environment |= {"TERM": "xterm"}
    return environment | {name: str(folder / path) for name, path in _CACHES.items()}


def megabytes(folder: Path) -> int:
    """`du` counts once a file that uv has linked from its cache into `.venv`."""
    return round(int(subprocess.check_output(["du", "-sk", folder]).split()[0]) * 1024 / 1e6)


def first_flight(repository: Path, revision: str, folder: Path) -> dict[str, float]:
    clone, began = folder / "clone", time.monotonic()
    subprocess.run(["git", "clone", "--quiet", "--no-local", repository, clone], check=True)
    subprocess.run(["git", "-C", clone, "checkout", "--quiet", revision], check=True)
    terminal = pexpect.spawn(
        str(clone / "script/sayfly"),
        ["fly"],
        cwd=clone,
        env=newcomers_environment(folder),
        timeout=_PATIENCE_S,
        dimensions=(40, 120),
    )
    # The prompt asks a terminal where its cursor is, and waits for the answer.
    cursor_request = r"\x1b\[6n"

    def wait_for(pattern: str) -> float:
        while (found := terminal.expect([pattern, cursor_request, pexpect.EOF])) == 1:
            terminal.send("\x1b[1;1R")
        if found:
            sys.exit(f"The flight ended early:\n{terminal.before.decode(errors='replace')[-2000:]}")
        return round(time.monotonic() - began, 1)

    try:
        times = {"prompt_s": wait_for("sayfly>")}
        terminal.sendline("take off")
        times["take_off_s"] = wait_for(r"Done\.")
        sizes = {"disk_mb": megabytes(folder), "venv_mb": megabytes(clone / ".venv")}
        terminal.sendeof()
        terminal.expect(pexpect.EOF, timeout=120)
    finally:
        terminal.close(force=True)
    return times | sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("revision")
    parser.add_argument("--repository", type=Path, default=Path(__file__).resolve().parents[1])
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="sayfly-first-flight-") as folder:
        result = first_flight(arguments.repository, arguments.revision, Path(folder))
    print(json.dumps({"revision": arguments.revision, **result}))


if __name__ == "__main__":
    main()
