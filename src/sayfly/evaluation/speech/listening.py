"""What the drone would make of a recording."""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from sayfly.dialogue.hearing import MICROPHONE, order_of
from sayfly.dialogue.understanding import Understanding
from sayfly.errors import SayflyError
from sayfly.language.interpretation import Interpretation
from sayfly.language.interpreter import Interpreter
from sayfly.settings import Settings
from sayfly.speech.audio import RATE, Samples
from sayfly.speech.events import Event, Heard, Missed, Partial
from sayfly.speech.loading import open_transcriber
from sayfly.speech.segmenter import LONGEST_S, Segmenter
from sayfly.world.description import DEFAULT_WORLD, load_world

_MISSED = {
    "too_long": f"That went on for more than {LONGEST_S} s.",
    "torn": "That was cut off.",
}


class Listening:
    """Passes a recording through speech recognition and the interpreter, with no drone."""

    def __init__(
        self, settings: Settings, interpreter: Interpreter | None = None, world: str = DEFAULT_WORLD
    ) -> None:
        self._settings, self.interpreter = settings, interpreter or Interpreter(settings)
        self.transcriber = open_transcriber(
            settings, self.interpreter, load_world(world).atlas().names
        )
        self._understanding = Understanding(self.interpreter, settings.dialogue)

    def to(self, blocks: Iterable[Samples]) -> Iterator[tuple[float, Interpretation]]:
        """Each utterance, with the second at which it began."""
        events: deque[Event] = deque()
        last: list[Event] = []

        def note(event: Event) -> None:
            """'Stop, stop, stop' is one utterance."""
            if not isinstance(event, Partial) and [event] != last:
                last[:] = [event]
                events.append(event)

        segmenter = Segmenter(self.transcriber, self._settings.speech, note)
        fault = None
        try:
            for block in blocks:
                segmenter.feed(block)
                yield from self._understood(events)
        except SayflyError as error:
            fault = error
            segmenter.tear()
        segmenter.feed(np.zeros(7 * RATE // 2, np.float32))
        yield from self._understood(events)
        if fault:
            raise fault

    def _understood(self, events: deque[Event]) -> Iterator[tuple[float, Interpretation]]:
        while events:
            event = events.popleft()
            if isinstance(event, Heard):
                order = order_of("", event.guesses, MICROPHONE, self._settings)
                yield event.start / RATE, self._understanding.without_history(order)
            elif isinstance(event, Missed):
                reply = _MISSED.get(event.reason, "")
                yield event.start / RATE, Interpretation(event.text, "ignored", event.reason, reply)
