import time

import pytest

from sayfly.dialogue.freshness import Freshness, Postmark
from sayfly.settings import load_settings


@pytest.fixture
def freshness():
    return Freshness(load_settings().dialogue)


def test_an_order_is_aged_by_the_ticks_since_it_was_sent(freshness):
    sent = Postmark(tick=freshness.tick, sent_tick=freshness.tick)
    freshness.tick += 19
    assert freshness.veto(sent, 0) == ""
    freshness.tick += 2
    assert freshness.veto(sent, 0) == "too_late"


def test_an_order_that_crossed_anothers_stop_is_void(freshness):
    tick = freshness.tick
    freshness.note_stop("one")
    assert freshness.veto(Postmark("one", sent_tick=tick), 0) == ""
    assert freshness.veto(Postmark("other", sent_tick=tick), 0) == "before_stop"


@pytest.mark.parametrize("ahead_s", [0, 4, -4, 3600, -86_400])
@pytest.mark.parametrize("heartbeat_comes_first", [True, False])
def test_plain_text_from_an_outage_is_void_whatever_the_clocks(
    freshness, ahead_s, heartbeat_comes_first
):
    def sent(at):
        return Postmark("ground", stamp=1e9 + ahead_s + at)

    for at in range(10):
        freshness.observe_heartbeat(sent(at), at)
        assert freshness.veto(sent(at), at + 0.1) == ""
    if heartbeat_comes_first:
        freshness.observe_heartbeat(sent(14), 14)
    assert freshness.veto(sent(10), 14) == "too_late"
    assert freshness.veto(sent(14), 14.1) == ""
    for at in range(15, 30):
        freshness.observe_heartbeat(sent(at), at)
    assert freshness.veto(sent(12), 29) == "too_late"


def test_with_no_time_at_all_nothing_is_flown_until_a_backlog_has_passed(freshness):
    assert freshness.veto(Postmark(), 0) == ""
    freshness.observe_heartbeat(Postmark(), 0)
    verdicts = [freshness.veto(Postmark(), 9)]
    for at in range(10, 17):
        freshness.observe_heartbeat(Postmark(), at)
        verdicts.append(freshness.veto(Postmark(), at))
    assert verdicts == ["too_late"] * 6 + [""] * 2


def test_what_was_sent_during_a_stall_of_ours_is_too_late(freshness):
    freshness.advance(0)
    tick = freshness.tick
    freshness.advance(10)
    assert freshness.veto(Postmark(sent_tick=tick), 10) == "too_late"
    assert freshness.veto(Postmark(stamp=time.time() - 8), 10) == "too_late"
    assert freshness.veto(Postmark(), 10) == "too_late"
    assert freshness.veto(Postmark(stamp=time.time()), 10) == ""
    assert freshness.veto(Postmark(), 16) == ""
