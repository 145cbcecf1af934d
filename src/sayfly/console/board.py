"""All that the page shows, by key. A browser takes what has changed since it last looked.

Nothing is queued for a browser, so a slow one costs no memory and misses only what is out of date.
"""

import json
import math
from typing import Any


class Board:
    def __init__(self) -> None:
        self.version = 0
        self._items: dict[str, tuple[int, str]] = {}

    def pin(self, key: str, value: Any) -> None:
        text = json.dumps(_tidy(value), separators=(",", ":"))
        if key not in self._items or self._items[key][1] != text:
            self.version += 1
            self._items[key] = self.version, text

    def since(self, version: int) -> str:
        """As a JSON object."""
        changed = (
            f"{json.dumps(key)}:{text}" for key, (at, text) in self._items.items() if at > version
        )
        return f"{{{','.join(changed)}}}"


def _tidy(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _tidy(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_tidy, value))
    if isinstance(value, float):
        return round(value, 3) if math.isfinite(value) else None
    return value
