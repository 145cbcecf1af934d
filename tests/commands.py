"""Run the real command line."""

import json
import math
import os
import subprocess
import sys
import uuid
from pathlib import Path

from tests.surface import assert_fields_are_listed

SAYFLY = [sys.executable, "-m", "sayfly"]

UNHURRIED = [
    f"--set={setting}"
    for setting in (
        "dialogue.max_delay_s=60",
        "dialogue.max_heard_age_s=120",
        "flight.odometry_timeout_s=5",
    )
]
"""For a test of something else, so that a busy machine does not make its orders too late."""

# With where each line should end: x, y, z and yaw.
TEN_LINES = [
    ("take off", (0, 0, 1.5, 0)),
    ("go forward three feet", (0.9144, 0, 1.5, 0)),
    ("turn left 30 degrees", (0.9144, 0, 1.5, 30)),
    ("move two meters ahead", (2.6465, 1, 1.5, 30)),
    ("slide right one meter", (3.1465, 0.134, 1.5, 30)),
    ("try to touch the ceiling", (3.1465, 0.134, 2.5, 30)),
    ("rotate clockwise one hundred and sixty five degrees", (3.1465, 0.134, 2.5, -135)),
    ("left one meter then descend to two meters", (3.8536, -0.5731, 2, -135)),
    ("face north and back up 150 cm", (3.8536, -2.0731, 2, 90)),
    ("turn left then land", (3.8536, -2.0731, 0, 180)),
]


def sayfly(*arguments, stdin="", command=SAYFLY, **options):
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    result = subprocess.run(
        [*command, *map(str, arguments)], input=data, capture_output=True, timeout=900, **options
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    assert "Traceback" not in result.stderr, result.stderr
    return result


def records(result):
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert_fields_are_listed(result.args, rows)
    return rows


def assert_flown(rows, poses):
    assert [row["outcome"] for row in rows] == ["done"] * len(poses), rows
    for row, (*position, yaw) in zip(rows, poses, strict=True):
        pose = row["pose"]
        assert math.dist([pose[axis] for axis in "xyz"], position) <= 0.1, row
        assert abs(math.remainder(pose["yaw_deg"] - yaw, 360)) <= 3, row


def node_id(parent, name, namespace=""):
    """Of the process of one of the nodes that `sayfly fly` has started. None while it has none."""
    for id in Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text().split():
        words = Path(f"/proc/{id}/cmdline").read_text().split("\0")
        if name in words and any(word.endswith(namespace) for word in words if "__ns:=" in word):
            return int(id)
    return None


def marked_environment():
    """One that every descendant process inherits, and a way to find those that are left."""
    mark = uuid.uuid4().hex

    def survivors():
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if mark.encode() in (process / "environ").read_bytes():
                    found.append((process / "cmdline").read_bytes())
            except OSError:
                continue
        return found

    return {**os.environ, "SAYFLY_TEST_MARK": mark}, survivors
