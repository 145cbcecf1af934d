"""Text to audio, by eSpeak NG."""

import io
import shutil
import subprocess
from collections.abc import Sequence

import soundfile

from sayfly.errors import SayflyError, excerpt
from sayfly.speech.audio import Samples, resampled

NO_ESPEAK = "eSpeak NG is not installed. On Debian or Ubuntu: sudo apt install espeak-ng"


def synthesise(
    text: str, voice: str = "en-us", words_per_minute: int = 175, pitch: int = 50
) -> Samples:
    if not shutil.which("espeak-ng"):
        raise SayflyError(NO_ESPEAK)
    options = ["-v", voice, "-s", str(words_per_minute), "-p", str(pitch)]
    # On standard input, so that no text is an option. Brackets would open phoneme codes.
    plain = text.replace("[", " ").replace("]", " ")
    return spoken_by(["espeak-ng", *options, "-z", "-b", "1", "--stdin", "--stdout"], plain)


def spoken_by(command: Sequence[str], text: str) -> Samples:
    """Of a program that reads text and writes a WAV file."""
    try:
        run = subprocess.run(
            command,
            input=text.encode(errors="replace"),
            capture_output=True,
            timeout=60,
            check=True,
        )
        samples, rate = soundfile.read(io.BytesIO(run.stdout), dtype="float32")
    except subprocess.CalledProcessError as error:
        why = error.stderr.decode(errors="replace").strip()
        raise SayflyError(f"{command[0]} failed: {excerpt(why, 200)}") from error
    except (OSError, subprocess.TimeoutExpired, soundfile.SoundFileError) as error:
        raise SayflyError(f"{command[0]} gave no audio: {error}") from error
    return resampled(samples, rate)
