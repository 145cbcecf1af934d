"""Find a Vosk model by folder or name. Vosk's own download checks nothing, and exits on a fault."""

import hashlib
import json
import os
import re
import zipfile
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from tqdm import tqdm

from sayfly.errors import SayflyError, excerpt
from sayfly.storage.paths import built_once, cache_dir, is_built
from sayfly.storage.yamlfile import suggest

SITE = "https://alphacephei.com/vosk/models/"

_TIMEOUT_S = 20


def find_model(model: str) -> Path:
    return local_model(model) or built_once(_cached(model), _download) / model


def local_model(model: str) -> Path | None:
    """With no network. It looks where Vosk itself does, too."""
    if Path(model).expanduser().is_dir():
        return Path(model).expanduser()
    if not re.fullmatch(r"\w[\w.-]{0,99}", model):
        raise SayflyError(f"The Vosk model folder {excerpt(model, 200)} does not exist.")
    folders = [os.environ.get("VOSK_MODEL_PATH"), "/usr/share/vosk", Path.home() / ".cache/vosk"]
    folders += [_cached(model)] if is_built(_cached(model)) else []
    return next((Path(f, model) for f in folders if f and Path(f, model).is_dir()), None)


def _cached(model: str) -> Path:
    return cache_dir() / "vosk" / model


def _download(folder: Path) -> None:
    name, archive = folder.name, folder / "model.zip"
    try:
        with urlopen(f"{SITE}model-list.json", timeout=_TIMEOUT_S) as response:
            listed = {entry["name"]: entry for entry in json.load(response)}
        if name not in listed:
            raise SayflyError(f"Vosk has no model {excerpt(name)}.{suggest(name, list(listed))}")
        digest = _save(f"{SITE}{name}.zip", archive)
        if digest != listed[name].get("md5", digest):
            raise ValueError("its checksum is wrong")
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(folder)
        if not (folder / name).is_dir():
            raise ValueError("the archive holds no folder of that name")
    except (OSError, HTTPException, ValueError, KeyError, TypeError, zipfile.BadZipFile) as error:
        raise SayflyError(
            f"Cannot download the Vosk model {name}: {error}. Unzip it from {SITE} yourself, "
            "and set speech.model to its folder."
        ) from error
    finally:
        archive.unlink(missing_ok=True)


def _save(url: str, path: Path) -> str:
    digest = hashlib.md5(usedforsecurity=False)
    with urlopen(url, timeout=_TIMEOUT_S) as response, path.open("wb") as file:
        size = int(response.headers.get("Content-Length") or 0) or None
        with tqdm(desc=path.parent.name, total=size, unit="B", unit_scale=True) as progress:
            while block := response.read(1 << 16):
                progress.update(file.write(block))
                digest.update(block)
    return digest.hexdigest()
