"""An adapted space: changes to an encoder's weights, and a head that projects its output.

Format 1 has low-rank changes, `<layer>.down` and `<layer>.up`, and its head projects the sentence's
vector. Format 2 has a `<weight>.change` for each weight, and its head projects each token's vector
and adds the tags. A matrix's change is stored in four bits a number, with a scale for each row.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from sayfly.embedding.encoder import Vectors
from sayfly.embedding.model_source import ModelSource
from sayfly.errors import SayflyError
from sayfly.storage.textfile import write_atomically

FORMAT = 2
HEAD, HEAD_BIAS, CHANGE = "head", "head.bias", ".change"
_SCALE = ".scale"
_STEP = 0.34
"""Of a row's spread. With sixteen levels, this loses least of a bell-shaped row."""


@dataclass(frozen=True)
class AdapterInfo:
    """What an adapter file records about how it was trained."""

    model: str
    """The encoder that it was trained on."""
    temperature: float
    """Turns cosines into calibrated confidence."""
    phrases: str
    """A digest of the phrases that it was trained on."""
    seed: int
    tags: tuple[str, ...] = ()
    """The names of the head's last outputs. Format 1 has none."""


def save_adapter(path: Path, info: AdapterInfo, tensors: Mapping[str, Vectors]) -> None:
    stored: dict[str, Any] = {name: tensor.astype(np.float16) for name, tensor in tensors.items()}
    for name, tensor in tensors.items():
        if name.endswith(CHANGE) and tensor.ndim == 2 and tensor.shape[1] % 2 == 0:
            scale = (_STEP * np.sqrt((tensor**2).mean(axis=1, keepdims=True))).astype(np.float32)
            levels = np.clip(np.floor(tensor / np.maximum(scale, 1e-12)) + 8, 0, 15).astype(
                np.uint8
            )
            stored[name], stored[name + _SCALE] = levels[:, ::2] << 4 | levels[:, 1::2], scale
    header = json.dumps({"format": FORMAT, **asdict(info)})
    write_atomically(path, save(stored, metadata={"sayfly": header}))


def read_adapter_info(path: Path) -> AdapterInfo:
    try:
        with safe_open(path, "numpy") as file:
            header = json.loads((file.metadata() or {})["sayfly"])
        if header.pop("format") > FORMAT:
            raise SayflyError(f"{path} was made by a newer Sayfly. Run `sayfly adapt` again.")
        return AdapterInfo(**header | {"tags": tuple(header.get("tags", ()))})
    except FileNotFoundError as error:
        raise SayflyError(f"The adapter {path} does not exist.") from error
    except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
        raise SayflyError(f"{path} is not a file made by `sayfly adapt`.") from error


def read_adapter_tensors(path: Path) -> dict[str, Vectors]:
    stored = load_file(path)
    for name in [name for name, tensor in stored.items() if tensor.dtype == np.uint8]:
        levels = np.stack([stored[name] >> 4, stored[name] & 15], axis=-1)
        stored[name] = (levels.reshape(len(levels), -1) - 7.5) * stored.pop(name + _SCALE)
    return {name: tensor.astype(np.float32) for name, tensor in stored.items()}


def merge_changes(weights: dict[str, Any], tensors: Mapping[str, Any], source: ModelSource) -> None:
    """Add an adapter's changes to an encoder's weights, in place. Both are NumPy's or torch's."""
    try:
        for key, change in tensors.items():
            name = key.rpartition(".")[0]
            if key.endswith(CHANGE):
                weights[name] += change
            elif key.endswith(".up"):
                weights[f"{name}.weight"] += change @ tensors[f"{name}.down"]
    except (KeyError, RuntimeError, ValueError) as error:
        raise SayflyError(f"{source.adapter} does not fit {source.name}.") from error
