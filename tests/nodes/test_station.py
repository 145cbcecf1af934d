"""The ground side and the drone side on two machines whose clocks disagree."""

import time

import pytest

from tests.support.commands import SAYFLY
from tests.support.radio import can_make_machines, client, radio
from tests.support.ros_client import process, until

pytestmark = [
    pytest.mark.ros,
    pytest.mark.skipif(not can_make_machines(), reason="network namespaces need root and TUN"),
]

AHEAD_S = 4
"""About as long as the partition, so that a held-up order would look new by the drone's clock."""


@pytest.fixture(scope="module")
def sides(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sides")
    fly = [*SAYFLY, "fly", "--open-network", "--no-input", "--no-knowledge", "--side"]
    settings = ["--set=failsafe.link_action_after_s=7"]
    with (
        radio(AHEAD_S) as link,
        process(link.drone.command(*fly, "drone", *settings), folder / "drone"),
        process(link.ground.command(*fly, "ground"), folder / "ground"),
        client(link.ground) as operator,
        client(link.drone) as on_board,
    ):
        until(lambda: "Ready" in (folder / "ground").read_text(), 300)
        until(lambda: len(operator.seen["state"]) > 10 and on_board.seen["state"])
        operator.send("heard", "take off to half a meter")
        assert until(lambda: operator.outcome_of("take off to half a meter"))["outcome"] == "done"
        yield link, operator, on_board


def start_moving(operator, on_board, text):
    x = on_board.state["x"]
    operator.send("heard", text)
    until(lambda: abs(on_board.state["x"] - x) > 0.3)


def test_the_clocks_do_disagree(sides):
    _, operator, _ = sides
    until(lambda: operator.state["clock"] > time.time() + AHEAD_S - 1)


def test_orders_and_stops_cross_a_link_that_loses_a_fifth(sides):
    link, operator, on_board = sides
    link.loss, link.delay_s, link.jitter_s = 0.2, 0.08, 0.04
    try:
        for number, stop in enumerate(("stop", "halt", "freeze")):
            text = f"go {'back' if number % 2 else 'forward'} {9 - number} meters"
            start_moving(operator, on_board, text)
            operator.send("utterance", stop)
            assert until(lambda text=text: operator.outcome_of(text))["reason"] == "stop"
            until(lambda stop=stop: operator.outcome_of(stop))
    finally:
        link.loss = link.delay_s = link.jitter_s = 0


def test_a_partition_hovers_and_what_it_held_up_is_never_flown(sides):
    link, operator, on_board = sides
    start_moving(operator, on_board, "keep going back")
    link.loss = 1
    held = {
        "utterance": "go up two meters",
        "heard": "go up three meters",
        "fly": "go up four meters",
    }
    for way, text in held.items():
        operator.send(way, text)
    assert until(lambda: on_board.outcome_of("keep going back"))["reason"] == "link_lost"
    until(lambda: operator.was_told("I have lost contact with the drone."))
    time.sleep(AHEAD_S - 2)
    link.loss = 0
    for text in held.values():
        assert until(lambda text=text: on_board.outcome_of(text))["reason"] == "too_late"
    until(lambda: operator.was_told("regained contact") and on_board.was_told("link is back"))
    assert max(state["z"] for state in on_board.seen["state"]) < 0.7
    operator.send("utterance", "go left ten centimeters")
    assert until(lambda: operator.outcome_of("go left ten centimeters"))["outcome"] == "done"


def test_a_link_that_stays_lost_brings_the_drone_home(sides):
    link, _, on_board = sides
    link.loss = 1
    until(lambda: on_board.state["failsafe"] == "link_gone")
    until(lambda: on_board.state["phase"] == "landed")
    link.loss = 0
    assert abs(on_board.state["x"]) < 0.1
