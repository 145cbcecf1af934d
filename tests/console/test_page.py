"""The page in real Chromium, on a board that the test fills."""

import pytest
from playwright.sync_api import expect

from sayfly.plan import Step
from tests.browser import DESK, PHONE, chromium, page_at, wait_for_link
from tests.stand import TOKEN, certificate, standing, state

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
SIZES = [PHONE, DESK, {"width": 320, "height": 256}, {"width": 844, "height": 390}]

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
        scene = {"home": (0, 0), "fence": [], "objects": [thing], "places": [thing]}
        candidates = [{"action": MARKUP, "phrase": MARKUP, "score": 0.4}]
        answer = {"drone": "", "status": "refused", "reason": "no_match", "reply": MARKUP}
        answer |= {"confidence": 0.2, "threshold": 0.7, "candidates": candidates}
        fields = state(question=MARKUP, answers=[MARKUP, "no"], battery=0.15)
        stand.do(picture.state, "", fields, (Step("goto", place=MARKUP), Step("land")))
        stand.do(picture.show, "scene", "", scene)
        stand.do(picture.show, "trouble", "", MARKUP)
        stand.do(chat.heard, "a", MARKUP, MARKUP + "w" * 400)
        stand.do(chat.understood, "a", MARKUP, answer)
        yield stand


@pytest.fixture
def page(browser, stand):
    with page_at(browser, stand.link) as page:
        for name in ("Why", "Teach it", "The map as text"):
            page.get_by_role("button", name=name).dispatch_event("click")
        yield page


def test_words_stay_text(page):
    for part in ("#chat", "#questions", "#steps", "#around", "#trouble"):
        expect(page.locator(part)).to_contain_text(MARKUP)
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
            page.get_by_role("button", name="Land").click()
            stand.wait_for(lambda: stand.orders == [("land", 1000)])
            page.get_by_role("button", name="Home").click()
            stand.wait_for(lambda: stand.actions == ["land", "return_home"])
