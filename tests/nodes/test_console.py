"""Real Chromium against the real nodes, which `sayfly fly --console` starts."""

import math
import re

import numpy as np
import pytest
import soundfile
import yaml
from playwright.sync_api import expect
from sensor_msgs.msg import Image

from sayfly.flight_log.folder import logs_in, recording_path
from sayfly.speech.audio import RATE
from sayfly.storage.paths import config_dir, data_dir
from tests.support.browser import (
    PHONE,
    Cable,
    chromium,
    drone_with_console,
    order,
    page_at,
    wait_for_link,
)
from tests.support.logged import rows_of
from tests.support.missions import write_mission
from tests.support.ros_client import msg, until
from tests.support.sound import quiet, said

pytestmark = pytest.mark.ros

# A busy machine must not pass for a lost link.
PATIENT = ["--set", "failsafe.link_timeout_s=4", "--set", "dialogue.max_delay_s=3.5"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("console")


@pytest.fixture(scope="module")
def browser(folder):
    speech = np.concatenate([quiet(1.2), said("turn right twenty degrees"), quiet(1.8)])
    soundfile.write(folder / "voice.wav", speech, RATE)
    with chromium(folder / "voice.wav") as browser:
        yield browser


@pytest.fixture(scope="module")
def drone(folder):
    settings = ["--set", "log.audio=true", "--set", f"dialogue.photo_folder={folder}"]
    settings += ["--set", "limits.confirm_plan_m=10"]  # So that a short orbit asks first.
    with drone_with_console(folder, *PATIENT, *settings) as (probe, link):
        assert probe.fly("take off").outcome == "done"
        yield probe, link


@pytest.fixture
def probe(drone):
    probe = drone[0]
    yield probe
    if probe.states[-1].steps:
        probe.fly("stop")


@pytest.fixture
def page(browser, drone):
    with page_at(browser, drone[1]) as page:
        wait_for_link(page)
        yield page


def set_off(page, probe, text):
    seen = len(probe.states)
    until(lambda: len(probe.states) > seen + 3)  # The page must have seen the last stop.
    card = order(page, text)
    until(lambda: probe.states[-1].speed_mps > 0.4 and probe.states[-1].phase == "moving")
    return card


def test_a_typed_plan_is_read_back_drawn_flown_and_logged(page, probe, folder):
    start = probe.states[-1]
    card = order(page, "go east one meter, then climb half a meter")
    expect(card).to_contain_text("East 1 m, then climb 0.5 m.")
    expect(page.locator("#steps [aria-current]")).to_have_text("East 1 m")
    expect(page.locator("#map .waypoint")).not_to_have_count(0)
    expect(page.locator("#steps [aria-current]")).to_have_text("Climb 0.5 m")
    expect(card.locator(".badge")).to_have_text("done")
    end = probe.outcomes[-1]
    assert (end.x - start.x, end.z - start.z) == pytest.approx((1, 0.5), abs=0.4)
    shown = float(page.locator("#height b").inner_text())
    assert shown == pytest.approx(end.z, abs=0.3)
    expect(page.locator("#map .place-name")).to_have_text("driveway")
    expect(page.locator("#map .object")).to_have_count(10)
    expect(page.locator("#map .fence")).to_have_count(1)
    expect(page.locator("#announcer")).to_contain_text("Done.")
    (log,) = logs_in(folder / "flights")
    kinds = [row["type"] for row in rows_of(log) if row.get("id") == end.id]
    assert kinds == ["heard", "understood", "outcome"]


def test_stop_brakes_in_mid_move_by_a_touch_and_by_escape_while_typing(browser, drone, probe):
    with page_at(browser, drone[1], viewport=PHONE, has_touch=True) as page:
        card = set_off(page, probe, "go west nine meters")
        page.get_by_role("button", name="STOP", exact=True).tap()
        expect(card.locator(".badge")).to_have_text("stopped")
        expect(page.locator("#phase")).to_contain_text("Hovering")
        card = set_off(page, probe, "go east nine meters")
        page.keyboard.type("half a tho")
        page.keyboard.press("Escape")
        expect(card.locator(".badge")).to_have_text("stopped")
    assert [o.reason for o in probe.outcomes if "nine" in o.interpretation.text] == ["stop"] * 2


def test_speech_is_flown_only_while_the_key_is_held(page, probe, folder):
    heard = probe.record(msg.Heard, "heard")
    until(lambda: probe.node.count_subscribers("talk/audio"))

    def wait_for_level(is_loud, blocks):
        """Of the recording, which the fake microphone plays over and over."""
        page.evaluate("window.run = 0")
        page.wait_for_function(
            """([isLoud, blocks]) => {
                const level = document.getElementById("level").style.getPropertyValue("--share");
                window.run = (level > 0.2) === isLoud ? window.run + 1 : 0;
                return window.run >= blocks;
            }""",
            arg=[is_loud, blocks],
            polling=50,
        )

    page.get_by_role("button", name="Turn on the microphone").press("Space")
    expect(page.get_by_role("button", name="Hold to talk")).to_be_focused()
    wait_for_level(True, 1)
    wait_for_level(False, 12)
    assert not heard
    for _ in range(4):  # On a busy machine it may rightly be refused as late or broken up.
        page.keyboard.down("Space")
        wait_for_level(True, 1)
        wait_for_level(False, 12)
        page.keyboard.up("Space")
        expect(page.locator("#talk")).to_have_attribute("data-state", "ready")
        expect(page.locator("#speech")).not_to_contain_text("Recognising")
        until(lambda: heard or "“" not in page.locator("#speech").inner_text())
        if heard:
            break
    outcome = until(lambda: [o for o in probe.outcomes if o.id == heard[0].id])[0]
    (step,) = outcome.interpretation.steps
    assert (outcome.outcome, step.action, step.angle_deg) == ("done", "turn_right", 20)
    expect(page.locator(".order").last).to_contain_text("Spoken")
    until(recording_path(folder / "flights", outcome.id).is_file)
    assert not any("microphone is lost" in reply.data for reply in probe.replies)


def test_a_lost_connection_shows_ends_an_open_move_and_flies_nothing_later(browser, drone, probe):
    cable = Cable(drone[1])
    try:
        with page_at(browser, cable.link) as page:
            card = set_off(page, probe, "keep going west")
            cable.is_stalled, seen = True, len(probe.outcomes)
            page.keyboard.type("go up one meter\n")
            expect(page.get_by_role("alert")).to_contain_text("Connection lost")
            page.keyboard.type("go up two meters\n")
            expect(page.get_by_role("log")).to_contain_text("Not sent, since there is no conn")
            assert until(lambda: probe.outcomes[seen:])[0].outcome == "stopped"
            cable.is_stalled = False
            wait_for_link(page)
            expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()
            expect(card.locator(".badge")).to_have_text("stopped")
            expect(order(page, "report your height").locator(".badge")).to_have_text("done")
    finally:
        cable.close()
    late = [o for o in probe.outcomes[seen:] if "go up" in o.interpretation.text]
    assert all("one" in o.interpretation.text and not o.interpretation.steps for o in late)


def test_a_miss_is_explained_and_taught_by_keyboard_alone(page, probe):
    card = order(page, "wibble, then wobble")
    card.get_by_role("button", name="Why").press("Enter")
    expect(card.get_by_role("row")).to_have_count(4)
    expect(card).to_contain_text("threshold")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.keyboard.type("turn left ten degrees\n")
    question = page.get_by_role("group", name="Shall I remember that?")
    expect(question).to_contain_text("'wibble, then wobble': turn left 10 degrees")
    for _ in range(3):
        page.keyboard.press("Tab")
    expect(question.get_by_role("button", name="Yes")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Learnt")
    expect(page.get_by_role("textbox", name="Order")).to_be_focused()
    expect(order(page, "wibble, then wobble")).to_contain_text("Turn left 10 degrees.")


def test_a_photo_appears_as_it_is_taken(page, probe):
    camera = probe.publisher(Image, "camera/image")
    frame = Image(width=4, height=3, step=8, encoding="mono16", data=bytes(range(24)))
    timer = probe.node.create_timer(0.1, lambda: camera.publish(frame))
    until(lambda: probe.fly("take a photo").outcome == "done")
    timer.cancel()
    expect(page.get_by_role("img", name="Photo")).to_have_js_property("naturalWidth", 4)
    expect(page.locator("#map .pin")).to_have_count(1)
    page.get_by_role("button", name="The map as text").click()
    expect(page.locator("#around")).to_contain_text("Photo: here")


def test_left_or_right_is_answered_by_its_button(page, probe):
    card = order(page, "turn 30 degrees")
    question = page.get_by_role("group", name="Left or right?")
    expect(question.get_by_role("button")).to_have_text(["Left", "Right", "Cancel"])
    question.get_by_role("button", name="Left").click()
    expect(card.locator(".badge")).to_have_text("answered")
    expect(page.locator(".badge").last).to_have_text("done")
    (step,) = probe.outcomes[-1].interpretation.steps
    assert (step.action, step.angle_deg) == ("turn_left", 30)


def test_a_mission_is_previewed_and_run_and_its_round_and_its_condition_show(page, probe):
    path = write_mission(
        data_dir(),
        "watch",
        "{action: when, battery_below_percent: 30, steps: [{action: land}]}",
        "{action: repeat, times: 2, steps: [{action: wait, duration_s: 1}]}",
    )
    missions = page.get_by_role("button", name="Missions", exact=True)
    try:
        missions.click()
        page.get_by_role("button", name="Preview watch").click()
        expect(page.locator("#proposal")).to_contain_text("2 s")
        assert not probe.states[-1].steps
        missions.click()
        page.get_by_role("button", name="Run watch").click()
        page.wait_for_function("() => round.textContent === 'Round 2 of 2'")
    finally:
        path.unlink()
    page.get_by_role("button", name="Cancel: when the battery is below 30%").click()
    expect(page.locator("#conditions")).to_be_hidden()


def test_an_orbit_is_previewed_confirmed_paused_and_resumed(page, probe):
    card = order(page, "circle the table at 2 m")
    expect(page.locator("#proposal")).to_have_text(re.compile(r"Proposed: \d\d m, \d+ s"))
    ring = page.locator("#map .proposed").first
    expect(ring).to_be_visible()
    ring_y, table_y = page.evaluate(  # In one call, as the map may be drawn again between two.
        """['#map .proposed', '#map .object']
        .map(name => document.querySelector(name).getBoundingClientRect().y)"""
    )
    assert ring_y < table_y
    assert probe.states[-1].phase == "hovering"
    page.get_by_role("button", name="Yes", exact=True).click()
    expect(card.locator(".badge")).to_have_text("answered")
    expect(ring).to_have_count(0)
    until(lambda: probe.states[-1].progress > 0.6)
    page.get_by_role("button", name="Pause", exact=True).click()
    expect(page.locator("#phase")).to_contain_text("Paused")
    expect(page.locator("#steps")).to_contain_text("orbit the table")
    assert until(lambda: probe.states[-1].speed_mps < 0.1)
    page.get_by_role("button", name="Resume", exact=True).click()
    resumed = page.locator(".order").filter(has_text="Left to fly")
    expect(resumed.locator(".badge")).to_have_text("done")
    flown = [o for o in probe.outcomes if o.interpretation.steps][-3:]
    assert [o.outcome for o in flown] == ["stopped", "done", "done"]
    assert math.dist((flown[0].x, flown[0].y), (flown[2].x, flown[2].y)) > 2


def test_rviz_is_given_topics_that_the_drone_has(probe):
    manager = yaml.safe_load((config_dir() / "sayfly.rviz").read_text())["Visualization Manager"]
    assert manager["Global Options"]["Fixed Frame"] == probe.states[-1].header.frame_id
    types = dict(probe.node.get_topic_names_and_types())
    for display in manager["Displays"][1:]:
        (kind,) = types[f"{probe.namespace}/{display['Topic']['Value']}"]
        assert kind.rpartition("/")[2] == display["Class"].rpartition("/")[2]
