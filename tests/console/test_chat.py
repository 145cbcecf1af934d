"""Every order's card ends, with each drone's own outcome. The clock is in the test's hand."""

import json
from unittest.mock import Mock

import pytest

from sayfly.console.hub import Hub
from sayfly.settings import load_settings
from tests.support.console_server import answer, state


class Desk:
    def __init__(self):
        self.now, self.states = 100.0, {}

    def open(self, *names):
        self.hub = Hub(load_settings(), Mock(has_listener=lambda: True))
        self.hub.observe(1000, list(names))
        self.states = {name: state() for name in names}
        return self.hub.chat

    def wait(self, seconds):
        """Each drone in `states` goes on reporting. Gives the verdicts of the first card."""
        for _ in range(round(seconds / 0.25)):
            self.now += 0.25
            for name, fields in self.states.items():
                self.hub.picture.state(name, fields, ())
            self.hub.update()
        return {part["drone"]: part["verdict"] for part in self.entries()[0]["parts"]}

    def entries(self):
        return [v for key, v in json.loads(self.hub.board.since(0)).items() if "entry" in key]


@pytest.fixture
def desk(monkeypatch):
    desk = Desk()
    monkeypatch.setattr("time.monotonic", lambda: desk.now)
    return desk


def test_the_parts_of_an_order_make_one_entry_in_whatever_order_they_come(desk):
    chat = desk.open("")
    chat.replied("Land.")
    chat.ended("a", "", "done")
    chat.understood("a", "land", answer(reply="Land."))
    chat.heard("a", "microphone", "drone, land")
    chat.replied("Done.")
    assert desk.wait(1) == {"": "done"}
    assert [entry["text"] for entry in desk.entries()] == ["drone, land", "Done."]


def test_each_drone_has_its_own_outcome_even_one_that_never_answers(desk):
    chat = desk.open("alpha", "bravo", "charlie")
    del desk.states["charlie"]
    chat.heard("a", "console", "everyone go up")
    chat.understood("a", "go up", answer(drone="alpha"))
    chat.understood("a", "go up", answer(drone="bravo", status="refused"))
    chat.ended("a", "bravo", "refused")
    assert desk.wait(1) == {"alpha": "flying", "bravo": "refused", "charlie": "sent"}
    chat.ended("a", "alpha", "done")
    assert desk.wait(3) == {"alpha": "done", "bravo": "refused", "charlie": "no answer"}


@pytest.mark.parametrize(("text", "drone"), [("left", "bravo"), ("alpha up and bravo down", "")])
def test_a_card_waits_for_nobody_whom_the_dispatcher_passed_over(desk, text, drone):
    chat = desk.open("alpha", "bravo")
    chat.heard("a", "console", text)
    chat.understood("a", text, answer(drone=drone, status="refused"))
    assert desk.wait(11) == {drone: "refused"}


def test_a_dropped_order_ends_and_a_late_word_still_counts(desk):
    chat = desk.open("")
    chat.heard("a", "console", "go up")
    assert (desk.wait(9), desk.wait(2)) == ({"": "sent"}, {"": "no answer"})
    chat.ended("a", "", "refused")
    assert desk.wait(1) == {"": "refused"}


@pytest.mark.parametrize(("id", "verdict"), [("a", "flying"), ("b", "unknown"), ("", "unknown")])
def test_a_flight_outlasts_a_silence_only_if_the_drone_is_still_flying_it(desk, id, verdict):
    chat = desk.open("")
    chat.understood("a", "go up", answer())
    desk.hub.picture.agenda("", {"busy": True})  # As when it waits behind another plan.
    assert desk.wait(20) == {"": "flying"}
    desk.states = {}
    assert desk.wait(6) == {"": "unknown"}
    desk.states = {"": state(id=id)}
    assert desk.wait(1) == {"": verdict}


@pytest.mark.parametrize(
    ("seconds", "said", "verdict"),
    [(2, "left", "answered"), (2, "land", "closed"), (15, "", "expired")],
)
def test_a_question_ends_as_it_was_answered_replaced_or_left(desk, seconds, said, verdict):
    chat = desk.open("")
    chat.understood("a", "turn", answer(status="ask", reply="Left or right?"))
    chat.ended("a", "", "refused")
    desk.states = {"": state(question="Left or right?", answers=["left", "right", "no"])}
    assert desk.wait(seconds) == {"": "asked"}
    if said:
        chat.understood("b", said, answer())
    desk.states = {"": state()}
    assert desk.wait(1) == {"": verdict}
