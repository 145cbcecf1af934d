"""The hand-ticked drone, with a flight log."""

import json
from contextlib import contextmanager

from sayfly.flight_log.recorder import Recorder
from tests.support.simulation import Rig


@contextmanager
def logged_rig(folder, interpreter=None, **overrides):
    rig = Rig(interpreter, log__folder=str(folder), **overrides)
    recorder = Recorder(rig.settings, rig.conversation, "/alpha", "sim", rig.conversation.say)
    rig.recorder = recorder
    take_messages = rig.conversation.take_messages

    def take_and_log():
        messages = take_messages()
        for message in messages:
            recorder.note(message)
        recorder.track(rig.now)
        return messages

    rig.conversation.take_messages = take_and_log
    try:
        yield rig
    finally:
        recorder.close()


def rows_of(path, kind=None):
    rows = [json.loads(line) for line in path.read_text().split("\n")[:-1]]
    return [row for row in rows if kind in (None, row["type"])]
