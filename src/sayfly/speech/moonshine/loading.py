"""Download a Moonshine model and convert it, once."""

import hashlib
import logging
import subprocess
import sys
from functools import partial
from pathlib import Path

import onnxruntime

from sayfly.embedding.loading import has_gpu
from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError, excerpt
from sayfly.progress import task
from sayfly.speech.moonshine.model import Model
from sayfly.storage.paths import built_once, cache_dir, config_dir, open_built

_log = logging.getLogger(__name__)

DEFAULT_MODEL = "onnx-community/moonshine-base-ONNX"
FILES = [
    "config.json",
    "tokenizer.json",
    "onnx/encoder_model.onnx",
    "onnx/decoder_model_merged.onnx",
]

_CONVERSION_VERSION = 1
_CUDA = "CUDAExecutionProvider"
_DEFAULT_ENCODER = "153e128e7abd64a7"
"""The start of the SHA-256 of the encoder that the rotor changes were trained for."""


def open_model(name: str, device: str) -> Model:
    """On the GPU only with the onnxruntime-gpu package."""
    if device in ("auto", "cuda") and _CUDA in onnxruntime.get_available_providers() and has_gpu():
        try:
            folder = _converted(name, "float32")
            _check_cuda(folder)
            return Model(folder, _CUDA)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            _log.warning("Recognising on the CPU, because the GPU failed: %s", error)
    return open_built(converted_folder(name), partial(_convert, name, "int8"), Model)


def rotor_changes() -> Path:
    return config_dir() / "recognisers" / "moonshine-base-rotors.safetensors"


def converted_folder(name: str, precision: str = "int8") -> Path:
    source = ModelSource(name, rotor_changes())
    return cache_dir() / "recognisers" / f"{source.fingerprint}-{precision}-{_CONVERSION_VERSION}"


def source_folder(name: str) -> Path:
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    from huggingface_hub import snapshot_download

    revision = ModelSource(name).revision
    try:
        return Path(snapshot_download(name, revision=revision, allow_patterns=FILES))
    except Exception as error:  # The hub's errors share no base class across its versions.
        raise SayflyError(
            f"Unknown speech model {excerpt(name, 200)}: it is not a folder, is not cached, and "
            f"could not be downloaded ({type(error).__name__}). Check its name and the network."
        ) from error


def _check_cuda(folder: Path) -> None:
    """ONNX Runtime takes the CPU without raising, where the float model would be slow."""
    session = onnxruntime.InferenceSession(str(folder / "encoder.onnx"), providers=[_CUDA])
    if _CUDA not in session.get_providers():
        raise SayflyError("ONNX Runtime could not load CUDA. Check its CUDA and cuDNN versions.")


def _converted(name: str, precision: str) -> Path:
    return built_once(converted_folder(name, precision), partial(_convert, name, precision))


def _convert(name: str, precision: str, target: Path) -> None:
    size = ", 250 MB" if name == DEFAULT_MODEL else ""
    title = f"Fetching and converting the speech model {Path(name).name} (once{size})"
    with task(title, ModelSource(name).downloaded):
        _fetch_and_convert(name, precision, target)


def _fetch_and_convert(name: str, precision: str, target: Path) -> None:
    source = source_folder(name)
    if missing := [file for file in FILES if not (source / file).is_file()]:
        raise SayflyError(f"{excerpt(name, 200)} is not a Moonshine model: it has no {missing[0]}.")
    digest = hashlib.sha256((source / FILES[2]).read_bytes()).hexdigest()
    changes = str(rotor_changes()) if digest.startswith(_DEFAULT_ENCODER) else ""
    if not changes:
        _log.warning("%s has not been trained for rotor noise, as the default has.", name)
    result = subprocess.run(
        [
            sys.executable,
            "-m",
            "sayfly.speech.moonshine.conversion",
            source,
            target,
            precision,
            changes,
        ],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode:
        why = (result.stderr.strip().splitlines() or ["it was killed"])[-1]
        raise SayflyError(f"The speech model {excerpt(name, 200)} did not convert: {why}")
