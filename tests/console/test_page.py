"""The page in real Chromium, on a board that the test fills."""

import json

import pytest
from playwright.sync_api import expect

from sayfly.plan import Step
from tests.support.browser import DESKTOP, PHONE, chromium, page_at, wait_for_link
from tests.support.console_server import TOKEN, answer, certificate, standing, state

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
SMALL_PHONE = {"width": 375, "height": 553}
SIZES = [PHONE, SMALL_PHONE, DESKTOP, {"width": 320, "height": 256}, {"width": 844, "height": 390}]

LOW_CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.05 + 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
  const behind = (element) => {
    const colour = channels(getComputedStyle(element).backgroundColor);
    return colour[3] === 0 ? behind(element.parentElement) : colour;
  };
  const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
  return [...document.body.querySelectorAll(":not(svg *)")].filter(hasText).filter((element) => {
    const ratio = light(channels(getComputedStyle(element).color)) / light(behind(element));
    return Math.max(ratio, 1 / ratio) < 4.5;
  }).map((element) => element.textContent);
}"""

OVERLAPS = """(selector) => {
  const all = [...document.querySelectorAll(selector)];
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return all.filter((one) => all.some((other) => one !== other
    && overlap(one.getBoundingClientRect(), other.getBoundingClientRect())))
    .map((element) => element.outerHTML);
}"""


def scene_with(objects, places=()):
    return {"home": (0, 0), "fence": [], "objects": objects, "places": places}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def stand():
    """With markup wherever a user's words can come."""
    with standing() as stand:
        picture, chat = stand.hub.picture, stand.hub.chat
        thing = {"name": MARKUP, "at": (2, 2), "size": (1, 1)}
        scene = scene_with([thing], [thing])
        candidates = [{"action": MARKUP, "phrase": MARKUP, "score": 0.4}]
        miss = answer(status="refused", reason="no_match", reply=MARKUP, candidates=candidates)
        agenda = {"conditions": [MARKUP], "round": {"number": 2, "total": 5}}
        agenda |= {"halted": {"paused": True, "left": MARKUP}}
        fields = state(question=MARKUP, answers=[MARKUP, "no"], battery=0.15)
        stand.do(picture.state, "", fields, (Step("goto", place=MARKUP), Step("land")))
        stand.do(picture.scene, "", scene)
        stand.do(picture.agenda, "", agenda)
        stand.do(picture.show, "missions", "", [{"name": MARKUP, "about": MARKUP, "readable": 1}])
        stand.do(picture.show, "trouble", "", MARKUP)
        stand.do(chat.heard, "a", MARKUP, MARKUP + "w" * 400)
        stand.do(chat.understood, "a", MARKUP, miss)
        yield stand


@pytest.fixture
def page(browser, stand):
    with page_at(browser, stand.link) as page:
        for name in ("Why", "Teach it", "The map as text"):
            page.get_by_role("button", name=name).dispatch_event("click")
        yield page


def test_words_stay_text(page):
    page.locator("#around").get_by_role("button", name=MARKUP).first.click()
    for part in "chat questions steps around trouble conditions missions help offers".split():
        expect(page.locator(f"#{part}")).to_contain_text(MARKUP)
    expect(page.locator("#map")).to_contain_text(MARKUP[:20])
    assert (page.locator("img[src=x]").count(), page.title()) == (0, "Sayfly console")


def test_stop_is_whole_in_view_and_on_top_at_every_size(page, stand):
    for count, size in enumerate(SIZES, 1):
        page.set_viewport_size(size)
        expect(page.locator("#stop")).to_be_in_viewport(ratio=1)
        box = page.locator("#stop").bounding_box()
        assert min(box["width"], box["height"]) >= 60
        assert page.evaluate("document.body.scrollWidth") <= size["width"]
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        stand.wait_for(lambda count=count: len(stand.stops) == count)


def test_on_a_small_phone_nothing_that_is_needed_is_hidden_or_covered(browser, stand):
    things = [{"name": f"crate {x}", "at": (x / 2, 1), "size": (0.2, 0.2)} for x in range(8)]
    stand.do(stand.hub.picture.scene, "", scene_with(things))
    stand.do(stand.hub.picture.show, "trouble", "", "")
    stand.do(stand.hub.picture.state, "", state(question="Shall I?", answers=["yes", "no"]), ())
    with page_at(browser, stand.link, viewport=SMALL_PHONE, has_touch=True) as page:
        expect(page.locator("#map .object-name")).not_to_have_count(0)
        parts = "#order, #map, :is(#controls, #map-tools, #questions, header) button"
        for part in page.locator(parts).all():
            expect(part).to_be_in_viewport(ratio=0.99)
            assert min(part.bounding_box()["width"], part.bounding_box()["height"]) >= 44
        assert page.evaluate(OVERLAPS, parts) == page.evaluate(OVERLAPS, "#map text") == []
        page.get_by_role("button", name="Help", exact=True).tap()
        page.locator("#help").get_by_role("button", name="crate 0").first.tap()
        expect(page.locator("#order")).to_have_value("go to crate 0")
        expect(page.locator("#order")).to_be_in_viewport(ratio=1)
    assert not stand.orders


def test_the_map_only_offers_orders_and_each_button_sends_its_own_once(browser, stand):
    shed = {"name": "shed", "at": (4, 2), "size": (1, 1)}
    stand.do(stand.hub.picture.scene, "", scene_with([shed]))
    with page_at(browser, stand.link) as page:
        offers = page.locator("#offers")
        expect(page.locator("#round")).to_have_text("Round 2 of 5")
        page.locator("#map .object").dblclick(force=True)
        expect(offers.get_by_role("heading")).to_have_text("Shed")
        offers.get_by_role("button", name="Orbit").click()
        page.locator("#map").press("Enter")
        page.keyboard.press("Enter")
        offers.get_by_role("button", name="Fly here").press("Enter")
        page.get_by_role("button", name=f"Cancel: {MARKUP}").dblclick()
        page.locator("#questions button").first.dblclick()
        page.get_by_role("button", name="Missions", exact=True).click()
        page.get_by_role("button", name="Run").click()
        stand.wait_for(lambda: stand.orders and stand.orders[-1][0] == f"mission {MARKUP}")
    orbit, (spot,), cancel, *words = stand.plans
    assert orbit == [{"action": "orbit", "place": "shed"}]
    assert (spot["x_m"], spot["y_m"]) == pytest.approx((2.25, 1.25), abs=0.1)
    assert (cancel, words) == ([{"action": "cancel_conditions", "number": 1}], [[], []])


def test_a_fleets_card_shows_each_outcome_and_the_chosen_drone_outlasts_a_reload(browser):
    with standing() as stand, page_at(browser, stand.link) as page:
        chat = stand.hub.chat
        stand.do(stand.hub.observe, 1000, ["alpha", "bravo"])
        page.get_by_role("radio", name="Bravo").check()
        page.reload()
        expect(page.get_by_role("button", name="Land Bravo")).to_be_visible()
        expect(page.locator("#welcome .example").first).to_have_text("bravo, take off")
        stand.do(chat.understood, "a", "go up", answer(drone="alpha", reply="Alpha: Climb."))
        stand.do(chat.understood, "a", "go up", answer(drone="bravo", status="refused"))
        stand.do(chat.ended, "a", "alpha", "done")
        expect(page.locator(".verdict")).to_have_text(["done", "refused"])
        stand.do(chat.understood, "b", "no", answer(status="refused", reason="declined"))
        expect(page.locator(".order").nth(1)).to_have_attribute("data-tone", "idle")
        stand.do(chat.heard, "c", "console", "bravo, go up")
        expect(page.locator(".badge")).to_have_text(["mixed", "declined", "sent"])
        setup = json.loads(stand.hub.board.since(0))["setup"]
        stand.do(stand.hub.board.pin, "setup", setup | {"run": "after a restart"})
        expect(page.locator(".badge").last).to_have_text("no answer", timeout=2000)


def test_every_control_has_a_name_and_is_reached_by_tab_and_text_has_contrast(page):
    tree = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    roles = ("button", "textbox", "link", "progressbar", "log", "region", "image")
    names = [n["name"]["value"] for n in tree if n.get("role", {}).get("value") in roles]
    assert len(names) > 20
    assert all(names)
    controls = page.locator(":is(button, input, [tabindex]):visible")
    page.locator("#stop").focus()
    for control in controls.all():
        expect(control).to_be_focused()
        page.keyboard.press("Tab")
    for _ in ("light", "dark"):
        assert page.evaluate(LOW_CONTRAST) == []
        page.get_by_role("button", name="Dark colours").click()


def test_stop_goes_when_the_socket_is_blocked_and_says_so_when_nothing_goes(page, stand):
    page.evaluate("WebSocket.prototype.send = () => {}; 0")
    page.keyboard.press("Escape")
    stand.wait_for(lambda: stand.stops)
    stand.server.close()
    expect(page.get_by_role("alert")).to_contain_text("Connection lost")
    page.keyboard.press("Escape")
    expect(page.get_by_role("log")).to_contain_text("STOP may not have reached the drone")


def test_a_screen_readers_click_latches_the_talk_key_and_stop_cancels_it(page, stand):
    def click_until(expected):
        page.locator("#talk").dispatch_event("click")
        expect(page.get_by_role("button", name=expected)).to_be_visible()
        page.wait_for_timeout(300)

    def endings():
        return [piece.ending for piece in stand.speech if piece.ending]

    click_until("Hold to talk")
    assert not stand.speech
    click_until("Press again to send")
    click_until("Hold to talk")
    click_until("Press again to send")
    page.keyboard.press("Escape")
    stand.wait_for(lambda: len(endings()) == 2)
    assert endings() == ["released", "cancelled"]


def test_sliding_off_the_talk_key_takes_the_words_back(page, stand):
    page.get_by_role("button", name="Turn on the microphone").click()
    page.get_by_role("button", name="Hold to talk").hover()
    page.mouse.down()
    stand.wait_for(lambda: stand.speech)
    page.mouse.move(10, 10)
    page.mouse.up()
    stand.wait_for(lambda: stand.speech[-1].ending == "cancelled")
    expect(page.locator("#talk")).to_have_attribute("data-state", "ready")


def test_over_tls_the_token_comes_from_the_link_or_is_asked_for(browser, tmp_path):
    (tmp_path / "token").write_text(TOKEN)
    with standing(console__token_file=tmp_path / "token", **certificate(tmp_path)) as stand:
        assert stand.link.startswith("https://")
        with page_at(browser, stand.link, ignore_https_errors=True) as page:
            wait_for_link(page)
            assert TOKEN not in page.evaluate("location.href")
        with page_at(browser, stand.origin, ignore_https_errors=True) as page:
            expect(page.get_by_role("alert")).to_contain_text("Token needed")
            page.keyboard.type(f"{TOKEN}\n")
            wait_for_link(page)
            page.locator("#resume").dispatch_event("click")  # Nothing is paused.
            page.get_by_role("button", name="Land").click()
            stand.wait_for(lambda: stand.orders == [("land", 1000)])
            page.get_by_role("button", name="Home").click()
            stand.wait_for(
                lambda: stand.plans == [[{"action": "land"}], [{"action": "return_home"}]]
            )
