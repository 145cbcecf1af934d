import pytest

from sayfly.dialogue.dispatch import Dispatch, Route

ALL = ("alpha", "bravo", "charlie")


@pytest.fixture
def dispatch(interpreter):
    return Dispatch(ALL, interpreter.interpret)


@pytest.mark.parametrize(
    ("text", "drones", "rest"),
    [
        ("alpha, climb two metres", ("alpha",), "climb two metres"),
        ("Hey Bravo go left", ("bravo",), "go left"),
        ("charlie and alpha: land", ("alpha", "charlie"), "land"),
        ("turn left, bravo", ("bravo",), "turn left"),
        ("land bravo", ("bravo",), "land"),
        ("alpha stop", ("alpha",), "stop"),
        ("everyone land", ALL, "land"),
        ("all drones, take off", ALL, "take off"),
        ("all land", ALL, "land"),
        ("STOP!", ALL, "stop"),
        ("cut the motors", ALL, "cut the motors"),
        ("stop and go left", ALL, "stop"),
        ("alpha stop, bravo go on", ALL, "stop"),
        ("stop alpha it is too near the wall", ALL, "stop"),
        ("stop " * 500, ALL, "stop"),
    ],
)
def test_an_order_goes_to_those_it_names(dispatch, text, drones, rest):
    assert dispatch.route(text) == Route(drones, rest)


@pytest.mark.parametrize(
    "text",
    [
        "climb two metres",
        "all right, go up",
        "all the way up",
        "everyone but alpha land",
        "alpha go up and bravo go down",
        "fly to bravo",
        "delta, climb",
        "alpha",
        "yes",
    ],
)
def test_where_it_is_unclear_who_is_meant_none_moves(dispatch, text):
    assert not isinstance(dispatch.route(text), Route)


def test_a_bare_yes_answers_only_those_who_were_asked_last(dispatch):
    dispatch.route("alpha, go forward twelve meters")
    dispatch.route("bravo, go back twelve meters")
    assert dispatch.route("yes", asking=dict.fromkeys(ALL, ("yes", "no"))) == Route(
        ("bravo",), "yes"
    )
    assert (
        dispatch.route("nice weather today", asking=dict.fromkeys(ALL, ("yes", "no"))).status
        == "ignored"
    )


def test_a_bare_direction_goes_only_to_the_drone_that_asked_for_one(dispatch):
    dispatch.route("bravo, go back twelve meters")
    asking = {"alpha": ["left", "right", "no"], "bravo": ["yes", "no"]}
    assert dispatch.route("left", asking) == Route(("alpha",), "left")
    assert dispatch.route("up", asking).reason == "which_drone"


def test_help_with_no_call_sign_gives_examples_with_one(dispatch):
    assert dispatch.route("help").reply.startswith("Try: alpha, take off;")
