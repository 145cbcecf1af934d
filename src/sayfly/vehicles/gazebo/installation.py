"""Find a Gazebo, or install one into the user's cache."""

import logging
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from sayfly.errors import SayflyError
from sayfly.storage.paths import built_once, cache_dir, is_built

_log = logging.getLogger(__name__)

RELAY = Path(__file__).with_name("relay.py")
SIZE = "about 820 MB to download and 3.2 GB on disk"

_PACKAGES = [
    "gz-sim 10.*",
    "gz-transport-python",
    "gz-msgs-python",
    "python 3.11.*",
    "sqlite >=3.46",
]
"""An older sqlite would overwrite the library that the physics plugin needs."""
_NEEDED_BYTES = 4 * 10**9
_OF_OUR_PYTHON = ("PYTHONHOME", "VIRTUAL_ENV")


@dataclass(frozen=True)
class Installation:
    """Where a Gazebo's program and Python are, and the environment that they need."""

    gz: str
    python: str
    """One that has this Gazebo's bindings."""
    environment: dict[str, str]


def find_gazebo() -> Installation | None:
    return _system() or (_private(_prefix()) if is_built(_prefix()) else None)


def ensure_gazebo() -> Installation:
    return find_gazebo() or _private(built_once(_prefix(), _install))


def _prefix() -> Path:
    return cache_dir() / "gazebo-jetty"


def _system() -> Installation | None:
    gz = shutil.which("gz")
    if gz is None:
        return None
    # The ROS wheels put their own libraries first, and those clash with Gazebo's.
    libraries = os.environ.get("LD_LIBRARY_PATH", "").split(":")
    environment = {name: value for name, value in os.environ.items() if name not in _OF_OUR_PYTHON}
    environment["LD_LIBRARY_PATH"] = ":".join(
        path
        for path in libraries
        if (path and not path.startswith(f"{sys.prefix}/"))
        or (sys.prefix == sys.base_prefix and path)
    )
    if b"\n  sim:" not in _output([gz], environment):
        return None
    for python in (str(Path(gz).with_name("python3")), "/usr/bin/python3", sys.executable):
        if b"bindings" in _output([python, str(RELAY), "--check"], environment):
            return Installation(gz, python, environment)
    _log.warning(
        "%s has no Python bindings (python3-gz-transport*, python3-gz-msgs*), so it is not used.",
        gz,
    )
    return None


def _output(command: list[str], environment: dict[str, str]) -> bytes:
    try:
        return subprocess.run(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=30,
            check=False,
        ).stdout
    except (OSError, subprocess.TimeoutExpired):
        return b""


def _private(prefix: Path) -> Installation:
    foreign = (*_OF_OUR_PYTHON, "PYTHONPATH", "LD_LIBRARY_PATH", "GZ_CONFIG_PATH")
    environment = {
        **{name: value for name, value in os.environ.items() if name not in foreign},
        "PATH": f"{prefix}/bin:{os.environ.get('PATH', os.defpath)}",
        "CONDA_PREFIX": str(prefix),
        "OGRE_RESOURCE_PATH": f"{prefix}/lib/OGRE",
        "OGRE2_RESOURCE_PATH": f"{prefix}/lib/OGRE-Next",
    }
    return Installation(f"{prefix}/bin/gz", f"{prefix}/bin/python", environment)


def _install(prefix: Path) -> None:
    if shutil.disk_usage(prefix).free < _NEEDED_BYTES:
        raise SayflyError(
            f"Gazebo is {SIZE}, and {prefix.parent} has too little room. Set SAYFLY_CACHE."
        )
    _log.info("No Gazebo was found. Installing it from conda-forge into %s: %s.", prefix, SIZE)
    # In a process of its own, because the installer can crash as it exits, after a good install.
    command = [sys.executable, "-m", __name__, str(prefix)]
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)
    if not (prefix / ".installed").exists():
        raise SayflyError("Gazebo could not be installed. Check the network, or use --vehicle sim.")


async def _fetch(prefix: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"], _PACKAGES, virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, target_prefix=prefix, cache_dir=prefix / ".downloads")
    shutil.rmtree(prefix / ".downloads", ignore_errors=True)
    (prefix / ".installed").touch()


if __name__ == "__main__":
    import asyncio

    try:
        asyncio.run(_fetch(Path(sys.argv[1])))
    except Exception as error:  # The installer's errors share no base class.
        print(f"{type(error).__name__}: {error}", flush=True)
    os._exit(0)
