"""What a browser may send, and what the console keeps. docs/console.md states them."""

import time

MAX_BROWSERS = 16
MAX_MESSAGE_BYTES = 32_768
MESSAGES_PER_SECOND = 100
ORDERS_PER_SECOND = 5
AUDIO_BYTES_PER_SECOND = 400_000
BURST_S = 3

CHAT_ENTRIES = 200
TRAIL_PIECES, TRAIL_PIECE_POINTS = 40, 50
PHOTOS, MAX_PHOTO_BYTES = 12, 2_000_000


class Allowance:
    """Limits how much a browser may send each second, while allowing short bursts."""

    def __init__(self, per_second: float) -> None:
        self._rate = per_second
        self._left, self._at = per_second * BURST_S, time.monotonic()

    def take(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._rate * BURST_S, self._left + (now - self._at) * self._rate)
        self._at = now
        if amount > self._left:
            return False
        self._left -= amount
        return True
