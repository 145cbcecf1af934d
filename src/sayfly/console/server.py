"""Serves the page and its socket, on a thread of its own."""

import asyncio
import logging
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from sayfly.console.access import Access
from sayfly.console.browser import Browser
from sayfly.console.hub import Hub
from sayfly.console.limits import MAX_BROWSERS, MAX_MESSAGE_BYTES
from sayfly.errors import SayflyError

PAGE = Path(__file__).parent / "page"

_FRAME_S = 0.1
_DROP_AFTER_S = 10.0
"""Of silence beyond what counts as lost. Then its place is freed."""
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_TYPES |= {".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "object-src 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Server:
    """Serves the console's page and its WebSocket, on a thread of its own."""

    def __init__(self, hub: Hub, access: Access, port: int) -> None:
        self._hub, self._access = hub, access
        self._files = {p.name: p.read_bytes() for p in PAGE.glob("*") if p.suffix in _TYPES}
        if "index.html" not in self._files:
            raise SayflyError("The console's page is missing. Install the package again.")
        self._socket = access.listen(port)
        self.port: int = self._socket.getsockname()[1]
        self._browsers: dict[Browser, web.WebSocketResponse] = {}
        self._loop, self._ending = asyncio.new_event_loop(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="console", daemon=True)
        self._thread.start()

    @property
    def is_alive(self) -> bool:
        return self._thread.is_alive()

    def post(self, job: Callable[..., None], *arguments: Any) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # It has closed.
            self._loop.call_soon_threadsafe(job, *arguments)

    def transcribed(self, id: str, transcript: dict[str, object]) -> None:
        for browser in self._browsers:
            if id.startswith(browser.prefix):
                browser.transcript = transcript

    def close(self) -> None:
        self._ending.set()
        self._thread.join(5)

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._serve())
        finally:
            self._loop.close()

    async def _serve(self) -> None:
        app = web.Application(middlewares=[self._guard], client_max_size=MAX_MESSAGE_BYTES)
        app.on_response_prepare.append(_add_headers)
        app.router.add_get("/socket", self._connect)
        app.router.add_post("/knock", self._knock)
        app.router.add_post("/stop", self._stop)
        app.router.add_get("/photos/{name}", self._photo)
        app.router.add_get("/{name:[^/]*}", self._file)
        # A malformed request is its sender's trouble, and must not scroll the pilot's terminal.
        quiet = logging.Logger("console", logging.CRITICAL)
        runner = web.AppRunner(app, access_log=None, logger=quiet, shutdown_timeout=0.5)
        await runner.setup()
        await web.SockSite(runner, self._socket, ssl_context=self._access.tls).start()
        while not self._ending.is_set():
            self._hub.update()
            await asyncio.sleep(_FRAME_S / 2)
        self._hub.close()
        await runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._access.knows_host(request.headers.get("Host", "")):
            raise web.HTTPForbidden(text="Unknown host name. Add it to the setting console.names.")
        return await handler(request)

    def _admit(self, request: web.Request, token: str) -> None:
        if not self._access.is_own_page(request.headers.get("Origin", ""), request.host):
            raise web.HTTPForbidden(text="Only the console's own page may command the drone.")
        if not self._access.accepts(token):
            raise web.HTTPUnauthorized(text="The token is missing or wrong.")

    def _check_room(self) -> None:
        if len(self._browsers) >= MAX_BROWSERS:
            raise web.HTTPTooManyRequests(text=f"The limit is {MAX_BROWSERS} browsers at a time.")

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name not in self._files:
            raise web.HTTPNotFound
        kind = _TYPES[Path(name).suffix]
        return web.Response(body=self._files[name], content_type=kind, charset="utf-8")

    async def _photo(self, request: web.Request) -> web.Response:
        jpeg = self._hub.picture.photo(request.match_info["name"])
        if jpeg is None:
            raise web.HTTPNotFound
        return web.Response(body=jpeg, content_type="image/jpeg")

    async def _knock(self, request: web.Request) -> web.Response:
        """A page cannot see why a socket was refused, so it asks here first."""
        self._admit(request, _bearer(request))
        self._check_room()
        return web.Response(status=204)

    async def _stop(self, request: web.Request) -> web.Response:
        """On a connection of its own, so that it waits behind no audio."""
        self._admit(request, _bearer(request))
        self._hub.stop(request.query.get("press", "")[:40])
        if not self._hub.has_link:
            raise web.HTTPServiceUnavailable(text="There is no signal from the drone.")
        return web.Response(status=204)

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        # The only header of a socket that a page can set.
        offered = request.headers.get("Sec-WebSocket-Protocol", "")
        self._admit(request, offered.partition("token.")[2].strip())
        self._check_room()
        socket = web.WebSocketResponse(
            protocols=["sayfly"],
            max_msg_size=MAX_MESSAGE_BYTES,
            compress=False,
            timeout=0.5,
            receive_timeout=self._hub.silence_s + _DROP_AFTER_S,
        )
        browser = Browser(self._hub)
        self._browsers[browser] = socket
        try:
            await socket.prepare(request)
            await _converse(browser, socket)
        finally:
            del self._browsers[browser]
            browser.close()
        return socket


async def _converse(browser: Browser, socket: web.WebSocketResponse) -> None:
    sending = asyncio.create_task(_send_frames(browser, socket))
    try:
        async for message in socket:
            if message.type in (WSMsgType.TEXT, WSMsgType.BINARY):
                browser.receive(message.data)
                await asyncio.sleep(0)  # Or a backlog here would hold up another's stop.
    except (SayflyError, asyncio.TimeoutError) as error:
        browser.close()
        await socket.close(code=WSCloseCode.POLICY_VIOLATION, message=str(error).encode())
    finally:
        sending.cancel()


async def _send_frames(browser: Browser, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while not socket.closed:
            if frame := browser.frame():
                await socket.send_str(frame)
            await asyncio.sleep(_FRAME_S)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _bearer(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")
