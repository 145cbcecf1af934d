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
        "  cut: {phrases: [stop recording], service: b}\n",
    )
    texts = ("start recording", "land", "go home", "stop recording")
    assert [lab.interpret(t).plan[0].action for t in texts] == [
        "record",
        "land",
        "return_home",
        "stop",
    ]
    assert len(lab.warnings) == 3
    assert "line 3: 'stop recording' must always mean that I hover" in lab.warnings[2]


@pytest.mark.parametrize("actions", ["", " null", " {horn: {phrases: [stop], service: a}}"])
def test_a_file_with_no_usable_phrase_still_loads(tmp_path, actions):
    assert load(tmp_path, f"actions:{actions}").interpret("land").steps == [{"action": "land"}]
