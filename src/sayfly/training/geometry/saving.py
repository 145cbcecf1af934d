"""A trained model as an ordinary sentence-transformers folder, with a record of its training."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sayfly.errors import SayflyError
from sayfly.storage.textfile import check_writable

RECORD = "sayfly_training.json"


def check_replaceable(folder: Path) -> None:
    """Only an earlier result of this training is ever overwritten."""
    if folder.exists() and not folder.is_dir():
        raise SayflyError(f"{folder} is a file. --output names a folder.")
    check_writable(folder.absolute() / RECORD)
    if folder.is_dir() and any(folder.iterdir()) and not (folder / RECORD).is_file():
        raise SayflyError(f"{folder} holds other files. Give --output a new or empty folder.")


def save_model(sentence_model: Any, record: Mapping[str, Any], folder: Path) -> None:
    """Written in full before any file is put in place, so a crash cannot tear the weights."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / RECORD).touch()
        with tempfile.TemporaryDirectory(dir=folder, prefix=".writing-") as scratch:
            sentence_model.save(scratch, create_model_card=False)
            Path(scratch, RECORD).write_text(json.dumps(record, indent=1))
            for path in sorted(path for path in Path(scratch).rglob("*") if path.is_file()):
                target = folder / path.relative_to(scratch)
                target.parent.mkdir(parents=True, exist_ok=True)
                path.replace(target)
    except OSError as error:
        raise SayflyError(f"Cannot write {folder}: {error.strerror}.") from error


def training_hashes(folder: Path) -> set[str]:
    """Of the files that a model was trained on here, if it was."""
    try:
        return set(json.loads((folder / RECORD).read_bytes())["data"].values())
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return set()
