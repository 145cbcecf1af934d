"""Choose a back end for this machine, and build what it needs on first use."""

import ctypes
import json
import logging
import os
import subprocess
import sys
from pathlib import Path

from sayfly.embedding.encoder import Backend
from sayfly.embedding.encoders.fallback import FallbackEncoder
from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError
from sayfly.installer.on_demand import require
from sayfly.processes import end_child, start_child
from sayfly.progress import task
from sayfly.settings.schema import EncoderSettings
from sayfly.storage.paths import built_once, cache_dir, is_built, open_built

_log = logging.getLogger(__name__)

_EXPORT_VERSION = 2


def open_encoder(settings: EncoderSettings, adapter: Path | None = None) -> Backend:
    source = ModelSource(settings.model, adapter)
    if _wants_gpu(settings):
        try:
            from sayfly.embedding.encoders.cuda import CudaEncoder

            return FallbackEncoder(CudaEncoder(source), lambda: _on_the_cpu(source, settings))
        except (SayflyError, RuntimeError) as error:
            if settings.device == "cuda":
                raise SayflyError(f"encoder.device is cuda, but that failed: {error}") from error
            _log.warning("Using the CPU, because the GPU failed: %s", error)
    return _on_the_cpu(source, settings)


def prepare_encoder(settings: EncoderSettings, adapter: Path | None = None) -> None:
    """Fetch and convert what `open_encoder` will need, without loading it."""
    source = ModelSource(settings.model, adapter)
    if settings.device == "reference" or _wants_gpu(settings):
        require("torch")
        source.folder()
    else:
        built_once(
            onnx_folder(source, settings.precision),
            lambda draft: _export(source, settings.precision, draft),
        )


def _wants_gpu(settings: EncoderSettings) -> bool:
    return settings.device == "cuda" or (settings.device == "auto" and has_gpu())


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
    arguments = [source.name, str(source.adapter or ""), precision, str(folder)]
    verb = "Converting" if source.is_here else "Downloading and converting"
    with task(f"{verb} {Path(source.name).name} (once)", source.downloaded):
        _convert("fused", *arguments)
        if not any(folder.iterdir()):
            require("torch")
            _convert("traced", *arguments)


def _convert(method: str, name: str, *arguments: str) -> None:
    command = [sys.executable, "-m", "sayfly.embedding.onnx_export", method, name, *arguments]
    child = start_child(command, os.environ, subprocess.DEVNULL, subprocess.PIPE)
    try:
        lines = child.communicate()[1].decode(errors="replace").strip().splitlines()
    finally:
        end_child(child)
    if child.returncode:
        was_killed = child.returncode < 0 or not lines
        raise SayflyError(f"Converting {name} was killed." if was_killed else lines[-1])
