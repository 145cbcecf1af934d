"""A line that is JSON: one step, or a list of them. The stop reflex asks this too."""

import json
import re
from typing import Any

from sayfly.errors import SayflyError, excerpt

MAX_JSON_CHARACTERS = 9_000
OPENING = re.compile(r"\s*(?:\[\s*)?\{")


def read_json_steps(text: str) -> list[Any]:
    """Raises SayflyError, with the place of the fault."""
    try:
        data = json.loads(text, object_pairs_hook=_mapping)
    except json.JSONDecodeError as error:
        raise SayflyError(f"Not valid JSON at character {error.pos + 1}: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise SayflyError("That JSON lies too deep, or has a number that is too long.") from error
    return data if isinstance(data, list) else [data]


def first_action(text: str) -> str | None:
    """None unless the line is well-formed JSON that opens with a step."""
    if len(text) > MAX_JSON_CHARACTERS or not OPENING.match(text):
        return None
    try:
        action = read_json_steps(text)[0].get("action")
    except SayflyError:
        return None
    return action if isinstance(action, str) else None


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise SayflyError(f"The key {excerpt(key)} appears twice.")
        if isinstance(value, str) and not value.isprintable():  # ROS could not carry it.
            raise SayflyError(f"{excerpt(value)} is not plain text.")
        mapping[key] = value
    return mapping
