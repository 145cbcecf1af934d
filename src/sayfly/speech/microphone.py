"""A microphone that may be slow, unplugged, and plugged in again."""

import queue
import time
from collections.abc import Generator
from dataclasses import dataclass

import miniaudio
import numpy as np

from sayfly.errors import SayflyError
from sayfly.speech.audio import Converter, Samples
from sayfly.speech.devices import BACKENDS, find_device, list_devices

_RATE, _CHANNELS = 48_000, 2
"""miniaudio converts from whatever the device offers."""
_PERIOD_MS, _PERIODS = 16, 24
_GAP_S = 0.35
"""A longer wait between blocks has overflowed the device's buffer."""
_STALE_S = 1.0
_DEAD_S = 1.5
_MAX_WAITING = 250


@dataclass(frozen=True)
class Block:
    """A short run of samples from the microphone, with the time that it arrived."""

    samples: Samples
    at: float
    """When its last sample arrived, on the monotonic clock."""
    is_torn: bool


class Microphone:
    """Captures audio and survives unplugging. `read` and `maintain` each take one thread."""

    def __init__(self, wanted: str) -> None:
        self.name = ""
        """Of the device in use. Empty while there is none."""
        self.problem = ""
        self._wanted, self._last_name = wanted, ""
        self._device: miniaudio.CaptureDevice | None = None
        self._blocks: queue.Queue[Block] = queue.Queue(_MAX_WAITING)
        self._heard_at = self._torn_until = 0.0

    @property
    def waiting_s(self) -> float:
        return self._blocks.qsize() * _PERIOD_MS / 1000

    def read(self, timeout_s: float) -> Block | None:
        try:
            block = self._blocks.get(timeout=timeout_s)
        except queue.Empty:
            return None
        is_stale = time.monotonic() - block.at > _STALE_S
        return Block(block.samples, block.at, block.is_torn or is_stale)

    def maintain(self) -> None:
        """Notice a loss, or mend one. Call it a few times a second."""
        if self._device is None:
            self._open()
        # A sound server moves the stream of a device that has gone to another, and says nothing.
        elif self.name not in _names() or time.monotonic() - self._heard_at > _DEAD_S:
            self.problem = f"{self.name} is unplugged or has ceased to give audio."
            self.close()

    def close(self) -> None:
        device, self._device, self.name = self._device, None, ""
        if device:
            device.close()

    def _open(self) -> None:
        try:
            found = find_device(
                "microphone", self._last_name if self._last_name in _names() else self._wanted
            )
            if self._last_name not in ("", found.name) and found.name.startswith("Monitor of"):
                return  # It is the loudspeaker's output, offered for want of better.
            device = miniaudio.CaptureDevice(
                miniaudio.SampleFormat.FLOAT32,
                _CHANNELS,
                _RATE,
                _PERIOD_MS,
                found.id,
                _PERIODS,
                BACKENDS,
                app_name="Sayfly",
            )
            receiver = self._receive()
            next(receiver)
            self._heard_at = time.monotonic()
            device.start(receiver)
        except SayflyError as error:
            self.problem = str(error)
        except miniaudio.MiniaudioError as error:
            self.problem = f"The microphone does not open: {error.args[0]}."
        else:
            self._device, self.name, self._last_name, self.problem = (
                device,
                found.name,
                found.name,
                "",
            )

    def _receive(self) -> Generator[None, bytes, None]:
        converter, is_first = Converter(_RATE), True
        while True:
            frames = np.frombuffer((yield), np.float32).reshape(-1, _CHANNELS)
            now = time.monotonic()
            if now - self._heard_at > _GAP_S and not is_first:
                self._torn_until = now + _GAP_S  # What follows at once is the backlog.
            self._heard_at = now
            block = Block(converter.convert(frames), now, is_first or now < self._torn_until)
            is_first = False
            try:
                self._blocks.put_nowait(block)
            except queue.Full:
                self._torn_until = now + _GAP_S


def _names() -> list[str]:
    return [device.name for device in list_devices("microphone")]
