"""Real Chromium, at the console of a real drone."""

import os
import re
import select
import shutil
import socket
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from tests.support.commands import SAYFLY, marked_environment
from tests.support.ros_client import probing, process, until

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 800}

expect.set_options(timeout=60_000)


@contextmanager
def drone_with_console(folder, *arguments):
    """Gives a probe, and the link that `sayfly fly` printed. The machine has no microphone."""
    with probing() as probe:
        command = [*SAYFLY, "fly", "--console", "0", "--no-input", "--no-knowledge"]
        command += ["--namespace", probe.namespace, "--set", f"log.folder={folder}/flights"]
        command += ["--set", "flight.arrival_m=0.15", "--set", "flight.arrival_deg=5"]  # Sooner.
        environment, survivors = marked_environment()
        environment["PULSE_SERVER"] = f"unix:{folder}/no-sound-server"
        log = folder / "log"
        with process([*command, *arguments], log, env=environment) as child:
            until(lambda: "Ready" in log.read_text() or child.poll() is not None, 600)
            assert child.poll() is None, log.read_text()
            probe.wait_for_commander()
            yield probe, until(lambda: re.search(r"Console: (\S+)", log.read_text()))[1]
        until(lambda: not survivors())
        assert "console:" not in log.read_text()


@contextmanager
def chromium(recording=None):
    """Its microphone plays `recording` over and over."""
    program = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert program, "Run: sudo apt install chromium"
    flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream", "--mute-audio"]
    flags += [f"--use-file-for-fake-audio-capture={recording}"] if recording else []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", *flags]
        )
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def page_at(browser, link, **options):
    """No script may fail, and nothing may be asked of any other host."""
    context = browser.new_context(**{"viewport": DESKTOP, "reduced_motion": "reduce", **options})
    context.set_default_timeout(60_000)
    page, errors, hosts = context.new_page(), [], set()
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    try:
        page.goto(link)
        yield page
    finally:
        context.close()
    assert (errors, hosts) == ([], {urlsplit(link).netloc})


def wait_for_link(page):
    expect(page.locator("body")).to_have_attribute("data-link", "up")


def order(page, text):
    """Gives its card."""
    wait_for_link(page)
    cards = page.locator(".order").filter(has=page.get_by_text(text, exact=True))
    before = cards.count()
    page.get_by_role("textbox", name="Order").fill(text)
    page.keyboard.press("Enter")
    expect(cards).to_have_count(before + 1)
    return cards.nth(before)


class Cable:
    """Between the browser and the console. Stalled, it keeps what is sent, as a radio link does."""

    def __init__(self, link):
        self._target = "127.0.0.1", urlsplit(link).port
        self._door = socket.create_server(("127.0.0.1", 0))
        self.link = f"http://127.0.0.1:{self._door.getsockname()[1]}/"
        self.is_stalled = False
        self._ending = threading.Event()
        self._thread = threading.Thread(target=self._carry)
        self._thread.start()

    def close(self):
        self._ending.set()
        self._thread.join()

    def _carry(self):
        peers = {}
        while not self._ending.wait(0.02 if self.is_stalled else 0):
            ready = [] if self.is_stalled else select.select([self._door, *peers], [], [], 0.02)[0]
            for end in ready:
                if end is self._door:
                    near, far = end.accept()[0], socket.create_connection(self._target)
                    peers |= {near: far, far: near}
                elif end in peers and not _copy(end, peers[end]):
                    other = peers.pop(end)
                    peers.pop(other).close()
                    other.close()
        for end in (self._door, *peers):
            end.close()


def _copy(source, target):
    with suppress(OSError):
        data = source.recv(65_536)
        target.sendall(data)
        return bool(data)
    return False
