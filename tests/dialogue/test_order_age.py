import time

import pytest

from sayfly.dialogue.order_age import OrderAge, SendInfo
from sayfly.settings import load_settings


@pytest.fixture
def order_age():
    return OrderAge(load_settings().dialogue)


def test_an_order_is_aged_by_the_ticks_since_it_was_sent(order_age):
    sent = SendInfo(tick=order_age.tick, sent_tick=order_age.tick)
    order_age.tick += 19
    assert order_age.veto(sent, 0) == ""
    order_age.tick += 2
    assert order_age.veto(sent, 0) == "too_late"


def test_an_order_that_crossed_anothers_stop_is_void(order_age):
    tick = order_age.tick
    order_age.note_stop("one")
    assert order_age.veto(SendInfo("one", sent_tick=tick), 0) == ""
    assert order_age.veto(SendInfo("other", sent_tick=tick), 0) == "before_stop"


@pytest.mark.parametrize("ahead_s", [0, 4, -4, 3600, -86_400])
@pytest.mark.parametrize("heartbeat_comes_first", [True, False])
def test_plain_text_from_an_outage_is_void_whatever_the_clocks(
    order_age, ahead_s, heartbeat_comes_first
):
    def sent(at):
        return SendInfo("ground", stamp=1e9 + ahead_s + at)

    for at in range(10):
        order_age.observe_heartbeat(sent(at), at)
        assert order_age.veto(sent(at), at + 0.1) == ""
    if heartbeat_comes_first:
        order_age.observe_heartbeat(sent(14), 14)
    assert order_age.veto(sent(10), 14) == "too_late"
    assert order_age.veto(sent(14), 14.1) == ""
    for at in range(15, 30):
        order_age.observe_heartbeat(sent(at), at)
    assert order_age.veto(sent(12), 29) == "too_late"


def test_with_no_time_at_all_nothing_is_flown_until_a_backlog_has_passed(order_age):
    assert order_age.veto(SendInfo(), 0) == ""
    order_age.observe_heartbeat(SendInfo(), 0)
    verdicts = [order_age.veto(SendInfo(), 9)]
    for at in range(10, 17):
        order_age.observe_heartbeat(SendInfo(), at)
        verdicts.append(order_age.veto(SendInfo(), at))
    assert verdicts == ["too_late"] * 6 + [""] * 2


def test_what_was_sent_during_a_stall_of_ours_is_too_late(order_age):
    order_age.advance(0)
    tick = order_age.tick
    order_age.advance(10)
    assert order_age.veto(SendInfo(sent_tick=tick), 10) == "too_late"
    assert order_age.veto(SendInfo(stamp=time.time() - 8), 10) == "too_late"
    assert order_age.veto(SendInfo(), 10) == "too_late"
    assert order_age.veto(SendInfo(stamp=time.time()), 10) == ""
    assert order_age.veto(SendInfo(), 16) == ""
