"""What is decided before any reading: text that is no sentence, and a plain "stop"."""

import re

from sayfly.language.interpretation import Interpretation
from sayfly.language.reflex import demands_stop, is_only_stop
from sayfly.plan import Step

MAX_CHARACTERS = 500

_NOT_TEXT = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffd]"
)


def screen(text: str) -> Interpretation | None:
    if is_only_stop(text):
        return stopping(text)
    if len(text) > MAX_CHARACTERS:
        reason, reply = (
            "too_long",
            f"That line is too long. The limit is {MAX_CHARACTERS} characters.",
        )
    elif found := _NOT_TEXT.search(text):
        reason = "not_text"
        reply = (
            "That line holds a control character or bytes that are not text "
            f"(U+{ord(found[0]):04X})."
        )
    elif not text.strip():
        reason, reply = "empty", "That line is empty."
    else:
        return None
    return (
        stopping(text)
        if demands_stop(text)
        else Interpretation(shown(text), "refused", reason, reply)
    )


def stopping(text: str) -> Interpretation:
    return Interpretation(shown(text), "accepted", "stop", "Hovering.", (Step("stop"),))


def carriable(text: str) -> str:
    """Fit for a ROS string, and refused for the same reason as the original."""
    return shown(text) + shown(text[MAX_CHARACTERS:][-MAX_CHARACTERS:])


def shown(text: str) -> str:
    """Short enough to send on, and with nothing that cannot be written as UTF-8 or a C string."""
    return re.sub("[\x00\ud800-\udfff]", "\ufffd", text[:MAX_CHARACTERS])
