"""The error that users see."""


class SayflyError(Exception):
    """A fault that the user can cure. Its message is shown as it is, with no traceback."""


def excerpt(value: object, length: int = 60) -> str:
    """Quote a user's value briefly, with control characters escaped."""
    text = repr(value[: length + 1] if isinstance(value, str) else value)
    return text if len(text) <= length else f"{text[:length]}..."
