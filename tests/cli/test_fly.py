import signal

import pexpect
import pytest

from tests.support.commands import (
    SAYFLY,
    TEN_LINES,
    assert_flown,
    marked_environment,
    records,
    sayfly,
)
from tests.support.ros_client import probing, process, until

pytestmark = pytest.mark.ros

FLY = ("fly", "--no-knowledge")


def test_a_ten_line_script_saved_on_windows_ends_each_line_where_the_words_say(tmp_path):
    text = "# A tour.\r\n\r\n" + "\r\n".join(line for line, _ in TEN_LINES)
    (tmp_path / "tour.txt").write_bytes(text.encode("utf-8-sig"))
    environment, survivors = marked_environment()
    result = sayfly(*FLY, "--script", tmp_path / "tour.txt", "--json", env=environment)
    assert_flown(records(result), [pose for _, pose in TEN_LINES])
    assert records(result)[1]["steps"] == [{"action": "forward", "distance_m": 0.9144}]
    assert result.returncode == 0
    assert survivors() == []


def test_a_script_ends_at_the_first_line_not_done_and_lands():
    result = sayfly(
        *FLY, "--script", "-", "--json", stdin="take off to 50 cm\ngo forward 11 meters\ngo up\n"
    )
    assert [(row["status"], row["outcome"]) for row in records(result)] == [
        ("accepted", "done"),
        ("ask", "refused"),
    ]
    assert "standard input, line 2: refused" in result.stderr
    assert "Landing." in result.stderr
    assert result.returncode == 3


def test_keep_going_and_yes():
    lines = b"go up\n" + b"x" * 10_000_000 + b"\nup\xff\x00\ntake off to 50 cm\ngo left 0.2\n"
    result = sayfly(*FLY, "--script", "-", "--json", "--keep-going", "--yes", stdin=lines)
    assert [row["reason"] for row in records(result)] == [
        "on_the_ground",
        "too_long",
        "not_text",
        "ok",
        "ok",
    ]
    assert result.returncode == 3


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_no_input_takes_orders_over_ros_and_leaves_no_process(tmp_path, number):
    environment, survivors = marked_environment()
    with probing() as probe:
        command = [*SAYFLY, *FLY, "--no-input", "--namespace", probe.namespace]
        with process(command, tmp_path / "log", env=environment) as child:
            until(lambda: "Ready" in (tmp_path / "log").read_text(), 300)
            probe.wait_for_commander()
            assert (
                "already running"
                in sayfly("fly", "--no-input", "--namespace", probe.namespace).stderr
            )
            probe.say("take off to nine meters")
            until(lambda: probe.twists and probe.velocity[2] > 0.5)
            child.send_signal(number)
            assert child.wait(30) == (0 if number == signal.SIGINT else -number)
        until(lambda: not survivors() and probe.velocity == (0, 0, 0, 0))


def test_the_prompt_has_history_a_live_line_and_lands_on_leaving(data_folder):
    environment, survivors = marked_environment()
    terminal = pexpect.spawn(
        SAYFLY[0],
        [*SAYFLY[1:], "fly"],
        env={**environment, "TERM": "xterm"},
        timeout=300,
        encoding="utf-8",
    )

    def expect(text):
        # The prompt shows its live line only to a terminal that says where its cursor is.
        while terminal.expect_exact([text, "\x1b[6n"]):
            terminal.send("\x1b[10;1R")

    expect("heading 090")
    terminal.sendline("take off to half a meter")
    expect("Done.")
    terminal.sendline("juggle three oranges and a lemon")
    terminal.sendline("keep going forward")
    expect("Forward until told otherwise.")
    terminal.sendcontrol("c")
    expect("Hovering.")
    terminal.send("\x1b[A\r")
    expect("Forward until told otherwise.")
    terminal.sendcontrol("d")
    expect("Landing.")
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 0
    assert "take off to half a meter" in (data_folder / "history").read_text()
    assert survivors() == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--script", "/no/such/file"], "Cannot read /no/such/file"),
        (["--world", "moon"], "Unknown world 'moon'"),
        (["--namespace", "9 lives"], "not a ROS namespace"),
        (["--set", "fence.radius_m=-1"], "greater than or equal to 0.5"),
        (["--model", "/no/such/model"], "does not exist"),
    ],
)
def test_a_fault_in_the_arguments_is_named(arguments, message):
    result = sayfly("fly", *arguments, stdin="take off\n")
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr
