import json

import pytest

from sayfly.cli.main import main
from tests.support.commands import records, sayfly
from tests.support.missions import write_mission
from tests.support.surface import assert_fields_are_listed

HOP = [{"action": "takeoff", "altitude_m": 0.6}]


@pytest.fixture
def run(data_folder, capsys, monkeypatch):
    """In this process, which is much quicker. It gives the status, the rows and the errors."""
    monkeypatch.setattr("sayfly.cli.main.log_to_stderr", lambda: None)

    def run(*arguments):
        status = main([*map(str, arguments), "--json"])
        output = capsys.readouterr()
        rows = [json.loads(line) for line in output.out.splitlines()]
        assert_fields_are_listed(["python", "-m", "sayfly", *arguments], rows)
        return status, rows, output.err

    return run


def test_save_show_preview_list_and_remove(run, data_folder):
    _, (saved,), _ = run("mission", "save", "Hop", "--steps", json.dumps(HOP), "--about", "A check")
    assert (saved["name"], saved["about"], saved["steps"]) == ("Hop", "A check", HOP)
    assert "Pass --yes" in run("mission", "save", "hop", "--steps", '{"action": "land"}')[2]
    for name in ("hop", saved["file"]):
        assert run("mission", "show", name)[1] == [saved]
        assert run("mission", "preview", name)[1][0]["pose"]["z"] == pytest.approx(0.6, abs=0.1)
    write_mission(data_folder, "bad", "{action: up}", "{action: lnad}")
    status, rows, errors = run("mission", "list")
    assert (status, rows) == (1, [saved])
    assert "bad.yaml, line 5: There is no action 'lnad'. Did you mean 'land'?" in errors
    assert [run("mission", "remove", "hop")[0] for _ in range(2)] == [0, 1]


def test_words_are_saved_only_if_they_are_a_whole_order(run):
    _, (saved,), _ = run("mission", "save", "out", "go to the shed")
    assert saved["steps"] == [{"action": "goto", "place": "shed"}]
    assert "Not saved" in run("mission", "save", "lunch", "make me a sandwich")[2]
    assert "would stop the drone" in run("mission", "save", "abort", "land")[2]


def test_a_preview_runs_what_its_script_saved_and_stores_nothing(run, data_folder, tmp_path):
    lines = ['{"action": "up", "distance_m": 1}', "save mission hop", "missions", "mission hop"]
    (tmp_path / "script").write_text("\n".join(lines))
    status, rows, _ = run("preview", "--script", tmp_path / "script", "--start", "0,0,1,0")
    assert (status, rows[2]["reply"]) == (0, "Missions: hop.")
    assert rows[3]["pose"]["z"] == pytest.approx(3, abs=0.1)
    assert not (data_folder / "missions").exists()


@pytest.mark.ros
def test_fly_flies_a_mission_and_lands(data_folder):
    write_mission(data_folder, "hop", json.dumps(HOP[0]))
    result = sayfly("fly", "--no-knowledge", "--mission", "hop", "--json")
    (row,) = records(result)
    assert (row["outcome"], row["steps"]) == (
        "done",
        [{"action": "mission", "name": "hop", "steps": HOP}],
    )
    assert (result.returncode, "Landing." in result.stderr) == (0, True)
