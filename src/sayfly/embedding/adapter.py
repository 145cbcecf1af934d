"""An adapted space: low-rank changes to an encoder's weights, and a head that projects it."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from sayfly.embedding.encoder import Vectors
from sayfly.errors import SayflyError
from sayfly.storage.textfile import write_atomically

FORMAT = 1
HEAD = "head"
"""The tensor that projects the sentence vector. The others are `<layer>.down` and `<layer>.up`."""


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


def save_adapter(path: Path, info: AdapterInfo, tensors: Mapping[str, Vectors]) -> None:
    halves = {name: tensor.astype(np.float16) for name, tensor in tensors.items()}
    header = json.dumps({"format": FORMAT, **asdict(info)})
    write_atomically(path, save(halves, metadata={"sayfly": header}))


def read_adapter_info(path: Path) -> AdapterInfo:
    try:
        with safe_open(path, "numpy") as file:
            header = json.loads((file.metadata() or {})["sayfly"])
        if header.pop("format") > FORMAT:
            raise SayflyError(f"{path} was made by a newer Sayfly. Run `sayfly adapt` again.")
        return AdapterInfo(**header)
    except FileNotFoundError as error:
        raise SayflyError(f"The adapter {path} does not exist.") from error
    except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
        raise SayflyError(f"{path} is not a file made by `sayfly adapt`.") from error


def read_adapter_tensors(path: Path) -> dict[str, Vectors]:
    return {name: tensor.astype(np.float32) for name, tensor in load_file(path).items()}
