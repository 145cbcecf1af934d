import json
from xml.etree import ElementTree

import pytest

from sayfly.cli.main import main
from tests.support.commands import records, sayfly

BACK = '{"action": "backward", "distance_m": 11}'


@pytest.fixture
def run(capsys):
    def preview(*arguments):
        return main(["preview", *map(str, arguments)]), *capsys.readouterr()

    return preview


def test_each_line_of_input_starts_afresh_and_a_description_finds_its_object():
    lines = "go up one meter\ngo up one meter\ngo to the automobile\n"
    first, second, third = records(sayfly("preview", "--json", "--start", "-1,0,2,0", stdin=lines))
    assert first["path"] == second["path"]
    assert second["pose"]["z"] == pytest.approx(3, abs=0.05)
    assert third["steps"] == [{"action": "goto", "place": "car"}]


def test_the_lines_of_a_script_follow_one_another(run, tmp_path):
    script = tmp_path / "tour.txt"
    script.write_text("# Tour\n1. take off\n2. climb to 90 meters\n3. go forward 2 meters\nagain\n")
    status, out, _ = run("--script", script, "--json", "--plot", tmp_path / "tour.png")
    rows = [json.loads(line) for line in out.splitlines()]
    assert (status, [row["line"] for row in rows if row["outcome"] == "done"]) == (3, [2, 4, 5])
    assert [rows[-1]["pose"][axis] for axis in "xz"] == pytest.approx([4, 1.5], abs=0.06)
    assert (tmp_path / "tour.png").read_bytes().startswith(b"\x89PNG")


def test_a_plan_that_asks_first_is_flown_only_with_yes(run):
    assert "Shall I?" in run("--steps", BACK, "--start", "0,0,2,0")[1]
    assert "done: 11.0 m" in run("--steps", f"[{BACK}]", "--start", "0,0,2,0", "--yes")[1]


@pytest.mark.parametrize("start", ["0,0,2,0", "0,0,0,0"])
def test_the_plot_shows_names_as_text_whether_or_not_anything_is_flown(run, tmp_path, start):
    world, plot = tmp_path / "yard.yaml", tmp_path / "plot.svg"
    world.write_text("objects: [{name: '<b>$\\frac$', at: [-3, 0, 0], size: [1, 1, 0.5]}]")
    assert run("--steps", BACK, "--start", start, "--yes", "--world", world, "--plot", plot)[0] == 0
    assert ElementTree.parse(plot).getroot().tag.endswith("svg")
    assert "$\\frac$" in plot.read_text()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--steps", "{"], "--steps is not JSON"),
        (["--steps", "[" * 100_000], "--steps is not JSON"),
        (["--steps", "[]"], "Give a list of 1 to"),
        (["--steps", '{"action": "photo", "look": "up"}'], "look must be ahead or down"),
        (["land", "--steps", BACK], "only one of"),
        (["land", "--start", "1,2,3"], "X,Y,Z,YAW_DEG"),
        (["land", "--start", "nan,0,1,0"], "finite"),
        (["land", "--start", "0,0,-1,0"], "under the ground"),
        (["land", "--plot", "plot.doc"], "ends in .png"),
        (["land", "--world", "mars"], "Unknown world"),
        (["--script", "/no/such/file"], "Cannot read"),
    ],
)
def test_bad_input_is_named(run, arguments, message):
    status, out, errors = run(*arguments)
    assert (status, out) == (1, "")
    assert message in errors
