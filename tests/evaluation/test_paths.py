import json

import pytest

from sayfly.cli.main import main

SQUARE = [{"action": way, "distance_m": 2} for way in ("forward", "right", "backward", "left")]


def scored(tmp_path, capsys, rows):
    path = tmp_path / "rows.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    code = main(["eval", "commands", str(path), "--by-path", "--start", "0,0,3,0", "--json"])
    return code, capsys.readouterr()


def test_other_steps_count_as_right_only_if_they_fly_the_same_path(tmp_path, capsys):
    rows = [
        {"text": "climb 2 m", "expect": [{"action": "altitude", "altitude_m": 5}]},
        {"text": "fly east 3 m", "expect": [{"action": "goto_point", "x_m": 3}]},
        {"text": "what a nice day", "expect": []},
        {"text": "climb 2 m", "expect": [{"action": "altitude", "altitude_m": 2}]},
        {"text": "turn left 90 degrees", "expect": [{"action": "turn_right", "angle_deg": 270}]},
        {"text": "left 2 m, forward 2 m, right 2 m, back 2 m", "expect": SQUARE},
        {"text": "go up 1 m", "expect": []},
        {"text": "do a barrel roll", "expect": SQUARE},
        {"text": "up 2 m", "expect": [{"action": "altitude", "altitude_m": 3}], "start": "0,0,1,0"},
    ]
    misses = json.loads(scored(tmp_path, capsys, rows)[1].out)["misses"]
    assert {miss["line"]: miss["wrong_motion"] for miss in misses} == {
        **dict.fromkeys((4, 5, 6, 7), True),
        8: False,
    }


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"expect": [{"action": "up", "distance_m": 900}]}, "line 1: its steps cannot be flown"),
        ({"expect": [], "start": "here"}, "line 1: `start`"),
    ],
)
def test_a_faulty_row_is_named(tmp_path, capsys, row, cause):
    code, printed = scored(tmp_path, capsys, [{"text": "go up", **row}])
    assert code != 0
    assert cause in printed.err
