"""The orders of a script, without its list markers and comments."""

import re
from collections.abc import Iterable, Iterator

from sayfly.language.json_line import first_action
from sayfly.language.reading.lexicon import VERBS

_COMMENT = re.compile(r"^\s*(#|;|%|--(?!-))|#(?!\d)|//|/\*|<!--")
"""A number sign before a figure is part of a name, as in "bay #2"."""
_MARKER = re.compile(
    r"""\s*(?:
        [-*+>\u2013\u2014]\s | [\u2022\u2023\u25aa\u25e6\u00b7]  # A bullet, and not a minus sign.
        | \[[ x]?\] | \(?[a-z][.)]\s                             # [ ]  a)
        | \(\d+\) | step\s*\d+\s*[-.:)](?!\d)                    # (1)  Step 1:
        | \d+(?:\.\d+)*(?:[.:)](?!\d) | \s-\s)                   # 1.  2.1)  3 -
    )\s*""",
    re.VERBOSE | re.IGNORECASE,
)
_BARE_NUMBER = re.compile(r"\s*(?:step\s*)?(\d{1,4})[\s,;]+(?=([a-z]+))", re.IGNORECASE)
_RULE = re.compile(r"\s*(```\w*|[-=*_]{3,})?\s*")


def orders_in(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each with the number of its line."""
    count = 1
    for number, line in enumerate(lines, 1):
        if first_action(line) is None and (comment := _COMMENT.search(line)):
            line = line[: comment.start()].rstrip()
        order = _without_markers(line, count)
        if not _RULE.fullmatch(order):
            count += 1
            yield number, order


def _without_markers(line: str, count: int) -> str:
    while marker := _MARKER.match(line):
        line = line[marker.end() :]
    # With no punctuation, a number is a marker only if it counts the orders and a verb follows.
    bare = _BARE_NUMBER.match(line)
    if bare and int(bare[1]) == count and bare[2].lower() in VERBS:
        return line[bare.end() :]
    return line
