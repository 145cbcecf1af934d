"""The errors and the progress that users see."""

import logging


class SayflyError(Exception):
    """A fault that the user can cure. Its message is shown as it is, with no traceback."""


def log_to_stderr() -> None:
    """Sayfly's own progress and warnings, and not those of its libraries."""
    log = logging.getLogger("sayfly")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)


def printable(text: str) -> str:
    """With what could drive a terminal escaped."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def excerpt(value: object, length: int = 60) -> str:
    """Quote a user's value briefly, with control characters escaped."""
    text = repr(value[: length + 1] if isinstance(value, str) else value)
    return text if len(text) <= length else f"{text[:length]}..."
