"""A private sound server, whose one microphone hears what its one loudspeaker plays."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile

from sayfly.speech.audio import RATE
from sayfly.speech.noise import noise_for, rotor_noise
from sayfly.speech.synthesis import synthesise

MICROPHONE = "Headset"


def said(text, voice="en-gb+m3"):
    """In another voice than the drone's."""
    return 0.6 * synthesise(text, voice)


def quiet(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def in_rotors(speech, snr_db=10):
    chance = np.random.default_rng(3)
    return speech + noise_for(speech, rotor_noise(8, chance), snr_db, len(speech), chance)


class SoundServer:
    def __init__(self, folder):
        self._folder, self._module = folder, None
        self.environment = {"PULSE_SERVER": f"unix:{folder}/socket"}

    def control(self, *arguments):
        command = ["pactl", "--server", self.environment["PULSE_SERVER"], *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    def plug_in(self, rate=48_000, channels=2):
        self._module = self.control(
            "load-module",
            "module-remap-source",
            "master=room.monitor",
            "source_name=headset",
            f"rate={rate}",
            f"channels={channels}",
            f"source_properties=device.description={MICROPHONE}",
        )
        self.control("set-default-source", "headset")

    def unplug(self):
        self.control("unload-module", self._module)

    def start_playing(self, samples):
        with tempfile.NamedTemporaryFile(dir=self._folder, suffix=".wav", delete=False) as file:
            soundfile.write(file, samples, RATE)
        server = self.environment["PULSE_SERVER"]
        return subprocess.Popen(["paplay", "--server", server, "--latency-msec=60", file.name])

    def play(self, samples):
        assert self.start_playing(samples).wait(60) == 0


@contextmanager
def sound_server():
    assert shutil.which("pulseaudio"), "Run: sudo apt install pulseaudio pulseaudio-utils"
    with tempfile.TemporaryDirectory() as folder:
        modules = [
            f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1",
            "module-null-sink sink_name=room rate=48000 norewinds=1",
        ]
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), folder)
        options = ["-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no"]
        child = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env={**os.environ, **private, "DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL,
        )
        try:
            while not Path(folder, "socket").exists():
                assert child.poll() is None, "PulseAudio did not start"
                time.sleep(0.05)
            server = SoundServer(folder)
            server.plug_in()
            yield server
        finally:
            child.terminate()
            child.wait(10)
