"""The version of every package that a checkout installs. `script/lock` runs this to make them."""

import re
import subprocess
import sys
from pathlib import Path

from sayfly.installer.groups import CHECKOUT, requirements

LOCK = CHECKOUT / "locks/numpy-2.txt"
NUMPY_1_LOCK = CHECKOUT / "locks/numpy-1.txt"
"""For a system ROS whose messages were compiled against NumPy 1."""
UNLOCKED = "peers"
"""An extra for one benchmark. Its bounds must not hold back what everyone installs."""


def locked_version(package: str, lock: Path) -> str:
    return str(re.findall(rf"^{package}==(\S+)", lock.read_text(), re.MULTILINE)[0])


def _write(lock: Path, more: list[str], options: list[str]) -> None:
    """uv keeps the versions that the file has, as far as it can."""
    lines = [line for name, group in requirements().items() if name != UNLOCKED for line in group]
    subprocess.run(
        [
            *("uv", "pip", "compile", "-", "--output-file", str(lock), "--quiet", "--system-certs"),
            *("--universal", "--python-version", "3.10", "--no-annotate"),
            *("--custom-compile-command", "script/lock", *options),
        ],
        input="\n".join([*lines, *more]).encode(),
        check=True,
    )


if __name__ == "__main__":
    _write(LOCK, [], sys.argv[1:])
    _write(NUMPY_1_LOCK, ['numpy<2; python_version < "3.13"'], sys.argv[1:])
