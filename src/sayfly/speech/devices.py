"""Sound devices, by name."""

from dataclasses import dataclass
from typing import Any, Literal

import miniaudio

from sayfly.errors import SayflyError, excerpt

Kind = Literal["microphone", "loudspeaker"]

BACKENDS = [
    getattr(miniaudio.Backend, name) for name in ("PULSEAUDIO", "ALSA", "COREAUDIO", "WASAPI")
]
"""Named, or miniaudio falls back on a device that pretends to work."""

_ALSA_NOTHING = "Discard all samples"


@dataclass(frozen=True)
class Device:
    """A microphone or a loudspeaker that the system offers."""

    name: str
    id: Any
    is_default: bool


class _Devices(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, _: Any, info: Any) -> dict[str, Any]:
        """Asking for a device's formats would open it, and fails while it is in use."""
        return {"is_default": bool(getattr(info, "isDefault", False))}

    def __del__(self) -> None:
        if self._context != miniaudio.ffi.NULL:
            super().__del__()


def list_devices(kind: Kind) -> list[Device]:
    """The default first."""
    try:
        system = _Devices(BACKENDS)
        found = system.get_captures() if kind == "microphone" else system.get_playbacks()
    except miniaudio.MiniaudioError:
        return []
    devices = [Device(entry["name"], entry["id"], entry["is_default"]) for entry in found]
    real = [device for device in devices if not device.name.startswith(_ALSA_NOTHING)]
    return sorted(real, key=lambda device: not device.is_default)


def find_device(kind: Kind, name: str) -> Device:
    """By any part of its name. With none, the default."""
    devices = list_devices(kind)
    if not devices:
        raise SayflyError(f"There is no {kind}.")
    exact = [device for device in devices if device.name == name]
    matches = exact or [device for device in devices if name.lower() in device.name.lower()]
    if exact or not name or len(matches) == 1:
        return matches[0]
    names = ", ".join(excerpt(device.name, 80) for device in matches or devices)
    which = "More than one" if matches else "No"
    raise SayflyError(f"{which} {kind} is called {excerpt(name)}. Choose from: {names}.")
