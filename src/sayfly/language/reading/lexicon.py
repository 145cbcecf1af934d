"""The words of `config/english`, as the rules use them."""

import re
from functools import cache
from typing import Any

from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml

COMPASS_POINTS = {"north": 0, "east": 90, "south": 180, "west": 270}
PUNCTUATION = frozenset(",;.?")


@cache
def _file(name: str) -> Any:
    return read_yaml(config_dir() / f"english/{name}.yaml").data


def section(file: str, name: str) -> dict[str, Any]:
    return dict(_file(file)[name])


def pattern(name: str) -> re.Pattern[str]:
    """`<word>` in one stands for the piece of that name."""
    pieces, named = _file("patterns")["pieces"], _file("patterns") | _file("patterns")["questions"]
    text = re.sub(r"(?<!P)<(\w+)>", lambda found: pieces[found[1]], named[name])
    return re.compile(text, re.IGNORECASE)


@cache
def words(*classes: str) -> frozenset[str]:
    return frozenset(word for name in classes for word in _file("words")["classes"][name].split())


def wordings(name: str) -> dict[str, str]:
    """Each run of words with what it is rewritten to."""
    table = _file("wordings")[name]
    return {run: meaning for runs, meaning in table.items() for run in runs.split("|")}


def reply(name: str, /, **values: object) -> str:
    return str(_file("replies")["replies"][name].format(**values))


DIRECTIONS = {
    word: meaning for meaning, said in _file("words")["directions"].items() for word in said.split()
}
VERBS = words("verbs", "turn_verbs")
