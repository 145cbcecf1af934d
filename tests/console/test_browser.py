"""A browser's requests, with the clock in the test's hand."""

import json
from unittest.mock import Mock

import pytest

from sayfly.console import limits
from sayfly.console.browser import Browser
from sayfly.console.hub import Hub
from sayfly.errors import SayflyError
from sayfly.plan import Step
from sayfly.settings import load_settings
from tests.support.console_server import state

OPEN = (Step("up"), Step("forward", extent="open"))


class Tab:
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


@pytest.fixture
def tab(monkeypatch):
    tab = Tab()
    monkeypatch.setattr("time.monotonic", lambda: tab.now)
    return tab.open()


def test_an_order_carries_the_tick_that_the_browser_saw_and_never_zero(tab):
    for tick in (0, 990):
        tab.send("order", text="land", tick=tick)
    assert [call.args[2:] for call in tab.uplink.order.call_args_list] == [("land", 990, ())]


def test_orders_past_the_rate_are_refused_but_a_stop_is_not(tab):
    for text in ["go up"] * 40 + ["stop"]:
        tab.send("order", text=text)
    assert tab.uplink.order.call_count == limits.ORDERS_PER_SECOND * limits.BURST_S
    assert tab.uplink.stop_all.call_count == 1
    assert "orders a second" in tab.frame()["notices"][0]


def test_one_press_stops_once_and_a_second_in_a_rush_is_not_dropped(tab):
    for press in "aab":
        tab.send("stop", press=press)
    tab.wait(0.1)
    tab.send("stop", press="b")
    tab.wait(0.1)
    assert tab.uplink.stop_all.call_count == 2


def test_nothing_but_a_stop_goes_to_a_silent_drone(tab):
    tab.wait(3)
    tab.send("order", text="take off")
    tab.send("order", text="stop")
    assert (tab.uplink.order.call_count, tab.uplink.stop_all.call_count) == (0, 1)
    assert not tab.frame()["items"]["link"]["up"]


def test_a_button_never_answers_a_question_that_it_did_not_show(tab):
    tab.hub.picture.state("", state(question="Back 20 m?"), ())
    tab.send("order", text="yes", question="Forward 12 m?")
    assert not tab.uplink.order.called
    tab.send("order", text="yes", question="Back 20 m?")
    assert tab.uplink.order.called


def test_a_button_never_cancels_a_condition_that_has_taken_anothers_number(tab):
    steps = [{"action": "cancel_conditions", "number": 1}]
    tab.hub.picture.agenda("", {"conditions": ["second"]})
    tab.send("order", text="cancel condition 1", steps=steps, conditions=["first", "second"])
    assert not tab.uplink.order.called
    assert "have changed" in tab.frame()["notices"][0]


@pytest.mark.parametrize("step", [{}, {"action": "goto_point", "x_m": "far"}])
def test_steps_that_no_button_has_are_not_passed_on(tab, step):
    with pytest.raises(SayflyError):
        tab.send("order", text="go", steps=[step])
    assert not tab.uplink.order.called


@pytest.mark.parametrize(
    ("is_ours", "plan", "stops"), [(True, OPEN, 1), (True, OPEN[:1], 0), (False, OPEN, 0)]
)
def test_a_silent_browser_ends_only_its_own_open_move(tab, is_ours, plan, stops):
    id = f"{tab.browser.prefix}1" if is_ours else "terminal-1"
    tab.hub.picture.state("", state(id=id), plan)
    tab.wait(1)
    assert not tab.uplink.stop.called
    tab.wait(1.5)
    assert tab.uplink.stop.call_count == stops


def test_an_open_move_that_was_resumed_ends_with_its_page_too(tab):
    tab.hub.picture.agenda("", {"open_move": True})
    tab.hub.picture.state("", state(id=f"{tab.browser.prefix}1"), (Step("resume"),))
    tab.wait(2.5)
    tab.uplink.stop.assert_called_once_with("")


@pytest.mark.parametrize("who", ["browser", "hub"])
def test_an_open_move_ends_at_once_when_its_page_or_the_console_closes(tab, who):
    tab.hub.picture.state("", state(id=f"{tab.browser.prefix}1"), OPEN)
    getattr(tab, who).close()
    tab.wait(0)
    tab.uplink.stop.assert_called_once_with("")


@pytest.mark.parametrize(("tick", "ending"), [(1000, "released"), (900, "cancelled")])
def test_speech_that_was_held_up_is_cancelled(tab, tick, ending):
    tab.send("press", rate=48_000, tick=890)
    tab.browser.receive(b"\0\0")
    tab.send("release", tick=tick)
    pieces = [call.args[0] for call in tab.uplink.speak.call_args_list]
    assert [(p.sequence, p.tick, p.ending) for p in pieces] == [(0, 890, ""), (1, 890, ending)]


def test_a_slow_browser_is_sent_no_backlog_and_memory_stays_flat(tab):
    sizes = []
    for x in range(6000):
        tab.hub.picture.state("", state(x=x), ())
        tab.hub.chat.note(f"{x:05}")
        sizes.append(len(tab.browser.frame() or ""))
    assert sum(map(bool, sizes)) == 3
    items = tab.frame()["items"]
    assert items["state/"]["x"] == 5999
    assert len(items) <= limits.CHAT_ENTRIES + limits.TRAIL_PIECES + 4
