"""Faults that only real processes can have."""

import os
import signal
import subprocess
import time

import pytest
from nav_msgs.msg import Odometry
from rclpy.time import Time
from rosgraph_msgs.msg import Clock

from tests.commands import SAYFLY, node_id
from tests.probe import OutsidersDrone, node_command, probing, process, until

pytestmark = pytest.mark.ros

ZERO = (0, 0, 0, 0)


@pytest.fixture(scope="module")
def flying(tmp_path_factory):
    log = tmp_path_factory.mktemp("faults") / "log"
    with probing() as probe:
        command = [*SAYFLY, "fly", "--respawn", "--no-input", "--no-knowledge", "--namespace"]
        command += [probe.namespace]
        with process(command, log) as probe.child:
            until(lambda: "Ready" in log.read_text() or probe.child.poll(), 300)
            probe.wait_for_commander()
            assert probe.fly("take off").outcome == "done"
            yield probe


def test_a_stop_among_a_thousand_utterances_a_second(flying):
    faults, start = flying.faults(), time.monotonic()
    flying.start_moving()
    for count in range(3000):
        flying.say("stop" if count == 2000 else "go up a bit" if count % 2 else "go down a bit")
        time.sleep(max(0, start + count / 1000 - time.monotonic()))
    until(lambda: any(outcome.interpretation.text == "stop" for outcome in flying.outcomes))
    until(lambda: "flood" in faults and flying.was_told("flooding"))
    until(lambda: flying.states[-1].phase == "hovering")
    assert flying.states[-1].z == pytest.approx(1.5, abs=0.4)
    until(lambda: time.sleep(0.2) or flying.fly("how high are you").outcome == "done")


def test_an_order_sent_while_the_commander_is_suspended_is_not_flown(flying):
    commander, seen = node_id(flying.child, "commander"), len(flying.outcomes)
    os.kill(commander, signal.SIGSTOP)
    try:
        flying.say("go left two meters")
        time.sleep(4)
    finally:
        os.kill(commander, signal.SIGCONT)
    assert until(lambda: flying.outcomes[seen:])[0].reason == "too_late"
    until(lambda: flying.states[-1].phase == "hovering")
    assert flying.fly("go up a bit").outcome == "done"


def test_a_commander_that_is_killed_in_mid_move_leaves_a_hover_and_comes_back(flying):
    faults, odometry = flying.faults(), flying.record(Odometry, "odom", 10)
    flying.start_moving()
    os.kill(node_id(flying.child, "commander"), signal.SIGKILL)
    until(lambda: odometry and odometry[-1].twist.twist.linear.x > 0.3)
    until(lambda: abs(odometry[-1].twist.twist.linear.x) < 0.05)
    until(lambda: "restarted" in faults)
    until(lambda: flying.states[-1].phase == "hovering")
    assert flying.states[-1].x < 5
    assert flying.fly("come home").x == pytest.approx(0, abs=0.1)


def test_a_bridge_that_is_killed_in_mid_move_leaves_zero_and_comes_back(flying):
    faults = flying.faults()
    flying.start_moving()
    os.kill(node_id(flying.child, "vehicle"), signal.SIGKILL)
    until(lambda: flying.outcomes[-1].reason == "stale_odometry" and flying.velocity == ZERO)
    until(lambda: "stale_odometry" in faults and flying.was_told("odometry has ceased"))
    until(lambda: flying.states[-1].phase == "landed")  # The embedded drone starts afresh.


def test_a_clock_that_stands_still_leaves_zero_velocity(tmp_path):
    with (
        probing() as probe,
        process(
            node_command("commander", probe.namespace, "use_sim_time:=true", clock="clock"),
            tmp_path / "log",
        ),
    ):
        faults, clock = probe.faults(), probe.node.create_publisher(Clock, "clock", 1)
        OutsidersDrone(probe)
        seconds = iter(range(5000, 10**6))
        timer = probe.node.create_timer(
            0.02, lambda: clock.publish(Clock(clock=Time(seconds=next(seconds) / 50).to_msg()))
        )
        probe.wait_for_commander()
        probe.say("take off to nine meters")
        until(lambda: probe.twists and probe.velocity[2] > 0.5)
        timer.cancel()
        until(lambda: probe.velocity == ZERO and "clock_paused" in faults)
        assert probe.fly("go left").reason == "clock_paused"
        seconds = iter(range(1, 10**6))
        timer.reset()
        until(lambda: "clock_reset" in faults and probe.was_told("clock was reset"))
        assert probe.fly("go left ten centimeters").outcome == "done"


@pytest.mark.skipif(
    subprocess.run(["unshare", "-rm", "true"], capture_output=True).returncode != 0,
    reason="a small disk needs a mount namespace",
)
def test_a_full_disk_is_told_of_and_the_flight_goes_on(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    fill = 'mount -t tmpfs -o size=64k none "$0" && { cat /dev/zero >"$0/fill"; exec "$@"; }'
    environment = {**os.environ, "SAYFLY_DATA": str(disk), "ROS_LOG_DIR": str(disk)}
    with probing() as probe:
        command = ["unshare", "-rm", "sh", "-c", fill, disk]
        command += node_command("commander", probe.namespace)
        with process(command, tmp_path / "log", env=environment):
            faults = probe.faults()
            OutsidersDrone(probe)
            probe.wait_for_commander()
            assert probe.fly("take off to half a meter").outcome == "done"
            until(lambda: "home_not_kept" in faults and probe.was_told("No space left"))
            probe.fly("remember this spot as the gate")
            until(lambda: probe.was_told("That holds for this flight only"))
            assert probe.fly("go left 30 cm then go to the gate").outcome == "done"
