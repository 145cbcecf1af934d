import asyncio

import aiohttp
import pytest

from sayfly.console import limits
from tests.support.console_server import TOKEN, standing


@pytest.fixture
def stand():
    with standing() as stand:
        yield stand


def visit(stand, job, **headers):
    async def run():
        everything = {"Origin": stand.origin, **headers}
        given = {name: value for name, value in everything.items() if value is not None}
        async with aiohttp.ClientSession(stand.origin, headers=given) as session:
            return await asyncio.wait_for(job(session), 60)

    return asyncio.run(run())


def statuses(stand, token="", **headers):
    """Of a stop, and of a socket."""

    async def job(session):
        stop = await session.post("/stop", headers={"Authorization": f"Bearer {token}"})
        try:
            async with session.ws_connect("/socket", protocols=["sayfly", f"token.{token}"]):
                return stop.status, 101
        except aiohttp.WSServerHandshakeError as error:
            return stop.status, error.status

    return visit(stand, job, **headers)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": None},
        {"Origin": "http://other.example", "Host": "other.example"},
    ],
)
def test_another_site_can_neither_command_nor_watch(stand, headers):
    assert statuses(stand, **headers) == (403, 403)
    assert not stand.stops


def test_with_a_token_only_its_holder_is_let_in(tmp_path):
    (tmp_path / "token").write_text(TOKEN)
    with standing(console__token_file=tmp_path / "token") as stand:
        assert statuses(stand) == statuses(stand, TOKEN.upper()) == (401, 401)
        assert not stand.stops
        assert statuses(stand, TOKEN) == (204, 101)
        assert stand.stops == ["all"]


def test_only_the_page_is_served_and_it_cannot_be_framed(stand):
    async def job(session):
        paths = ("/", "/server.py", "/..%2Fserver.py", "/photos/0")
        return [await session.get(path) for path in paths]

    page, *others = visit(stand, job)
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert [answer.status for answer in (page, *others)] == [200, 404, 404, 404]


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["x" * (limits.MAX_MESSAGE_BYTES + 1)], 1009),
        (["[" * 20_000], 1008),
        (['{"type": "order", "text": "land"}'], 1008),
        (['{"type": "order", "text": "land", "tick": -1}'], 1008),
        (['{"type": "press", "tick": 1000, "rate": 0}'], 1008),
        ([b"odd"], 1008),
        (['{"type": "seen"}'] * 3000, 1008),
        ([bytes(30_000)] * 300, 1008),
    ],
)
def test_what_breaks_a_limit_closes_the_socket_and_flies_nothing(stand, messages, code):
    async def job(session):
        socket = await session.ws_connect("/socket", protocols=["sayfly"])

        async def send():
            for message in messages:
                await (socket.send_str if isinstance(message, str) else socket.send_bytes)(message)
                await asyncio.sleep(0)

        sending = asyncio.create_task(send())
        while (message := await socket.receive()).type == aiohttp.WSMsgType.TEXT:
            pass
        await asyncio.gather(sending, return_exceptions=True)
        return message.data

    assert visit(stand, job) == code
    assert not stand.orders


def test_a_full_house_turns_a_browser_away_but_not_its_stop(stand):
    async def job(session):
        sockets = [
            await session.ws_connect("/socket", protocols=["sayfly"])
            for _ in range(limits.MAX_BROWSERS)
        ]
        answers = [(await session.post(path)).status for path in ("/knock", "/stop")]
        await asyncio.gather(*(socket.close() for socket in sockets))
        return answers

    assert visit(stand, job) == [429, 204]
    assert stand.stops == ["all"]
