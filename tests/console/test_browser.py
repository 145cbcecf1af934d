"""A browser's requests, with the clock in the test's hand."""

import json
from unittest.mock import Mock

import pytest

from sayfly.console import limits
from sayfly.console.browser import Browser
from sayfly.console.hub import Hub
from sayfly.plan import Step
from sayfly.settings import load_settings
from tests.stand import state

OPEN = (Step("up"), Step("forward", extent="open"))


class Desk:
    def __init__(self):
        self.now, self.uplink = 100.0, Mock(has_listener=lambda: True)

    def open(self):
        self.hub = Hub(load_settings(), self.uplink)
        self.hub.observe(1000, [""])
        self.browser = Browser(self.hub)
        return self

    def send(self, type, **fields):
        self.browser.receive(json.dumps({"type": type, "tick": 1000, **fields}))

    def wait(self, seconds):
        self.now += seconds
        self.hub.update()

    def frame(self):
        self.send("seen")
        return json.loads(self.browser.frame())

    def entries(self):
        return [v for key, v in json.loads(self.hub.board.since(0)).items() if "entry" in key]


@pytest.fixture
def desk(monkeypatch):
    desk = Desk()
    monkeypatch.setattr("time.monotonic", lambda: desk.now)
    return desk.open()


def test_an_order_carries_the_tick_that_the_browser_saw_and_never_zero(desk):
    for tick in (0, 990):
        desk.send("order", text="land", tick=tick)
    assert [call.args[2:] for call in desk.uplink.order.call_args_list] == [("land", 990, "")]


def test_orders_past_the_rate_are_refused_but_a_stop_is_not(desk):
    for text in ["go up"] * 40 + ["stop"]:
        desk.send("order", text=text)
    assert desk.uplink.order.call_count == limits.ORDERS_PER_SECOND * limits.BURST_S
    assert desk.uplink.stop_all.call_count == 1
    assert "orders a second" in desk.frame()["notices"][0]


def test_one_press_stops_once_and_a_second_in_a_rush_is_not_dropped(desk):
    for press in "aab":
        desk.send("stop", press=press)
    desk.wait(0.1)
    desk.send("stop", press="b")
    desk.wait(0.1)
    assert desk.uplink.stop_all.call_count == 2


def test_nothing_but_a_stop_goes_to_a_silent_drone(desk):
    desk.wait(3)
    desk.send("order", text="take off")
    desk.send("order", text="stop")
    assert (desk.uplink.order.call_count, desk.uplink.stop_all.call_count) == (0, 1)
    assert not desk.frame()["items"]["link"]["up"]


def test_a_button_never_answers_a_question_that_it_did_not_show(desk):
    desk.hub.picture.state("", state(question="Back 20 m?"), ())
    desk.send("order", text="yes", question="Forward 12 m?")
    assert not desk.uplink.order.called
    desk.send("order", text="yes", question="Back 20 m?")
    assert desk.uplink.order.called


@pytest.mark.parametrize(
    ("is_ours", "plan", "stops"), [(True, OPEN, 1), (True, OPEN[:1], 0), (False, OPEN, 0)]
)
def test_a_silent_browser_ends_only_its_own_open_move(desk, is_ours, plan, stops):
    id = f"{desk.browser.prefix}1" if is_ours else "terminal-1"
    desk.hub.picture.state("", state(id=id), plan)
    desk.wait(1)
    assert not desk.uplink.stop.called
    desk.wait(1.5)
    assert desk.uplink.stop.call_count == stops


@pytest.mark.parametrize("who", ["browser", "hub"])
def test_an_open_move_ends_at_once_when_its_page_or_the_console_closes(desk, who):
    desk.hub.picture.state("", state(id=f"{desk.browser.prefix}1"), OPEN)
    getattr(desk, who).close()
    desk.wait(0)
    desk.uplink.stop.assert_called_once_with("")


@pytest.mark.parametrize(("tick", "ending"), [(1000, "released"), (900, "cancelled")])
def test_speech_that_was_held_up_is_cancelled(desk, tick, ending):
    desk.send("press", rate=48_000, tick=890)
    desk.browser.receive(b"\0\0")
    desk.send("release", tick=tick)
    pieces = [call.args[0] for call in desk.uplink.speak.call_args_list]
    assert [(p.sequence, p.tick, p.ending) for p in pieces] == [(0, 890, ""), (1, 890, ending)]


def test_a_slow_browser_is_sent_no_backlog_and_memory_stays_flat(desk):
    sizes = []
    for x in range(6000):
        desk.hub.picture.state("", state(x=x), ())
        desk.hub.chat.note(f"{x:05}")
        sizes.append(len(desk.browser.frame() or ""))
    assert sum(map(bool, sizes)) == 3
    items = desk.frame()["items"]
    assert items["state/"]["x"] == 5999
    assert len(items) <= limits.CHAT_ENTRIES + limits.TRAIL_PIECES + 3


def test_the_parts_of_an_order_make_one_entry_in_whatever_order_they_come(desk):
    chat = desk.hub.chat
    chat.replied("Land.")
    chat.ended("a", "done")
    chat.understood("a", "land", {"reply": "Land.", "drone": ""})
    chat.heard("a", "microphone", "drone, land")
    chat.replied("Done.")
    desk.wait(1)
    assert [(entry["text"], entry["outcomes"]) for entry in desk.entries()] == [
        ("drone, land", ["done"]),
        ("Done.", []),
    ]
