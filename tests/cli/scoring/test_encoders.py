import json

from tests.support.spaces import run_here


def test_it_scores_all_four_fields_and_only_the_commands_that_compare(capsys, tmp_path):
    commands = [
        ("go higher", ["up"]),
        ("turn left", ["turn_right"]),
        ("take a photo", ["photo"]),
        ("go up and then land", ["up", "land"]),
        ("nice weather", []),
    ]
    lines = [{"text": text, "expect": [{"action": a} for a in plan]} for text, plan in commands]
    path = tmp_path / "commands.jsonl"
    path.write_text("\n".join(map(json.dumps, lines)))
    status, rows, _ = run_here(
        capsys, "eval", "encoders", "--commands", path, "--json", "--output", tmp_path
    )
    assert status == 0
    assert {row["field"] for row in rows} == {"patterns", "geometry", "knowledge", "commands"}
    found = {row["task"]: (row["items"], row["score"]) for row in rows}
    assert found["nearest_label"] == (2, 0.5)
    assert found["nearest_example"] == (3, 0.6667)
    assert found["identify"][1] >= 0.5
    assert "Does geometry predict" in (tmp_path / "encoders.html").read_text()
