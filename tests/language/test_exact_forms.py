import json

import pytest

from sayfly.dialogue.dispatch import Dispatch, Route
from sayfly.language.exact_forms import opens_with_a_pause
from sayfly.language.reflex import demands_stop
from sayfly.language.screening import carriable
from sayfly.missions.folder import MissionFolder

UP, STOP = {"action": "up", "distance_m": 1}, {"action": "stop"}


@pytest.mark.parametrize(
    ("steps", "stops"),
    [
        ([STOP], True),
        ([STOP, UP], True),
        ([UP, STOP], False),
        ([{"action": "sequence", "steps": [STOP, UP]}], False),
        ([{"action": "mark", "place": "halt"}], False),
        ([UP] * 29 + [STOP], False),
    ],
)
def test_a_line_of_json_is_its_steps_and_only_a_first_stop_brakes(interpreter, steps, stops):
    text = carriable(json.dumps(steps))
    assert (interpreter.interpret(text).steps, demands_stop(text)) == (steps, stops)


@pytest.mark.parametrize(
    "text",
    [
        '{"action": "stop"}',
        '{"action": "stop"',
        '{"action": "halt"}',
        '{"order": "stop"}',
        '{"action": "stop", "action": "up"}',
        '{"action": "up"} stop',
        "mission hop, stop",
        "save mission abort",
    ],
)
def test_no_slip_loses_a_stop(interpreter, text):
    assert (demands_stop(text), interpreter.interpret(text).reason) == (True, "stop")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{action: up}", "Not valid JSON at character 2"),
        ('{"action": "up", "distance_m": NaN}', "finite"),
        ('{"action": "teleport"}', "no action 'teleport'"),
        ('{"action": "status", "topic": "\\ud800"}', "not plain text"),
        ('{"steps":' + "[" * 8000, "JSON"),
        (json.dumps([UP] * 500), "limit is 9000"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_json_is_refused_with_the_cause(interpreter, text, cause):
    result = interpreter.interpret(text)
    assert (result.status, cause in result.reply) == ("refused", True), result.reply


@pytest.mark.parametrize("step", [{"action": "pause"}, {**STOP, "topic": "pause"}, STOP])
def test_a_typed_pause_brakes_at_once_and_is_told_from_a_stop(step):
    text = json.dumps(step)
    assert (demands_stop(text), opens_with_a_pause(text)) == (True, step != STOP)


@pytest.mark.parametrize("order", [json.dumps([UP, STOP]), json.dumps(UP), "mission hop"])
def test_they_pass_whole_after_a_call_sign(interpreter, order):
    dispatch = Dispatch(["alpha", "bravo"], interpreter.interpret)
    assert dispatch.route(f"alpha, {order}") == Route(("alpha",), order)
    assert dispatch.route(order).reason == "which_drone"
    assert dispatch.route(json.dumps(STOP)).drones == ("alpha", "bravo")


def test_a_saved_mission_is_run_by_a_name_that_sounds_like_other_talk(interpreter, data_folder):
    assert interpreter.interpret("run the car inspection").plan == ()
    (folder := MissionFolder().path).mkdir(parents=True)
    (folder / "car-inspection.yaml").write_text("steps: [{action: land}]")
    assert interpreter.interpret("run the car inspection").reply == "Mission car inspection."
