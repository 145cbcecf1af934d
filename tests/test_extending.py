"""A package made of the examples in the docs is installed, and flown."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.commands import UNHURRIED, assert_flown, records, sayfly

PAGE = (Path(__file__).parents[1] / "docs/extending.md").read_text()
PROJECT = """
[project]
name = "sayfly-outsider"
version = "1"
[tool.setuptools]
py-modules = ["hop", "balloon"]
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    package, site = tmp_path_factory.mktemp("package"), tmp_path_factory.mktemp("site")
    project = PROJECT
    for module, section in zip(("hop", "balloon"), PAGE.split("\n## ")[1:], strict=True):
        blocks = dict(re.findall(r"```(\w+)\n(.*?)```", section, re.S))
        (package / f"{module}.py").write_text(blocks["python"])
        project += blocks["toml"]
    (package / "pyproject.toml").write_text(project)
    install = [sys.executable, "-m", "pip", "install", "--no-index", "--no-build-isolation"]
    subprocess.run([*install, "--target", site, package], check=True, capture_output=True)
    return site


def seeing(*folders):
    paths = [*map(str, folders), *filter(None, [os.environ.get("PYTHONPATH")])]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


@pytest.mark.ros
def test_an_outside_action_is_flown_on_an_outside_vehicle(site, data_folder):
    script = "take off\nhop 2 meters then go forward 1 m\nbunny hop 30 m\nhop for 3 seconds\n"
    options = ["--vehicle", "balloon", "--no-knowledge", "--json", "--keep-going", *UNHURRIED]
    rows = records(sayfly("fly", *options, stdin=script, env=seeing(site)))
    assert_flown(rows[:2], [(0, 0, 1.5, 0), (1, 0, 1.5, 0)])
    assert rows[1]["steps"][0] == {"action": "hop", "distance_m": 2}
    assert (rows[2]["outcome"], rows[2]["reason"]) == ("refused", "ceiling")
    assert (rows[3]["outcome"], rows[3]["steps"]) == ("refused", [])
    (flight,) = records(sayfly("log", "--json"))
    assert (flight["vehicle"], flight["max_height_m"]) == ("balloon", pytest.approx(3.4, abs=0.2))


@pytest.mark.parametrize(
    ("part", "broken", "cause"),
    [
        ("    behaviour=Travel,\n", "", "'behaviour'"),
        ("plan=plan_hop", "plan=None", "lacks its `plan`"),
        ('name="hop"', 'name="land"', "both define 'land'"),
    ],
)
def test_an_action_that_lacks_a_part_fails_at_load(site, tmp_path, part, broken, cause):
    (tmp_path / "hop.py").write_text((site / "hop.py").read_text().replace(part, broken))
    result = sayfly("interpret", "go up", env=seeing(tmp_path, site))
    assert (result.returncode != 0, result.stdout) == (True, "")
    assert "hop:HOP" in result.stderr
    assert cause in result.stderr
