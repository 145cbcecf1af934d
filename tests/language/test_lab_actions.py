from pathlib import Path

import pytest

from sayfly import Interpreter
from sayfly.errors import SayflyError
from sayfly.settings import load_settings

ACTIONS = """\
actions:
  lights_on: {phrases: [lights on, turn on the lights], service: lights/on}
  lights_off: {phrases: [lights off, turn off the lights], service: lights/off}
  drop_payload: {phrases: [drop the package, release the payload], service: /gripper/open}
"""


def load(folder, text):
    (folder / "actions.yaml").write_text(text)
    return Interpreter(load_settings(overrides={"language.actions": str(folder / "actions.yaml")}))


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    return load(tmp_path_factory.mktemp("lab"), ACTIONS)


@pytest.mark.parametrize(
    ("text", "actions"),
    [
        ("lights on", ["lights_on"]),
        ("could you switch the lights off", ["lights_off"]),
        ("put the lights on", ["lights_on"]),
        ("go up then release the payload and land", ["up", "drop_payload", "land"]),
        ("turn left", ["turn_left"]),
        ("don't drop the package", []),
        ("drop the package if nobody is there", []),
        ("she turned on the lights", []),
        ("lights", []),
    ],
)
def test_a_labs_action_needs_no_retraining(lab, text, actions):
    assert [step.action for step in lab.interpret(text).plan] == actions
    assert lab.warnings == []


def test_phrases_too_close_to_another_action_are_reported(tmp_path):
    extra = (
        "  lamp: {phrases: [turn the lights on], service: lamp}\n  hoist: {phrases: [go "
        "higher], service: hoist}\n"
    )
    warnings = "\n".join(load(tmp_path, ACTIONS + extra).warnings)
    assert (
        "'turn on the lights' (lights_on) is too close to 'turn the lights on' (lamp)" in warnings
    )
    assert "'go higher' (hoist) is too close to the built-in action up" in warnings


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("land: {phrases: [perch], service: a}", "line 5: 'land' is built in"),
        (
            "horn: {phrases: [honk], service: not a name}",
            "line 5: 'not a name' is not a ROS service",
        ),
        ("horn: {phrase: [honk], service: a}", "line 5: unknown key"),
    ],
)
def test_a_bad_action_names_its_line(tmp_path, entry, message):
    with pytest.raises(SayflyError, match=message):
        load(tmp_path, f"{ACTIONS}  {entry}\n")


def test_a_phrase_that_clashes_with_stop_land_or_home_is_named_and_the_rest_work(tmp_path):
    lab = load(
        tmp_path,
        "actions:\n  record: {phrases: [start recording, land, go home], service: a}\n"
        "  cut: {phrases: [stop now], service: b}\n",
    )
    texts = ("start recording", "land", "go home", "stop now")
    assert [lab.interpret(t).plan[0].action for t in texts] == [
        "record",
        "land",
        "return_home",
        "stop",
    ]
    assert len(lab.warnings) == 3
    assert "line 3: 'stop now' must always mean that I hover" in lab.warnings[2]


@pytest.mark.parametrize("actions", ["", " null", " {horn: {phrases: [stop], service: a}}"])
def test_a_file_with_no_usable_phrase_still_loads(tmp_path, actions):
    assert load(tmp_path, f"actions:{actions}").interpret("land").steps == [{"action": "land"}]


EXAMPLE = Path(__file__).parents[2] / "examples/actions/camera.yaml"
MORE = """
  mode:
    phrases: ["switch the camera to {mode}", "white balance {warmth} in {mode}"]
    arguments:
      mode: {choices: [night vision, 720p, 1080p]}
      warmth: {unit: kelvin, min: 2000, max: 9000, default: 5000}
    service: mode
    message: {data: "{mode} {warmth}"}
  winch:
    phrases: ["pay out {length} of rope"]
    arguments: {length: {unit: m, min: 0, max: 10}}
    service: winch
    message: {data: "{length}"}
  hook:
    phrases: ["{way} the hook {length}"]
    arguments: {way: {choices: [lower, raise]}, length: {unit: m, min: 0, max: 10}}
    service: hook
    message: {data: "{way} {length}"}
"""
STOP = {"action": "stop"}


def tilt(way, angle):
    return {"action": "tilt_camera", "way": way, "angle": angle}


@pytest.fixture(scope="module")
def gear(tmp_path_factory):
    return load(tmp_path_factory.mktemp("gear"), EXAMPLE.read_text() + MORE)


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Tilt the camera down 30 degrees", [tilt("down", 30)]),
        ("move the camera up by fifteen degrees", [tilt("up", 15)]),
        ("lights to 0%", [{"action": "lights", "level": 0}]),
        ("dim the lights to forty percent", [{"action": "lights", "level": 40}]),
        ("switch the camera to 1080p", [{"action": "mode", "mode": "1080p"}]),
        (
            "white balance 3200 kelvin in night vision",
            [{"action": "mode", "mode": "night_vision", "warmth": 3200}],
        ),
        ("pay out ten feet of rope", [{"action": "winch", "length": 3.048}]),
        (
            "aim the gimbal at the red car and land",
            [{"action": "aim_gimbal_at", "target": "red car"}, {"action": "land"}],
        ),
        ('{"action": "lights", "level": "40"}', [{"action": "lights", "level": 40}]),
        ("stop recording", [STOP, {"action": "stop_recording"}]),
        ("please stop the recording", [STOP, {"action": "stop_recording"}]),
        ("stop moving", [STOP]),
        ("go down 2 meters", [{"action": "down", "distance_m": 2}]),
        ("dim the lights by 20 percent", []),
        ("don't tilt the camera down 30 degrees", []),
        ("tilt the camera down 3 meters", []),
        ("pay out 3 of rope", []),
        ("winch down 2 meters", []),
        ("lower and raise the hook 1 m", []),
        ("lower the hook to 2 meters", []),
        ("the camera is down 30 degrees", []),
        ("lower the hook by 2 m", [{"action": "hook", "way": "lower", "length": 2}]),
    ],
)
def test_arguments_are_read_with_no_retraining(gear, text, steps):
    assert gear.interpret(text).steps == steps


@pytest.mark.parametrize(
    ("text", "status", "reply"),
    [
        ("lights to 140%", "refused", "level must be a number from 0 to 100, not 140"),
        ("lights to minus 5 percent", "refused", "not -5"),
        ('{"action": "lights", "level": 400}', "refused", "from 0 to 100"),
        ('{"action": "lights"}', "refused", "needs level"),
        ("tilt the camera down", "ask", "How many degrees?"),
    ],
)
def test_a_bad_or_missing_value_sends_nothing(gear, text, status, reply):
    result = gear.interpret(text)
    assert (result.status, result.steps) == (status, [])
    assert reply in result.reply


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("service: a, topic: b", "one of service, topic and action"),
        ("topic: b", "give a type"),
        ("topic: b, type: std_srvs/srv/Trigger", "give a type, as package/msg/Name"),
        ("service: a, message: {data: '{level}'}", "no argument 'level'"),
        ("service: a, arguments: {level: {min: 0}}", "needs a min, and a max"),
        ("service: a, arguments: {level: {min: 0, max: 1}}", "never sends level"),
        ("service: a, arguments: {n: {min: 0, max: 1}}, message: {data: '{n}'}", "it needs {n}"),
        ("service: a, arguments: {level: {min: 0, max: 1, default: 2}}", "from 0 to 1, not 2"),
        ("service: a, arguments: {steps: {place: true}}", "'steps' is taken"),
        ("service: a, arguments: {n: {unit: m, min: 0, max: 1, send_in: s}}", "cannot be sent in"),
    ],
)
def test_a_bad_argument_or_endpoint_names_its_line(tmp_path, keys, message):
    with pytest.raises(SayflyError, match=f"line 5: .*{message}"):
        load(tmp_path, f"{ACTIONS}  horn: {{phrases: [honk], {keys}}}\n")
