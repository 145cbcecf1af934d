"""The autopilot's warnings for people, put together from their chunks."""

from collections import deque
from dataclasses import dataclass
from typing import Any

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.errors import printable

_CHUNKS_S = 0.2
"""How long the rest of a text may take. PX4 does not mark the end of one that fills its chunk."""
_MAX_CHUNKS = 6
_MOST = 3


def tells_of_breach(text: str) -> bool:
    """ArduCopter sends this as a mere notice, as in "Max Alt and Circle fences breached"."""
    return text.endswith(("fence breached", "fences breached"))


def tells_of_failsafe(text: str) -> bool:
    return "failsafe" in text.lower() and "cleared" not in text.lower()


@dataclass
class _Warning:
    time: float
    id: int
    chunks: dict[int, str]
    is_told: bool = False

    @property
    def text(self) -> str:
        whole = "".join(self.chunks.get(i, "...") for i in range(max(self.chunks) + 1))
        return printable(" ".join(whole.split())).rstrip(".")


class StatusText:
    """Collects STATUSTEXT messages, so that a refusal can quote its reason."""

    def __init__(self) -> None:
        self._recent: deque[_Warning] = deque(maxlen=20)

    def observe(self, message: Any, now: float) -> None:
        is_serious = message.severity <= mav.MAV_SEVERITY_WARNING or tells_of_breach(message.text)
        if not is_serious or message.chunk_seq >= _MAX_CHUNKS:
            return
        for old in reversed(self._recent):
            is_the_same = old.id == message.id and (message.id or message.chunk_seq)
            if is_the_same and message.chunk_seq not in old.chunks and now - old.time < 1:
                old.chunks[message.chunk_seq] = message.text
                return
        self._recent.append(_Warning(now, message.id, {message.chunk_seq: message.text}))

    def take(self, since: float, now: float) -> list[str]:
        """Those that are whole, each once, and not more than a person can take in."""
        due = [c for c in self._recent if since <= c.time <= now - _CHUNKS_S and not c.is_told]
        for complaint in due:
            complaint.is_told = True
        return list(dict.fromkeys(filter(None, (c.text for c in due))))[:_MOST]
