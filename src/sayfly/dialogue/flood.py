"""Tell a sender that has run wild from one that is merely quick."""

from collections import Counter

_ONSET, _CALM = 100, 20
"""Orders a second."""


class Flood:
    """Counts each sender's orders a second, and lists those that send too many."""

    def __init__(self) -> None:
        self.senders: set[str] = set()
        self._counts: Counter[str] = Counter()
        self._since = 0.0

    def is_from(self, sender: str, now: float) -> bool:
        """Counts one order."""
        self.age(now)
        self._counts[sender] += 1
        if self._counts[sender] > _ONSET:
            self.senders.add(sender)
        return sender in self.senders

    def age(self, now: float) -> None:
        if (elapsed := now - self._since) >= 1:
            self.senders = {s for s in self.senders if self._counts[s] > _CALM * elapsed}
            self._counts, self._since = Counter(), now
