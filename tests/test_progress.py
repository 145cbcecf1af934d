import os
import subprocess
import sys

import pexpect

PROGRAM = """
import logging, sys
from sayfly.errors import log_to_stderr
from sayfly.progress import show_progress, task

log_to_stderr()
show_progress()
with task("Building"), task("Fetching", lambda: "12 MB " * 40), task("Quiet", level=logging.DEBUG):
    logging.getLogger("sayfly.test").warning("Careful.")
    sys.stdin.readline()
"""


def test_without_a_terminal_each_task_is_a_plain_line():
    result = subprocess.run([sys.executable, "-c", PROGRAM], input=b"\n", capture_output=True)
    assert result.stderr == b"Building.\nFetching.\nCareful.\n"


def test_a_terminal_shows_tasks_side_by_side_and_keeps_one_line_of_each():
    environment = {**os.environ, "TERM": "xterm"}
    terminal = pexpect.spawn(
        sys.executable, ["-c", PROGRAM], env=environment, dimensions=(20, 40), encoding="utf-8"
    )
    terminal.expect(r"Careful\.\r\n.*? Building\r\n(.*? Fetching  12 MB.*?)\r\n", timeout=60)
    assert len(terminal.match[1]) < 40
    terminal.sendline()
    kept = [line for line in terminal.read().splitlines() if "done" in line]
    assert [line.split()[-1] for line in kept] == ["Fetching", "Building"]
