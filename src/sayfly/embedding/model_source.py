"""A model by hub name or folder, with an optional adapter."""

import hashlib
import json
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from safetensors import SafetensorError, safe_open

from sayfly.errors import SayflyError, excerpt
from sayfly.progress import task

_log = logging.getLogger(__name__)

_REVISIONS = {
    "onnx-community/moonshine-base-ONNX": "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
}
"""Of the default models. The shipped adapters and thresholds fit these weights and no others."""
_OTHER_RUNTIMES = ["onnx/*", "openvino/*", "*.onnx", "*.h5", "*.ot", "*.msgpack", "*.tflite"]
_NOT_THE_MODEL = ["*.md", "*.py", ".git*", "data_config.json"]


@dataclass(frozen=True)
class ModelSource:
    """Names a model and its adapter, and finds or downloads the model's files."""

    model: str
    adapter: Path | None = None

    @cached_property
    def name(self) -> str:
        """The same for every way of writing one model."""
        folder = Path(self.model).expanduser()
        if folder.is_dir():
            return str(folder.resolve())
        if self.model.startswith((".", "/", "~")):
            raise SayflyError(f"The model folder {excerpt(self.model, 200)} does not exist.")
        return self.model if "/" in self.model else f"sentence-transformers/{self.model}"

    @property
    def revision(self) -> str | None:
        """Its commit on the hub, or None for the latest."""
        return _REVISIONS.get(self.name)

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the weights, and is found without loading them."""
        digest = hashlib.sha256(self.name.encode())
        if Path(self.name).is_absolute():
            for path in sorted(path for path in Path(self.name).rglob("*") if path.is_file()):
                digest.update(f"{path}{path.stat().st_size}{path.stat().st_mtime_ns}".encode())
        if self.adapter:
            digest.update(self.adapter.read_bytes())
        return digest.hexdigest()[:20]

    def folder(self) -> Path:
        """The model's files. The hub is asked only if they are not on this machine."""
        if Path(self.name).is_absolute():
            return Path(self.name)
        folder = self.cached_folder() or self._download()
        for name in damaged_files(folder):
            self._download_again(folder, name)
        return folder

    @property
    def is_here(self) -> bool:
        return Path(self.name).is_absolute() or self.cached_folder() is not None

    def downloaded(self) -> str:
        """How much of it the hub's cache holds so far, for people to read."""
        from huggingface_hub.constants import HF_HUB_CACHE

        size = 0
        for path in Path(HF_HUB_CACHE, f"models--{self.name.replace('/', '--')}").glob("blobs/*"):
            with suppress(FileNotFoundError):  # It is renamed when it is whole.
                size += path.stat().st_size
        return f"{size / 1e6:.0f} MB" if size else ""

    def cached_folder(self) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        try:
            config = try_to_load_from_cache(self.name, "config.json", revision=self.revision)
        except ValueError:  # Not a name that the hub allows.
            return None
        if not isinstance(config, str):
            return None
        folder = Path(config).parent
        parts = (("*.safetensors", "*.bin"), ("tokenizer.json", "vocab.*", "*.model"))
        whole = all(any(any(folder.glob(name)) for name in names) for names in parts)
        return folder if whole else None

    def _download(self) -> Path:
        from huggingface_hub import snapshot_download

        try:
            skipped = [*_OTHER_RUNTIMES, *_NOT_THE_MODEL, "*.bin"]
            download = partial(snapshot_download, self.name, revision=self.revision)
            with task(f"Downloading the model {self.name} (once)", self.downloaded):
                folder = Path(download(ignore_patterns=skipped))
                if not any(folder.glob("*.safetensors")) or any(folder.glob("*_Dense")):
                    download(allow_patterns=self._missing_weights(folder))
        except Exception as error:  # The hub's errors share no base class across its versions.
            raise SayflyError(
                f"Unknown model {excerpt(self.model, 200)}: it is not a folder, is not cached, and"
                f" could not be downloaded ({type(error).__name__}). Check its name and "
                "the network."
            ) from error
        return folder

    def _download_again(self, folder: Path, name: str) -> None:
        from huggingface_hub import hf_hub_download

        _log.warning("Downloading the damaged file %s again.", folder / name)
        try:
            hf_hub_download(self.name, name, revision=folder.name, force_download=True)
        except Exception as error:  # The hub's errors share no base class across its versions.
            raise SayflyError(
                f"{folder / name} is damaged, and could not be downloaded again "
                f"({type(error).__name__}). Check the network."
            ) from error

    @staticmethod
    def _missing_weights(folder: Path) -> list[str]:
        modules = [folder, *folder.glob("*_Dense")]
        return [
            str((module / "pytorch_model.bin").relative_to(folder))
            for module in modules
            if not any(module.glob("*.safetensors"))
        ]


def damaged_files(folder: Path) -> list[str]:
    """Those of a model that were cut short, as by a full disk or a loss of power."""
    damaged = []
    for path in sorted([*folder.rglob("*.json"), *folder.rglob("*.safetensors")]):
        try:
            _ = (
                json.loads(path.read_bytes())
                if path.suffix == ".json"
                else safe_open(path, "numpy")
            )
        except (OSError, ValueError, SafetensorError):
            damaged.append(str(path.relative_to(folder)))
    return damaged
