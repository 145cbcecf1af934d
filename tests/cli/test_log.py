import json
from datetime import datetime
from xml.etree import ElementTree

import pytest

from sayfly import Interpreter
from sayfly.cli.main import main
from sayfly.evaluation.commands import read_commands, score_commands, total_of
from sayfly.flight.shot import Photo
from sayfly.flight_log.folder import logs_in
from sayfly.geometry import Pose
from sayfly.plan import Step
from sayfly.world.description import load_world
from tests.support.logged import logged_rig

MARKUP = "<b>$\\frac$</b> is my hat"
SAID = [
    *("take off", "go forward two meters", "again", "go forward twelve meters"),
    *("go forward three meters", "go back eleven meters", "yes", "climb to fifty meters"),
    *("when I say scoot, go left", "yes", "forget scoot", MARKUP, "fly \x1b[2J", "land"),
]


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flights")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SAYFLY_DATA", str(tmp_path_factory.mktemp("taught")))
        with logged_rig(folder, Interpreter()) as rig:
            for text in SAID:
                rig.fly(text)
    return logs_in(folder)[0]


@pytest.fixture
def run(log, capsys):
    def sayfly_log(*arguments):
        status = main(["log", "--set", f"log.folder={log.parent}", *map(str, arguments)])
        return status, *capsys.readouterr()

    return sayfly_log


def test_flights_are_listed_with_what_was_flown(run, log):
    row = json.loads(run("list", "--json")[1])
    assert (row["orders"], row["max_height_m"], row["ended"]) == (len(SAID), 1.5, True)
    assert row["distance_m"] == pytest.approx(1.5 + 2 + 2 + 3 + 11 + 1.5, abs=0.5)
    assert log.stem in run()[1]


def test_the_export_holds_what_stands_alone_and_is_read_by_the_scorer(run, tmp_path, interpreter):
    output = tmp_path / "ours.jsonl"
    assert run("export", "--output", output)[0] == 0
    commands = {command.text: command for command in read_commands(output)}
    assert {text: command.kind for text, command in commands.items() if text != MARKUP} == {
        "take off": "accepted",
        "go forward two meters": "accepted",
        "go forward twelve meters": "ask",
        "go forward three meters": "accepted",
        "go back eleven meters": "confirmed",
        "climb to fifty meters": "refused",
        "scoot": "taught",
        "land": "accepted",
    }
    assert commands[MARKUP].plans == [[]]
    misses = total_of(score_commands(commands.values(), interpreter.interpret).values()).misses
    assert [miss.command.text for miss in misses] == ["scoot"]
    assert "may hold your corrections" in run("export", "--output", output)[2]


def test_a_plot_shows_orders_as_text(run, log, tmp_path):
    edited = tmp_path / "edited.jsonl"
    edited.write_text(log.read_text().replace("take off", "<b>$\\\\frac$</b> --"))
    assert run("plot", edited, "--output", tmp_path / "flight.svg")[0] == 0
    assert ElementTree.parse(tmp_path / "flight.svg").getroot().tag.endswith("svg")
    assert "\x1b" not in (tmp_path / "flight.svg").read_text()
    assert run("plot", log.stem[:8], "--output", tmp_path / "flight.png")[0] == 0
    assert (tmp_path / "flight.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("tail", [b'{"type":"track","t":9', b"\0" * 300, b'{"text":"\xc3'])
def test_a_torn_last_line_is_passed_over(run, log, tmp_path, tail):
    lines = log.read_bytes().splitlines(keepends=True)
    (tmp_path / "torn.jsonl").write_bytes(b"".join(lines[:-1]) + tail)
    status, out, errors = run("list", tmp_path / "torn.jsonl", "--json")
    assert (status, json.loads(out)["orders"], json.loads(out)["ended"]) == (0, len(SAID), False)
    assert "the last line is cut short" in errors


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":1', '"version":2', "line 1: its version is 2"),
        ('"type":"header"', '"type":"x"', "line 1: not the header of a flight log"),
        ('{"type":"track"', '{{"type":"track"', "not one JSON object"),
        ('"height_m":', '"height_m":"high","was":', "height_m is 'high'"),
    ],
)
def test_damage_elsewhere_is_named_with_its_line(run, log, tmp_path, old, new, message):
    (tmp_path / "bad.jsonl").write_text(log.read_text().replace(old, new, 1))
    status, out, errors = run("list", tmp_path / "bad.jsonl", log)
    assert status == 1
    assert "bad.jsonl, line" in errors
    assert message in errors
    assert log.stem in out


def test_records_and_fields_of_a_later_release_are_passed_over(run, log, tmp_path):
    later = log.read_text().replace('"t":', '"wind":3,"t":') + '{"type":"weather","t":1}\n'
    (tmp_path / "later.jsonl").write_text(later)
    assert json.loads(run("list", tmp_path / "later.jsonl", "--json")[1])["orders"] == len(SAID)


def test_photos_are_listed_and_drawn_with_the_surroundings_of_a_nested_plan(run, tmp_path):
    with logged_rig(tmp_path, atlas=load_world("open").atlas()) as rig:
        rig.airborne().fly(Step.of("repeat", Step("forward", 1), times=2))
        when = datetime(2026, 3, 14, 10, 15, 2).astimezone()
        rig.recorder.photo(Photo("shed", "down", Pose(2, 0, 1.5)), when, tmp_path / "a.png")
        rig.recorder.photo(Photo("", "ahead", None), when, tmp_path / "b.png")
    (log,) = logs_in(tmp_path)
    first, second = json.loads(run("list", log, "--json")[1])["photos"]
    assert (first["x"], first["subject"], "x" in second) == (2, "shed", False)
    assert "P1  10:15:02  shed  looking down  x 2.0, y 0.0, z 1.5 m" in run("list", log)[1]
    assert run("plot", log, "--output", tmp_path / "flight.svg")[0] == 0
    drawn = (tmp_path / "flight.svg").read_text()
    assert all(f"<!-- {label} -->" in drawn for label in ("P1", "table", "driveway"))


def test_an_unknown_flight_is_refused(run):
    assert "'1999' is no file, and no flight" in run("plot", "1999")[2]
