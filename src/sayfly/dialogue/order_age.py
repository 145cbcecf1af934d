"""Whether an order is too old to fly. None passes because two machines' clocks disagree."""

import math
import time
from collections import deque
from dataclasses import dataclass, replace

from sayfly.settings.schema import DialogueSettings

TICKS_PER_SECOND = 10
UNKNOWN_TICK = 1
"""Older than any other, so that the commander refuses the order. Zero would skip its checks."""

_FORGOTTEN_S = 60.0
"""By then the middleware has given up on the sender, and on what it had not delivered."""
_BACKLOG_S = 5.0
"""How long after a link heals its backlog may still be arriving."""


def first_tick() -> int:
    """From the wall clock, so that the ticks of an earlier run are all in the past."""
    return int(time.time() * TICKS_PER_SECOND)


@dataclass(frozen=True)
class SendInfo:
    """What is known of where and when a message was sent. Zero is unknown."""

    sender: str = ""
    tick: int = 0
    """Of the last state seen when the utterance began."""
    sent_tick: int = 0
    stamp: float = 0.0
    """The time of sending, by the sender's clock."""


@dataclass(frozen=True)
class _Silence:
    """What follows a heartbeat."""

    stamp: float
    began_at: float
    ended_at: float = math.inf


class OrderAge:
    """Counts the ticks that clients stamp their orders with, and vetoes stale orders."""

    def __init__(self, settings: DialogueSettings) -> None:
        self._settings = settings
        self.tick = self._stop_tick = first_tick()
        self._stopper = ""
        self._latest: dict[str, _Silence] = {}
        self._outages: deque[_Silence] = deque(maxlen=50)
        self._advanced_at: float | None = None
        self._fraction = 0.0
        self._woke_at = -math.inf

    def advance(self, now: float) -> None:
        """Count the ticks by a steady clock, which runs on while this process is held up."""
        elapsed = 0.0 if self._advanced_at is None else now - self._advanced_at
        whole, self._fraction = divmod(self._fraction + elapsed * TICKS_PER_SECOND, 1)
        self.tick, self._advanced_at = self.tick + int(whole), now
        if elapsed > self._settings.max_delay_s:
            self._woke_at = now

    def may_have_waited(self, stamp: float, now: float) -> bool:
        """Whether a message with no tick may have been sent while this process was held up.

        Its time of sending can clear it, and a clock that disagrees with ours only fails to.
        """
        is_recent = abs(time.time() - stamp) <= self._settings.max_delay_s
        return now - self._woke_at < _BACKLOG_S and not is_recent

    def note_stop(self, sender: str = "") -> None:
        self.tick += 1
        self._stop_tick, self._stopper = self.tick, sender

    def observe_heartbeat(self, mark: SendInfo, now: float) -> None:
        last = self._latest.get(mark.sender)
        if last and now - last.began_at > self._settings.max_delay_s:
            self._outages.append(replace(last, ended_at=now))
        self._latest = {s: v for s, v in self._latest.items() if now - v.began_at < _FORGOTTEN_S}
        self._latest[mark.sender] = _Silence(mark.stamp, now)

    def veto(self, mark: SendInfo, now: float) -> str:
        """Why the order must not be flown, or nothing. `now` is a steady clock's."""
        if 0 < mark.tick < self._stop_tick:
            return "before_stop"
        if mark.tick and self._is_older(mark.tick, self._settings.max_heard_age_s):
            return "too_late"
        if not mark.sent_tick:
            is_late = self._was_held_up(mark.stamp, now) or self.may_have_waited(mark.stamp, now)
            return "too_late" if is_late else ""
        if self._is_older(mark.sent_tick, self._settings.max_delay_s):
            return "too_late"
        # One sender's messages arrive in order, so its own stop came first.
        has_crossed = mark.sent_tick < self._stop_tick and self._stopper not in ("", mark.sender)
        return "before_stop" if has_crossed else ""

    def _is_older(self, tick: int, seconds: float) -> bool:
        return not 0 <= self.tick - tick <= seconds * TICKS_PER_SECOND

    def _was_held_up(self, stamp: float, now: float) -> bool:
        limit = self._settings.max_delay_s
        silent = [v for v in self._latest.values() if limit < now - v.began_at < _FORGOTTEN_S]
        if not stamp:
            has_just_healed = any(now - outage.ended_at < _BACKLOG_S for outage in self._outages)
            return has_just_healed or 0 < len(silent) == len(self._latest)
        # The heartbeat before an outage sets its sender's clock against ours.
        return any(
            -limit < (sent_at := stamp - gap.stamp + gap.began_at) - gap.began_at
            and sent_at < min(gap.ended_at, now - limit)
            for gap in (*self._outages, *silent)
        )
