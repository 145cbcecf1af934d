"""The missions of the data folder, found by name."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from sayfly.errors import SayflyError, excerpt
from sayfly.missions.file import Mission, MissionFile
from sayfly.storage.paths import data_dir
from sayfly.storage.yamlfile import suggest

MAX_MISSIONS = 500
MAX_NAME_CHARACTERS = 60
SUFFIXES = (".yaml", ".yml")

_NAME = re.compile(r"[^\W_][\w .'-]*")


class MissionFolder:
    """Finds, saves and removes missions. It keeps nothing, so an edit is seen at once."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_dir() / "missions"

    def files(self) -> list[Path]:
        try:
            entries = sorted(self.path.iterdir()) if self.path.exists() else []
        except OSError as error:
            raise SayflyError(f"Cannot read {self.path}: {error.strerror}.") from error
        return [
            path
            for path in entries
            if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
        ]

    def entries(self) -> Iterator[tuple[Path, Mission | SayflyError]]:
        """Each file with its mission, or with what is wrong with it."""
        for path in self.files():
            try:
                yield path, MissionFile(path).read()
            except SayflyError as error:
                yield path, error

    def find(self, name: str) -> Path | None:
        """The file of that name, or else the one that gives it as its `name`."""
        check_name(name)
        key = key_of(name)
        found = [path for path in self.files() if key_of(path.stem) == key] or [
            path
            for path, mission in self.entries()
            if isinstance(mission, Mission) and key_of(mission.name) == key
        ]
        if len(found) > 1:
            raise SayflyError(f"{excerpt(name)} names both {found[0]} and {found[1]}. Rename one.")
        return found[0] if found else None

    def path_of(self, name: str) -> Path:
        if path := self.find(name):
            return path
        hint = suggest(key_of(name), [key_of(path.stem) for path in self.files()])
        raise SayflyError(f"There is no mission {excerpt(name)}.{hint}")

    def read(self, name: str) -> Mission:
        return MissionFile(self.path_of(name)).read()

    def replaced_by(self, name: str) -> Mission | None:
        """What saving under the name would replace. Raises SayflyError if that may not be."""
        if (path := self.find(name)) is None:
            if len(self.files()) >= MAX_MISSIONS:
                raise SayflyError(f"The limit is {MAX_MISSIONS} missions. Remove one first.")
            return None
        try:
            return MissionFile(path).read()
        except SayflyError as error:
            raise SayflyError(f"{error} I leave that file as it is.") from error

    def save(self, mission: Mission, may_replace: bool = False) -> Path:
        """A mission that is replaced passes on its `about` and its comment lines."""
        file = MissionFile(self.find(mission.name) or self.path / f"{key_of(mission.name)}.yaml")
        with file.locked():
            old = self.replaced_by(mission.name)
            if old and old.plan != mission.plan and not may_replace:
                raise SayflyError(f"There is already a mission {excerpt(mission.name)}.")
            new = replace(mission, about=mission.about or (old.about if old else ""))
            if new != old:
                file.write(new)
        return file.path

    def remove(self, name: str) -> Path:
        path = self.path_of(name)
        try:
            path.unlink()
        except OSError as error:
            raise SayflyError(f"Cannot remove {path}: {error.strerror}.") from error
        return path


def key_of(name: str) -> str:
    """The same for "Evening round" and "evening_round". It names the file."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold()))


def check_name(name: str) -> None:
    if len(name) > MAX_NAME_CHARACTERS or not _NAME.fullmatch(unicodedata.normalize("NFC", name)):
        raise SayflyError(
            f"{excerpt(name)} cannot name a mission. Use 1 to {MAX_NAME_CHARACTERS} letters, "
            "figures, spaces and hyphens."
        )
