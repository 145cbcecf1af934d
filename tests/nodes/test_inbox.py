import time

import pytest

from tests.support.ros_client import msg, probing, until

# isort: split
from std_msgs.msg import String

from sayfly.nodes import inbox

pytestmark = pytest.mark.ros


def marks_of(kind, messages):
    """They arrive as one batch, since the first is held until the rest are waiting."""
    marks = []

    def note(_, mark):
        until(lambda: is_sent)
        marks.append(mark)

    with probing() as probe:
        is_sent = False
        inbox.subscribe(probe.node, kind, "orders", 10, note)
        publisher = probe.publisher(kind, "orders")
        for message in messages:
            publisher.publish(message)
        is_sent = True
        until(lambda: len(marks) == len(messages))
    return marks


def test_every_message_of_a_batch_has_its_time_of_sending():
    before = time.time()
    assert all(mark.stamp > before - 1 for mark in marks_of(String, [String()] * 5))


def test_on_humble_none_has_a_time_since_the_first_cannot(monkeypatch):
    monkeypatch.setattr(inbox, "_GIVES_INFO", False)
    assert {mark.stamp for mark in marks_of(String, [String()] * 5)} == {0}


def test_with_no_publisher_id_a_sender_is_known_by_its_name_its_source_or_its_topic(monkeypatch):
    monkeypatch.setattr(inbox, "_GIVES_INFO", False)
    heard = [msg.Heard(source="terminal", sender=name) for name in ("one", "two", "")]
    assert [mark.sender for mark in marks_of(msg.Heard, heard)] == ["one", "two", "terminal"]
    assert marks_of(String, [String()])[0].sender == "orders"
