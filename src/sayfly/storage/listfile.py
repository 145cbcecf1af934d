"""A versioned YAML list that Sayfly writes and that its user may edit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock

from sayfly.errors import SayflyError, excerpt
from sayfly.storage.textfile import read_text, write_atomically
from sayfly.storage.yamlfile import YamlFile, read_yaml


@dataclass(frozen=True)
class ListFile:
    """Reads, locks and rewrites a versioned YAML list that its user may also edit."""

    path: Path
    key: str
    version: int
    header: str
    oldest: int | None = None
    """The earliest version that is still read, if it is not `version`."""

    def stamp(self) -> tuple[int, int, int] | None:
        """Changes when the file does."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    def read(self) -> YamlFile | None:
        """None if it is absent or empty."""
        if not self.path.exists() or not (file := read_yaml(self.path)).data:
            return None
        version = file.data.get("version") if isinstance(file.data, dict) else None
        known = [str(n) for n in range(self.oldest or self.version, self.version + 1)]
        if version not in (None, *known):
            raise SayflyError(
                f"{file.where(('version',))}: this Sayfly reads version {' or '.join(known)}, "
                f"not {excerpt(version)}."
            )
        return file

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Around a reading and the writing that follows from it."""
        try:
            with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=2):
                yield
        except OSError as error:
            raise SayflyError(f"Cannot change {self.path}: {error.strerror or error}.") from error

    def write(self, entries: list[dict[str, Any]], **head: str) -> None:
        """The user's comment lines are kept, gathered at the top."""
        lines = read_text(self.path).splitlines() if self.path.exists() else []
        comments = "".join(f"{line.strip()}\n" for line in lines if line.lstrip().startswith("#"))
        text = yaml.safe_dump(
            {"version": self.version, **head, self.key: entries},
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=200,
        )
        write_atomically(self.path, ((comments or self.header) + text).encode())
