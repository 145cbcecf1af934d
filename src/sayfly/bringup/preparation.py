"""Fetch and build what a flight needs before its nodes start, with the slow parts side by side."""

import threading
from contextlib import suppress

from sayfly.bringup.description import Options
from sayfly.bringup.interfaces import ensure_interfaces
from sayfly.embedding.loading import prepare_encoder
from sayfly.errors import SayflyError
from sayfly.installer.on_demand import require
from sayfly.language.space import find_reader
from sayfly.settings import Settings


def install_packages(options: Options, settings: Settings) -> None:
    """Here, and all at once, so that no node stops to install its own."""
    listens = options.mic or options.console is not None
    wanted = {
        "speech": listens,
        "vosk": listens and settings.speech.engine == "vosk",
        "console": options.console is not None,
        "mavlink": options.vehicle == "mavlink" and options.side != "ground",
    }
    require(*(group for group, is_wanted in wanted.items() if is_wanted))


def build_together(options: Options, settings: Settings) -> None:
    """The messages keep the processor busy while the model comes over the network."""
    # A daemon, so that Ctrl-C does not wait for a download.
    reader = threading.Thread(target=_prepare_reader, args=(options, settings), daemon=True)
    reader.start()
    ensure_interfaces()
    reader.join()


def _prepare_reader(options: Options, settings: Settings) -> None:
    if options.side == "ground" or settings.language.method != "adapted":
        return
    with suppress(SayflyError):  # The commander meets the same fault, and names it.
        source = find_reader(settings)
        prepare_encoder(settings.encoder.model_copy(update={"model": source.model}), source.adapter)
