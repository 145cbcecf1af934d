"""All that the page shows, by key. A browser takes what has changed since it last looked.

Nothing is queued for a browser, so a slow one costs no memory and misses only what is out of date.
"""

import json
from typing import Any

from sayfly.storage.textfile import compact_json


class Board:
    """Holds the latest value of all that the page shows, so a browser gets only changes."""

    def __init__(self) -> None:
        self.version = 0
        self._items: dict[str, tuple[int, str]] = {}

    def pin(self, key: str, value: Any) -> None:
        text = compact_json(value, digits=3)
        if key not in self._items or self._items[key][1] != text:
            self.version += 1
            self._items[key] = self.version, text

    def since(self, version: int) -> str:
        """As a JSON object."""
        changed = (
            f"{json.dumps(key)}:{text}" for key, (at, text) in self._items.items() if at > version
        )
        return f"{{{','.join(changed)}}}"
