import json

import pytest

from sayfly.cli.main import main

TALK = """
- name: mixed
  turns:
  - {say: take off to 2 m, z: 2}
  - {say: go forward 6 m, seconds: 1, flying: true}
  - {say: "how far is the shed?", seconds: 0.1, flying: true, says: [shed is]}
  - {say: stop, flying: false}
  - {say: go left 1 m, by: [0, 1, 0, 0]}
  - {say: go left 1 m, by: [0, -1, 0, 0]}
  - {say: go up 1 m}
  - {say: "how high are you?", says: [battery]}
  - {say: do a backflip, near: car}
"""


def test_each_turn_is_scored_by_its_pose_and_its_reply(tmp_path, capsys):
    (tmp_path / "talk.yaml").write_text(TALK)
    assert main(["eval", "conversations", str(tmp_path / "talk.yaml"), "--json"]) == 0
    misses = json.loads(capsys.readouterr().out)["misses"]
    assert {m["number"]: m["is_wrong_motion"] for m in misses} == {
        6: True,
        7: True,
        8: False,
        9: False,
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- {name: a, turns: [{sya: up}]}", "line 1"),
        ("- {name: a, turns: [{say: up, says: ['(']}]}", "line 1: missing )"),
        ("- {name: a, start: here, turns: [{say: up}]}", "line 1"),
        ("", "it should be a valid list"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, capsys, text, cause):
    (tmp_path / "talk.yaml").write_text(text)
    assert main(["eval", "conversations", str(tmp_path / "talk.yaml")]) != 0
    assert cause in capsys.readouterr().err
