import re
import shlex
from pathlib import Path

import pytest

from tests.support.commands import records, sayfly

PAGE = (Path(__file__).parents[1] / "docs/jobs.md").read_text()
COMMANDS = re.findall(r"```sh\nsayfly (.*?)```", PAGE.partition("\n## Previews")[0], re.S)


@pytest.mark.parametrize(
    ("command", "photos"), list(zip(COMMANDS, (4, 19, 0), strict=True)), ids=range(3)
)
def test_each_job_of_the_page_is_flown(command, photos, tmp_path):
    (row,) = records(sayfly(*shlex.split(command), "--json", cwd=tmp_path))
    assert (row["outcome"], len(row["photos"])) == ("done", photos)
    assert row["length_m"] > 50
    assert len(list(tmp_path.glob("*.png"))) == 1
