"""What is needed to repeat a run."""

import hashlib
import platform
import shlex
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from sayfly import __version__
from sayfly.evaluation.report.document import Cell, Section, Table
from sayfly.evaluation.space import Space

_LIBRARIES = "numpy scipy scikit-learn nltk onnxruntime torch transformers sentence-transformers"


def provenance(
    command: Sequence[str], seeds: Sequence[int], files: Iterable[Path], spaces: Sequence[Space]
) -> Section:
    run: list[tuple[str, Cell]] = [
        ("command", shlex.join(command)),
        ("seeds", ", ".join(map(str, seeds)) or "none needed"),
        ("sayfly", __version__),
        ("python", platform.python_version()),
        *((name, metadata.version(name)) for name in _LIBRARIES.split()),
        ("platform", f"{platform.system()} {platform.machine()}"),
    ]
    models = [
        (space.name, space.encoder.backend, sha256(*_weights(space.folder))) for space in spaces
    ]
    data = [(str(path), path.stat().st_size, sha256(path)) for path in dict.fromkeys(files)]
    tables = (
        Table("Run", ("item", "value"), run, is_detail=True),
        Table("Models", ("model", "back end", "SHA-256 of the weights"), models, is_detail=True),
        Table("Data", ("file", "bytes", "SHA-256"), data, is_detail=True),
    )
    return Section("To repeat this run", tables=tables)


def sha256(*paths: Path) -> str:
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as stream:
            while block := stream.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()


def _weights(folder: Path) -> list[Path]:
    return sorted(folder.rglob("*.safetensors")) or sorted(folder.rglob("*.bin"))
