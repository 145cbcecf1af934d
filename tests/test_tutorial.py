"""The tutorial is followed as it is written, on a drone whose clock runs fast."""

import re
import shlex
from pathlib import Path

import numpy as np
import pexpect
import pytest
from PIL import Image

from tests.support.commands import SAYFLY, UNHURRIED, records, sayfly
from tests.support.hurried import environment_with_hurried

pytestmark = pytest.mark.ros

PAGE = (Path(__file__).parents[1] / "docs/tutorial.md").read_text()
TRANSCRIPT = "".join(re.findall(r"```console\n(.*?)```", PAGE, re.S))
TURNS = re.findall(r"^(\$|sayfly>) (.*)\n((?:(?!\$ |sayfly> ).*\n)*)", TRANSCRIPT, re.M)
"""Where each line is typed, the line, and the replies that the page shows."""
PAGES_DATA = "~/.local/share/sayfly"
FLY_OPTIONS = ["--vehicle", "hurried", "--no-knowledge", *UNHURRIED]

VARYING = re.compile(r"\d{8}-\d{6}(-\d{6})?|\d+(:\d\d)+|in \d+ s|-?\d+\.\d+|yaw -?\d+")
"""Dates, times and measured poses."""
NOT_A_REPLY = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]|sayfly> |\r")


def assert_as_shown(printed, shown, data_folder):
    def steady(text):
        return " ".join(VARYING.sub("#", text).split())

    printed = printed.replace(str(data_folder), PAGES_DATA).replace("hurried", "sim")
    pattern = ".+".join(map(re.escape, steady(shown).split("...")))
    assert re.fullmatch(pattern, steady(printed)), f"The page shows:\n{shown}\nBut got:\n{printed}"


def next_reply(prompt):
    """Only replies are indented, which parts them from the echo of what was typed."""
    while True:
        prompt.expect_exact("\n")
        if (line := NOT_A_REPLY.sub("", prompt.before)).startswith("  "):
            return line


def arguments_of(command):
    program, *arguments = shlex.split(command)
    assert program == "script/sayfly"
    return arguments + (FLY_OPTIONS if arguments[0] == "fly" else [])


def follow_the_page(folder, data_folder):
    environment = {**environment_with_hurried(folder / "site"), "TERM": "dumb"}
    options = {"env": environment, "cwd": folder}
    (_, start, greeting), *turns = TURNS
    program, *arguments = *SAYFLY, *arguments_of(start)
    with pexpect.spawn(program, arguments, timeout=300, encoding="utf-8", **options) as prompt:
        for line in [*greeting.splitlines(), "sayfly> "]:
            prompt.expect_exact(line)
        for where, line, shown in turns:
            if where == "$":
                result = sayfly(*arguments_of(line), **options)
                assert result.returncode == 0, result.stdout + result.stderr
                assert_as_shown(result.stdout, shown, data_folder)
                continue
            prompt.sendline(line)
            for reply in shown.splitlines():
                assert_as_shown(next_reply(prompt), reply, data_folder)
            if line == "quit":
                prompt.expect(pexpect.EOF)
                assert prompt.wait() == 0


def test_the_tutorial_gives_the_replies_the_mission_and_the_photos_it_shows(tmp_path, data_folder):
    follow_the_page(tmp_path, data_folder)

    assert (tmp_path / "car.png").is_file()
    name, mission = re.search(rf"`{PAGES_DATA}/(\S+)`.*\n\n```yaml\n([^`]*)```", PAGE).groups()
    assert (data_folder / name).read_text() == mission

    spots = np.array(re.findall(r"P\d .* x (\S+), y (\S+), z (\S+) m", PAGE), float)
    first, again = records(sayfly("log", "--json"))
    for photos in (first["photos"], again["photos"]):
        taken_at = np.array([[photo[axis] for axis in "xyz"] for photo in photos])
        assert taken_at == pytest.approx(spots, abs=0.25)
        for photo in photos:
            with Image.open(photo["file"]) as image:
                red, green, blue = np.moveaxis(np.asarray(image.convert("RGB"), int), 2, 0)
            assert np.mean((red > 2 * green) & (red > 2 * blue)) > 0.01, "The red car is not in it."
