from sayfly import Interpreter
from sayfly.settings import load_settings


def nearest_label(**extra):
    return Interpreter(load_settings(overrides={"language.method": "nearest-label", **extra}))


def test_it_takes_the_nearest_of_nine_labels_and_nothing_else():
    interpreter = nearest_label()
    assert interpreter.interpret("move forward three feet").steps == [{"action": "forward"}]
    assert interpreter.interpret("do not turn left").steps == [{"action": "turn_left"}]
    assert interpreter.interpret("what a lovely day").status == "accepted"


def test_it_takes_any_label_set(tmp_path):
    (tmp_path / "labels.yaml").write_text(
        "photo: [use the camera]\nland: [descend to the ground]\n"
    )
    result = nearest_label(**{"language.labels": str(tmp_path / "labels.yaml")}).interpret(
        "take a picture"
    )
    assert [(c.action, c.phrase) for c in result.candidates] == [
        ("photo", "use the camera"),
        ("land", "descend to the ground"),
    ]


def test_a_label_file_cannot_give_land_another_meaning(tmp_path):
    (tmp_path / "labels.yaml").write_text("up: [land, climb]\nland: [touch down and land]")
    overrides = {
        "language.method": "nearest-label",
        "language.labels": str(tmp_path / "labels.yaml"),
    }
    assert Interpreter(load_settings(overrides=overrides)).interpret("land").steps == [
        {"action": "land"}
    ]
