from pathlib import Path

import pytest

from sayfly.errors import SayflyError
from sayfly.missions.file import Mission, MissionFile
from sayfly.plan import Step
from tests.support.missions import write_mission

VERSION_1 = Path(__file__).parents[1] / "fixtures/missions-1/evening-round.yaml"
LOOK = Step.of("sequence", Step("photo"), Step("wait", duration_s=0.5))
EVENING_ROUND = Mission(
    "Evening round",
    (
        Step("takeoff", altitude_m=2),
        Step("goto", place="shed", slowly=True),
        Step.of("repeat", Step("turn_left", angle_deg=120), LOOK, times=3),
        Step("status", topic="battery"),
        Step("face", heading_deg=0),
        Step("return_home"),
        Step("land"),
    ),
    "Up to the shed and back, with three photos.",
)


def test_a_file_of_version_1_opens_whole_and_is_written_the_same(tmp_path):
    assert MissionFile(VERSION_1).read() == EVENING_ROUND
    MissionFile(tmp_path / "copy.yaml").write(EVENING_ROUND)
    assert (tmp_path / "copy.yaml").read_text() == VERSION_1.read_text()


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("duration_s: 0.5", "duration_s: soon", "line 15: duration_s must be a number"),
        ("duration_s: 0.5", "duration_s: 1,5", "line 15: A comma stands before '5'"),
        ("duration_s: 0.5", "duration_s:0.5", "line 15: .*colon"),
        ("{action: photo}", "photo", "line 14: A step needs an action"),
        ("repeat", "repeat.", "line 8: There is no action 'repeat.'. Did you mean 'repeat'"),
        ("times: 3", "times:", "line 8: 'times' has no value"),
        ("angle_deg", "angle", "line 11: 'turn_left' takes no angle"),
        ("version: 1", "version: 2", "line 2: this Sayfly reads version 1"),
        ("about:", "abuot:", "line 4: unknown key 'abuot'"),
        ("  times", "\ttimes", "line 9: not valid YAML"),
        ("- {action: land}\n", "- {action: land}\n" * 25, "line 43: A list has at most 30"),
        ("steps:", "#" * 200_000, "limit of 200 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_names_the_line_of_its_own_step(tmp_path, old, new, fault):
    (tmp_path / "edited.yaml").write_text(VERSION_1.read_text().replace(old, new, 1))
    with pytest.raises(SayflyError, match=f"edited.yaml.*{fault}"):
        MissionFile(tmp_path / "edited.yaml").read()


def test_too_many_steps_in_all_are_refused_at_the_first_that_is_over(tmp_path):
    group = f"{{action: sequence, steps: [{'{action: photo}, ' * 29}]}}"
    with pytest.raises(SayflyError, match="line 10: A plan has at most 200 steps"):
        MissionFile(write_mission(tmp_path, "big", *[group] * 30)).read()
