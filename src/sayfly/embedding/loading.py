"""Choose a back end for this machine, and build what it needs on first use."""

import ctypes
import json
import logging
import subprocess
import sys
from pathlib import Path

from sayfly.embedding.encoder import Backend
from sayfly.embedding.encoders.fallback import FallbackEncoder
from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError
from sayfly.settings.schema import EncoderSettings
from sayfly.storage.paths import cache_dir, is_built, open_built

_log = logging.getLogger(__name__)

_EXPORT_VERSION = 2


def open_encoder(settings: EncoderSettings, adapter: Path | None = None) -> Backend:
    source = ModelSource(settings.model, adapter)
    if settings.device == "cuda" or (settings.device == "auto" and has_gpu()):
        try:
            from sayfly.embedding.encoders.cuda import CudaEncoder

            return FallbackEncoder(CudaEncoder(source), lambda: _on_the_cpu(source, settings))
        except (SayflyError, RuntimeError) as error:
            if settings.device == "cuda":
                raise SayflyError(f"encoder.device is cuda, but that failed: {error}") from error
            _log.warning("Using the CPU, because the GPU failed: %s", error)
    return _on_the_cpu(source, settings)


def _on_the_cpu(source: ModelSource, settings: EncoderSettings) -> Backend:
    if settings.device != "reference":
        converted = open_built(
            onnx_folder(source, settings.precision),
            lambda draft: _export(source, settings.precision, draft),
            lambda folder: _load(folder, settings.threads),
        )
        if not isinstance(converted, str):
            return converted
        _log.warning("Using the slow back end: %s did not convert (%s).", source.name, converted)
    from sayfly.embedding.encoders.reference import ReferenceEncoder

    return ReferenceEncoder(source)


def _load(folder: Path, threads: int) -> Backend | str:
    """Or why the model did not convert."""
    from sayfly.embedding.encoders.onnx import MANIFEST, OnnxEncoder

    return json.loads((folder / MANIFEST).read_text()).get("failure") or OnnxEncoder(
        folder, threads
    )


def is_damaged(source: ModelSource, precision: str) -> bool:
    """Whether its converted form is in the cache, and does not load."""
    folder = onnx_folder(source, precision)
    try:
        if is_built(folder):
            _load(folder, 1)
    except Exception:  # Each library has errors of its own for a damaged file.
        return True
    return False


def has_gpu() -> bool:
    """Ask the driver, since asking torch would mean importing it."""
    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    count = ctypes.c_int()
    failed = driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count))
    return not failed and count.value > 0


def onnx_folder(source: ModelSource, precision: str) -> Path:
    return cache_dir() / "encoders" / f"{source.fingerprint}-{precision}-{_EXPORT_VERSION}"


def _export(source: ModelSource, precision: str, folder: Path) -> None:
    source.folder()  # Downloaded here, where its progress shows.
    _log.info("Converting %s for the CPU (once, about half a minute).", source.name)
    arguments = [source.name, str(source.adapter or ""), precision, str(folder)]
    result = subprocess.run(
        [sys.executable, "-m", "sayfly.embedding.onnx_export", *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode:
        lines = result.stderr.strip().splitlines()
        raise SayflyError(lines[-1] if lines else f"Converting {source.name} was killed.")
