"""The audio of what was heard, for those who ask to keep it."""

import io
import logging
import wave
from concurrent.futures import ThreadPoolExecutor

from sayfly.errors import SayflyError
from sayfly.flight_log.folder import log_folder, prune, recording_path
from sayfly.settings.schema import LogSettings
from sayfly.speech.audio import RATE, Samples, to_pcm
from sayfly.storage.textfile import write_atomically

_log = logging.getLogger(__name__)


class Recordings:
    """Saves the audio of each utterance beside the flight log, if the user asks for that."""

    def __init__(self, settings: LogSettings) -> None:
        self._settings = settings
        self._saver = ThreadPoolExecutor(1, "recordings")
        self._has_failed = False

    def keep(self, id: str, samples: Samples) -> None:
        if self._settings.enabled and self._settings.audio:
            self._saver.submit(self._save, id, samples)

    def close(self) -> None:
        self._saver.shutdown()

    def _save(self, id: str, samples: Samples) -> None:
        data = io.BytesIO()
        with wave.open(data, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(to_pcm(samples))
        try:
            write_atomically(recording_path(log_folder(self._settings), id), data.getvalue())
            prune(self._settings)
        except (SayflyError, OSError) as error:
            if not self._has_failed:
                _log.warning("Audio is not being kept. %s", error)
            self._has_failed = True
