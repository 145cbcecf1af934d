import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from geometry_msgs.msg import Twist
from nav_msgs.msg import Odometry
from rclpy.time import Time
from rosgraph_msgs.msg import Clock

from tests.support.ros_client import OutsidersDrone, node_command, probing, process, until

pytestmark = pytest.mark.ros


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_in_mid_move_ends_on_zero_velocity(tmp_path, number):
    with probing(Twist) as probe:
        OutsidersDrone(probe)
        with process(
            node_command("commander", probe.namespace, "ros.stamped_cmd_vel:=false"),
            tmp_path / "log",
        ) as child:
            probe.wait_for_commander()
            probe.say("take off to nine meters")
            until(lambda: probe.twists and probe.velocity[2] > 0.5)
            child.send_signal(number)
            assert child.wait(30) == 0
        time.sleep(0.2)
        assert probe.velocity == (0, 0, 0, 0)


def may_be_realtime():
    code = "import os; os.sched_setscheduler(0, os.SCHED_RR, os.sched_param(1))"
    is_allowed = subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
    return is_allowed and len(os.sched_getaffinity(0)) > 1


@pytest.mark.parametrize("reason_not_to", [None, "ros.realtime:=false", "drones:=alpha,bravo"])
def test_only_a_lone_drone_that_may_takes_realtime_priority(tmp_path, reason_not_to):
    with probing() as probe:
        command = node_command(
            "vehicle", probe.namespace + "/alpha", *filter(None, [reason_not_to])
        )
        odometry = probe.record(Odometry, "alpha/odom", 10)
        with process(command, tmp_path / "log") as child:
            until(lambda: odometry)
            threads = {
                int(task.name): (task / "comm").read_text()
                for task in Path(f"/proc/{child.pid}/task").iterdir()
            }
            wanted = os.SCHED_OTHER
            if not reason_not_to and may_be_realtime():
                wanted = os.SCHED_RR | os.SCHED_RESET_ON_FORK
            assert os.sched_getscheduler(child.pid) == wanted
            receivers = [id for id, name in threads.items() if name.startswith("dds.udp")]
            assert set(map(os.sched_getscheduler, receivers)) == {wanted}


def test_a_vehicle_that_wants_the_other_twist_is_named_with_the_cure(tmp_path):
    with (
        probing(Twist) as probe,
        process(node_command("commander", probe.namespace), tmp_path / "log"),
    ):
        OutsidersDrone(probe)
        probe.wait_for_commander()
        assert probe.fly("take off").reply.endswith(
            "takes Twist on cmd_vel, and I send TwistStamped. Set ros.stamped_cmd_vel to false."
        )


def test_with_use_sim_time_a_wait_follows_the_clock(tmp_path):
    with (
        probing() as probe,
        process(node_command("commander", probe.namespace, "use_sim_time:=true"), tmp_path / "log"),
    ):
        probe.wait_for_commander()
        clock = probe.publisher(Clock, "/clock")
        probe.say("wait two hundred seconds")
        until(lambda: probe.replies)
        for seconds in (100, 199, 201):
            assert not probe.outcomes
            now = Clock(clock=Time(seconds=seconds).to_msg())
            until(lambda now=now: clock.publish(now) or probe.states[-1].header.stamp == now.clock)
        assert until(lambda: probe.outcomes)[0].outcome == "done"


@pytest.mark.parametrize(
    ("parameter", "message"),
    [
        ("fence.radius:=5", "unknown key 'fence.radius'. Did you mean 'radius_m'?"),
        ("limits.max_speed_mps:=99.0", "less than or equal to 30"),
        ("encoder.model:=/no/such/model", "does not exist"),
    ],
)
def test_a_bad_parameter_is_named(parameter, message):
    result = subprocess.run(
        node_command("commander", "/bad", parameter), capture_output=True, text=True, timeout=120
    )
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr
