"""A checkout's `.venv`: what it has, and how more is added."""

import fcntl
import hashlib
import importlib
import json
import logging
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path

from sayfly.errors import SayflyError
from sayfly.installer.groups import CHECKOUT, FLIGHT, GROUPS, package_name, requirements
from sayfly.installer.lock import LOCK, NUMPY_1_LOCK, UNLOCKED, locked_version
from sayfly.installer.uv import Uv
from sayfly.progress import task

_log = logging.getLogger(__name__)

VENV = CHECKOUT / ".venv"
_RECORD = VENV / "sayfly-groups.json"


def install(groups: Collection[str]) -> None:
    """Quick and offline once they are there. After a change to the lock, the rest follow it."""
    if _stale(groups):
        with (CHECKOUT / "setup.cfg").open() as shared:
            fcntl.flock(shared, fcntl.LOCK_EX)
            if stale := _stale(groups):
                _install(stale)


def _stale(groups: Collection[str]) -> list[str]:
    record, stamp = _record(), _stamp()
    wanted = {FLIGHT, *record, *groups}
    return [name for name in requirements() if name in wanted and record.get(name) != stamp]


def _record() -> dict[str, str]:
    return dict(json.loads(_RECORD.read_text())) if _RECORD.exists() else {}


def _stamp() -> str:
    files = (CHECKOUT / "setup.cfg", LOCK, NUMPY_1_LOCK)
    return hashlib.sha256(bytes(CHECKOUT) + b"".join(map(Path.read_bytes, files))).hexdigest()[:20]


def _install(groups: list[str]) -> None:
    # A warning, so that a program which has set up no logging also says why it waits.
    with task(_title(groups), level=logging.WARNING):
        if not (VENV / "bin/pip").exists():
            _create()
        uv, listed, lock = Uv(VENV), requirements(), _lock()
        names = [*groups, *(_ros_wheels() if FLIGHT in groups else [])]
        lines = [line for name in names if name != UNLOCKED for line in listed[name]]
        torch = _torch_options(uv, lock) if "torch" in groups else None
        if torch is None:  # silero-vad asks for torch, and only its ONNX file is used.
            (VENV / "without-torch.txt").write_text("torch\n")
            torch = ["--excludes", str(VENV / "without-torch.txt")]
        if lines:
            uv.install(["--constraints", str(lock), *torch, *lines])
        if FLIGHT in groups:
            uv.install(["--no-deps", "--editable", str(CHECKOUT)])
        if UNLOCKED in groups:
            uv.install([*torch, *listed[UNLOCKED]])
    draft = _RECORD.with_suffix(".new")
    draft.write_text(json.dumps(_record() | dict.fromkeys(groups, _stamp())))
    draft.replace(_RECORD)
    importlib.invalidate_caches()


def _title(groups: list[str]) -> str:
    if groups == [FLIGHT]:
        return "Installing the packages for flying (once, 550 MB)"
    if len(groups) > 3 or not GROUPS.keys() >= set(groups):
        return f"Installing packages (once): {', '.join(groups)}"
    parts = [f"{GROUPS[name].purpose} ({GROUPS[name].size})" for name in groups]
    return f"Installing the packages for {' and '.join(parts)}"


def _create() -> None:
    if not shutil.which(os.environ.get("CXX", "c++").split()[0]):
        _log.warning("Flying needs a C++ compiler. On Debian or Ubuntu: sudo apt install g++")
    command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
    if os.environ.get("ROS_DISTRO") and _succeeds(sys.executable, "-c", "import rclpy"):
        _log.info("Using the ROS %s that is sourced.", os.environ["ROS_DISTRO"])
        command.append("--system-site-packages")
    if not _succeeds(*command):
        raise SayflyError(
            f"Python cannot make {VENV}. On Debian or Ubuntu: sudo apt install python3-venv"
        )


def _uses_system_ros() -> bool:
    return "include-system-site-packages = true" in (VENV / "pyvenv.cfg").read_text()


def _ros_wheels() -> list[str]:
    if _uses_system_ros():
        return []
    if (sys.platform, platform.machine()) == ("linux", "x86_64"):
        return ["ros"]
    _log.warning("There are no ROS wheels for this machine. To fly, source ROS and remove .venv.")
    return []


def _lock() -> Path:
    code = "import numpy; assert numpy.__version__ < '2'"
    is_old = _uses_system_ros() and _succeeds(str(VENV / "bin/python"), "-c", code)
    return NUMPY_1_LOCK if is_old else LOCK


def _torch_options(uv: Uv, lock: Path) -> list[str] | None:
    """Which build uv is to take, or None to keep the one that is there, such as JetPack's."""
    python = str(VENV / "bin/python")
    if _succeeds(python, "-c", "import importlib.util as u; assert u.find_spec('torch')"):
        (needed,) = (line for line in requirements()["torch"] if package_name(line) == "torch")
        if _succeeds(python, "-m", "pip", "install", "--no-index", "--no-deps", needed):
            return None
        _log.warning(
            "The torch that is here does not meet %s, so .venv gets another. On a Jetson that "
            "one cannot use the GPU: see docs/install.md.",
            needed,
        )
    if shutil.which("nvidia-smi") and _succeeds("nvidia-smi", "-L"):
        return []
    for_the_cpu = f"torch=={locked_version('torch', lock)}+cpu"
    # Whoever names an index of their own is not sent to PyTorch's.
    others = [] if "index-url" in uv.pip_settings else [["--torch-backend", "cpu"]]
    for options in ([], *others):
        if uv.could_install([*options, for_the_cpu]):
            return [*options, for_the_cpu]
    _log.warning(
        "No CPU build of torch was found, so the usual one follows (5 GB). To avoid that, press "
        "Ctrl-C and set PIP_EXTRA_INDEX_URL to PyTorch's CPU index."
    )
    return []


def _succeeds(*command: str) -> bool:
    return not subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode
