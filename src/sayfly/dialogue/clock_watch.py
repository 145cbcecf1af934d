"""A clock that stands still would leave the last velocity in force."""

from sayfly.dialogue.conversation import Conversation

_BRAKE_AFTER_S = 0.4
_PAUSED_AFTER_S = 2.0
"""Longer, because a simulator on a busy machine stutters."""


class ClockWatch:
    """Notices that a simulator's clock has stopped, so that the drone is braked."""

    def __init__(self, conversation: Conversation) -> None:
        self.is_standing = False
        self._conversation = conversation
        self._now = self._moved_at = 0.0

    def check(self, wall_time: float, now: float) -> None:
        if now != self._now or not now:  # A simulator's clock reads zero until it first runs.
            self._now, self._moved_at = now, wall_time
        self.is_standing = wall_time - self._moved_at > _BRAKE_AFTER_S
        is_paused = wall_time - self._moved_at > _PAUSED_AFTER_S
        self._conversation.pilot.is_paused = is_paused
        if self._conversation.alerts.hold("clock_paused", is_paused) and not is_paused:
            self._conversation.say("The clock runs again.")
