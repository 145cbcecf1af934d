"""What Sayfly needs of a machine. Nothing here downloads or builds, or needs what it looks for."""

import ctypes.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from sayfly.errors import SayflyError
from sayfly.installer.groups import FLIGHT_MODULES, GROUP_OF_MODULE, GROUPS
from sayfly.installer.on_demand import installs_on_demand, is_absent

if TYPE_CHECKING:
    from sayfly.settings import Settings


@dataclass(frozen=True)
class Finding:
    """One line of `sayfly doctor`: what was checked, how it went, and the cure."""

    check: str
    status: Literal["ok", "note", "missing"]
    """A note is no obstacle to flying the embedded drone."""
    detail: str
    cure: str = ""


def examine(settings: Callable[[], "Settings"]) -> Iterator[Finding]:
    later = [name for name in GROUPS if is_absent(name)] if installs_on_demand() else []
    # Vosk has no build for some systems, and mcp is an extra.
    needed = [
        name for name, group in GROUP_OF_MODULE.items() if group not in ("vosk", "mcp", *later)
    ]
    absent = [name for name in (*FLIGHT_MODULES, *needed) if find_spec(name) is None]
    if absent:
        cure = "Activate the environment that pip installed Sayfly into, or install it again."
        yield Finding("packages", "missing", f"{sys.executable} lacks {', '.join(absent)}.", cure)
        return
    yield Finding("packages", "ok", f"Python {sys.version.split()[0]} at {sys.executable}.")
    if later:
        detail = f"Installed when first wanted: {', '.join(later)}."
        yield Finding("other packages", "ok", detail, "`script/setup` fetches them now.")
    checks: dict[str, Callable[[], Iterator[Finding]]] = {
        "settings": lambda: _language(settings()),
        "taught phrases": lambda: _taught(settings()),
        "ros": _ros,
        "gazebo": _gazebo,
        "sound": lambda: _sound(settings()),
    }
    for name, check in checks.items():
        try:
            yield from check()
        except SayflyError as error:
            yield Finding(name, "missing", str(error))


def _language(settings: "Settings") -> Iterator[Finding]:
    from sayfly.embedding.adapter import read_adapter_info
    from sayfly.embedding.loading import has_gpu, is_damaged
    from sayfly.embedding.model_source import ModelSource, damaged_files
    from sayfly.language.phrases import phrase_digest
    from sayfly.language.space import find_adapter

    yield Finding("settings", "ok", "They are valid.")
    adapter, cure = find_adapter(settings), f"Run `sayfly adapt --model {settings.encoder.model}`."
    source = ModelSource(settings.encoder.model, adapter)
    folder = Path(source.name) if Path(source.name).is_absolute() else source.cached_folder()
    if is_damaged(source, settings.encoder.precision):
        detail = f"The converted copy of {source.name} in the cache is damaged."
        yield Finding("model", "note", detail, "Run `sayfly interpret up` to build it again.")
    elif folder and (damaged := damaged_files(folder)):
        detail = f"{folder / damaged[0]} is damaged."
        yield Finding("model", "note", detail, "A hub model's is downloaded again when needed.")
    elif folder:
        yield Finding("model", "ok", f"{source.name} is on this machine.")
    else:
        yield Finding(
            "model",
            "note",
            f"{source.name} is not cached.",
            "Run `sayfly interpret up` once with a network.",
        )
    if adapter is None:
        yield Finding("adapted space", "note", "This model has none, and will refuse much.", cure)
    elif read_adapter_info(adapter).phrases != phrase_digest(settings.language.phrases):
        yield Finding(
            "adapted space", "note", "The phrases have changed since it was trained.", cure
        )
    else:
        yield Finding("adapted space", "ok", f"{adapter}")
    if not has_gpu():
        yield Finding("device", "ok", "No GPU: the encoder runs on the CPU.")
    elif is_absent("torch"):
        yield Finding("device", "ok", "There is a GPU. torch is installed when it is first used.")
    elif _succeeds(sys.executable, "import torch; assert torch.cuda.is_available()"):
        yield Finding("device", "ok", "CUDA is available.")
    else:
        yield Finding(
            "device",
            "note",
            "There is a GPU, but torch cannot use it.",
            "Install a CUDA build of torch.",
        )


def _taught(settings: "Settings") -> Iterator[Finding]:
    from sayfly.language.lab_actions import read_lab_actions
    from sayfly.language.taught import TaughtPhrases

    taught, actions = TaughtPhrases(), read_lab_actions(settings.language.actions)
    usable, faults = taught.sift(actions.by_name)
    yield Finding("taught phrases", "ok", f"{len(usable)} in {taught.path}")
    for fault in faults:
        yield Finding("taught phrases", "note", fault)
    for fault in actions.faults:
        yield Finding("actions", "note", fault)


def _ros() -> Iterator[Finding]:
    from sayfly.bringup.interfaces import NO_ROS, are_ready, missing_build_tools
    from sayfly.bringup.network import OPEN_NETWORK

    if find_spec("rclpy") is None:
        raise SayflyError(NO_ROS)
    if not _succeeds(sys.executable, "import rclpy.node, nav_msgs.msg, std_srvs.srv"):
        raise SayflyError(
            "rclpy or the common interfaces do not import. Use the Python that your ROS "
            "was built for."
        )
    yield Finding("ros", "ok", "rclpy imports.")
    if are_ready():
        yield Finding("messages", "ok", "sayfly_msgs is built.")
    elif missing := missing_build_tools():
        yield Finding(
            "messages",
            "missing",
            "sayfly_msgs cannot be built.",
            f"Install {' and '.join(missing)}.",
        )
    else:
        yield Finding("messages", "ok", "sayfly_msgs will be built at the first flight.")
    if os.environ.get(OPEN_NETWORK) == "1":
        yield Finding(
            "network", "note", "Anyone on the network can fly this drone.", f"Unset {OPEN_NETWORK}."
        )


def _gazebo() -> Iterator[Finding]:
    from sayfly.vehicles.gazebo.installation import SIZE, find_gazebo

    if installation := find_gazebo():
        yield Finding("gazebo", "ok", installation.gz)
    else:
        yield Finding(
            "gazebo",
            "note",
            "It is not installed.",
            f"`sayfly fly --vehicle gazebo` installs it: {SIZE}.",
        )
    if not ctypes.util.find_library("EGL_mesa") and not ctypes.util.find_library("EGL_nvidia"):
        yield Finding(
            "gazebo camera",
            "note",
            "No OpenGL driver was found.",
            "Run: sudo apt install libegl1 libgl1-mesa-dri",
        )


def _sound(settings: "Settings") -> Iterator[Finding]:
    if is_absent("speech"):
        cure = "`sayfly doctor --speech` installs them, and tries the recogniser."
        yield Finding("sound", "note", "The packages for speech are not here yet.", cure)
        return
    from sayfly.speech.devices import find_device
    from sayfly.speech.synthesis import NO_ESPEAK

    for kind in ("microphone", "loudspeaker"):
        try:
            yield Finding(kind, "ok", find_device(kind, getattr(settings.speech, kind)).name)
        except SayflyError as error:
            yield Finding(kind, "note", str(error))
    if not shutil.which("espeak-ng"):
        yield Finding("voice", "note", "Replies will be in text only.", NO_ESPEAK)


def _succeeds(python: str, code: str) -> bool:
    return (
        subprocess.run(
            [python, "-c", code], stdin=subprocess.DEVNULL, capture_output=True, check=False
        ).returncode
        == 0
    )
