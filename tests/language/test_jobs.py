"""Each kind of job in words, judged by the flight that it makes."""

from pathlib import Path

import pytest
import yaml

from sayfly.evaluation.commands import Command
from sayfly.evaluation.paths import PathJudge
from sayfly.geometry import Pose
from sayfly.preview.previewer import Previewer
from sayfly.settings import load_settings

JOBS = yaml.safe_load(Path(__file__).with_name("jobs.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def judge():
    return PathJudge(Previewer(load_settings(), start=Pose(z=3)))


@pytest.mark.parametrize("text", JOBS)
def test_a_job_flies_the_path_of_its_words(judge, text):
    miss = judge.miss_of(Command(text, "job", [JOBS[text]], 0))
    assert miss is None, miss.result.reply
