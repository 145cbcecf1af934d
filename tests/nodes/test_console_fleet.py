import pytest
from playwright.sync_api import expect

from tests.browser import chromium, drone_with_console, order, page_at
from tests.probe import LATCHED, msg, until

pytestmark = pytest.mark.ros


def test_every_drone_is_shown_stop_is_for_all_and_land_for_the_chosen_one(tmp_path):
    arguments = ["--drones", "alpha,bravo", "--set", "failsafe.link_timeout_s=20"]
    arguments += ["--set", "dialogue.max_delay_s=20", "--set", "flight.takeoff_altitude_m=0.5"]
    with (
        drone_with_console(tmp_path, *arguments) as (probe, link),
        chromium() as browser,
        page_at(browser, link) as page,
    ):
        alpha, bravo = (probe.record(msg.State, f"{n}/state", LATCHED) for n in ("alpha", "bravo"))
        card = order(page, "everyone take off")
        expect(card.locator(".badge")).to_have_text("done")
        expect(card.locator(".readback")).to_have_count(2)
        expect(page.locator("#map .drone")).to_contain_text(["Alpha", "Bravo"])
        order(page, "alpha, go west nine meters")
        order(page, "bravo, go east twelve meters")
        page.get_by_role("group", name="Bravo: East 12 m").get_by_text("Yes").click()
        until(lambda: alpha[-1].phase == bravo[-1].phase == "moving")
        page.keyboard.press("Escape")
        until(lambda: sum(outcome.outcome == "stopped" for outcome in probe.outcomes) == 2)
        page.get_by_role("radio", name="Bravo").check()
        seen = len(bravo)
        until(lambda: len(bravo) > seen + 5)  # The page must have seen the stop.
        page.get_by_role("button", name="Land Bravo").click()
        expect(page.locator("#phase")).to_contain_text("Landed")
        assert (alpha[-1].airborne, until(lambda: not bravo[-1].airborne)) == (True, True)
        # No encoder has had a say in it, so there are no candidates.
        landing = until(lambda: [o for o in probe.outcomes if o.interpretation.text == "land"])[0]
        assert (landing.drone, landing.interpretation.candidates) == ("bravo", [])
    assert len(list(tmp_path.glob("flights/*.jsonl"))) == 2
