"""Play one reply at a time."""

import time
from collections.abc import Callable, Generator

import miniaudio

from sayfly.errors import SayflyError
from sayfly.speech.audio import RATE, Samples
from sayfly.speech.devices import BACKENDS, find_device

_PERIOD_MS, _PERIODS = 30, 10
"""Deep, since a gap in a reply spoils the fit of its echo, and a "stop" beneath it is missed."""
_DRAIN_S = 0.1 + _PERIOD_MS * _PERIODS / 1000


def play(
    samples: Samples, name: str, starting: Callable[[], None], goes_on: Callable[[], bool]
) -> None:
    """The device is opened afresh each time, so that one that is plugged in later is found."""
    found = find_device("loudspeaker", name)

    def blocks() -> Generator[bytes, int, None]:
        position, count = 0, (yield b"")
        while True:
            block, position = samples[position : position + count], position + count
            count = yield block.tobytes().ljust(4 * count, b"\0")

    try:
        with miniaudio.PlaybackDevice(
            miniaudio.SampleFormat.FLOAT32,
            1,
            RATE,
            _PERIOD_MS,
            found.id,
            _PERIODS,
            BACKENDS,
            app_name="Sayfly",
        ) as device:
            source = blocks()
            next(source)
            starting()
            device.start(source)
            end = time.monotonic() + len(samples) / RATE + _DRAIN_S
            while time.monotonic() < end and goes_on():
                time.sleep(0.02)
    except miniaudio.MiniaudioError as error:
        raise SayflyError(f"The loudspeaker does not open: {error.args[0]}.") from error
