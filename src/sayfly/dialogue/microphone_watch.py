"""A move with no end is safe only while "stop" can be heard."""

from sayfly.dialogue.conversation import Conversation

_SILENCE_S = 3.0


class MicrophoneWatch:
    """Ends an open move when the listener or its microphone is lost."""

    def __init__(self, conversation: Conversation) -> None:
        self.is_lost = False
        self._conversation = conversation
        self._reported_at: float | None = None

    def observe(self, is_working: bool, wall_time: float, now: float) -> None:
        self._reported_at = wall_time
        if not is_working:
            self._lose(now)
        elif self.is_lost:
            self.is_lost = False
            self._conversation.alerts.hold("microphone_lost", False)
            self._conversation.say("The microphone is back.")

    def check(self, wall_time: float, now: float) -> None:
        """A listener that has died cannot say so."""
        if self._reported_at is not None and wall_time - self._reported_at > _SILENCE_S:
            self._lose(now)

    def _lose(self, now: float) -> None:
        if not self.is_lost:
            self.is_lost = True
            if self._conversation.end_open_move(now):
                self._conversation.say("Hovering.")
            self._conversation.alerts.hold("microphone_lost")
