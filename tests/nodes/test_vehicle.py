"""The real nodes, in real time, on the stand-ins for the autopilots."""

import math
from contextlib import closing

import pytest
import yaml

from sayfly.bringup.description import ARGUMENTS, Options, describe
from sayfly.storage.paths import config_dir
from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.mavros import Plugins, Router
from tests.support.autopilots.px4 import Px4
from tests.support.autopilots.stand_in import GROUND, in_real_time
from tests.support.commands import records, sayfly
from tests.support.ros_client import msg, node_command, probing, process, until

pytestmark = pytest.mark.ros

FENCE = ["--set", "fence.radius_m=10", "--set", "fence.ceiling_m=5"]
FLY = ["fly", "--no-knowledge", "--script", "-", "--json"]
# A busy test machine must not look like a lost link.
PATIENT = {"mavlink.link_timeout_s": "5", "flight.odometry_timeout_s": "3"}


def moved(autopilot):
    """East, north and up."""
    return autopilot.position[1] - GROUND[1], autopilot.position[0] - GROUND[0], autopilot.height


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--vehicle mavlink --connect udpin:127.0.0.1:1", "fence.radius_m and fence.ceiling_m"),
        ("--vehicle mavlink --set fence.ceiling_m=5 --set fence.shape=box", "fence.x_min_m"),
        (f"--vehicle mavlink {' '.join(FENCE)}", "needs --connect"),
        (f"--vehicle mavlink {' '.join(FENCE)} --drones alpha,bravo --connect /dev/a", "its own"),
        ("--connect udpin:127.0.0.1:1", "Only the mavlink vehicle"),
    ],
)
def test_it_does_not_start_without_a_fence_and_an_address(arguments, words):
    result = sayfly(*FLY, *arguments.split())
    assert (result.returncode, words in result.stderr) == (1, True), result.stderr


def test_a_script_flies_arducopter_through_the_router_of_mavros():
    copter = ArduCopter(FS_THR_ENABLE=0)
    with closing(Router(copter)) as router, in_real_time(copter, router), probing() as probe:
        result = sayfly(
            *(*FLY, *FENCE, "--vehicle", "mavlink", "--connect", router.gcs.url, "--yes"),
            *("--namespace", probe.namespace),
            *(f"--set={name}={value}" for name, value in PATIENT.items()),
            stdin="take off to 80 cm\ngo left one meter\n",
        )
        assert [row["outcome"] for row in records(result)] == ["done", "done"], result.stderr
        assert "FS_THR_ENABLE" in records(result)[0]["reply"]
        assert moved(copter) == pytest.approx((-0.866, 0.5, 0), abs=0.2)
        assert (result.returncode, copter.armed) == (0, False)


def test_px4_is_flown_taken_by_its_pilot_given_back_and_left_holding(tmp_path):
    from diagnostic_msgs.msg import DiagnosticArray

    (tmp_path / "my.yaml").write_text(
        yaml.safe_dump({"fence.radius_m": 10, "fence.ceiling_m": 5, **PATIENT})
    )
    px4 = Px4()
    launched = {name: default for name, (default, _) in ARGUMENTS.items()} | {
        "vehicle": "mavlink",
        "connect": px4.wire.url,
        "params_file": str(tmp_path / "my.yaml"),
    }
    with in_real_time(px4), probing() as probe:
        commander, vehicle = (
            node_command(
                n.name, probe.namespace, *(f"{k}:={v}" for k, v in n.parameters.items() if v)
            )
            for n in describe(Options.from_strings(launched))[:2]
        )
        states = probe.record(msg.VehicleState, "vehicle/state")
        health = probe.record(DiagnosticArray, "/diagnostics")
        with (
            process(vehicle, tmp_path / "vehicle.log") as bridge,
            process(commander, tmp_path / "commander.log") as child,
        ):
            probe.wait_for_commander()
            until(lambda: probe.states[-1].phase == "landed")
            until(lambda: any("COM_RC_OVERRIDE" in h.status[0].message for h in health))
            question = probe.fly("take off to 60 cm")
            assert (question.reason, px4.commands) == ("real_takeoff", [])
            assert "COM_RC_OVERRIDE" in question.reply
            probe.say("yes")
            until(lambda: probe.states[-1].phase == "hovering" and px4.armed)
            assert px4.height == pytest.approx(0.6, abs=0.2)

            px4.switch(Px4.POSITION)
            until(lambda: states[-1].control == msg.VehicleState.PILOT)
            until(lambda: "PX4 was switched to Position." in [r.data for r in probe.replies])
            assert probe.fly("go up").reason == "pilot"
            until(lambda: not probe.states[-1].engaged)
            probe.say("you have control")
            until(lambda: probe.states[-1].engaged)
            assert px4.mode == Px4.FOLLOW

            probe.say("go forward nine meters")
            until(lambda: px4.speed > 0.5)
            child.kill()
            until(lambda: px4.mode == Px4.HOLD)
            bridge.terminate()
            assert bridge.wait(30) == 0
            assert (px4.armed, px4.in_failsafe) == (True, False)


def test_the_configuration_for_mavros_flies_px4_by_topics_alone(tmp_path):
    path = config_dir() / "vehicles/mavros.yaml"
    theirs = yaml.safe_load(path.read_text())["/**/setpoint_velocity"]["ros__parameters"]
    px4 = Px4()
    px4.rates |= {"LOCAL_POSITION_NED": 30, "ATTITUDE": 30}  # As on a companion's port.
    with probing() as probe, closing(Plugins(probe.node, px4, **theirs)) as mavros:
        command = [
            *node_command("commander", probe.namespace, f"params_file:={path}"),
            *("-p", "flight.odometry_timeout_s:=3"),
            *("-r", "cmd_vel:=mavros/setpoint_velocity/cmd_vel"),
            *("-r", "odom:=mavros/local_position/odom"),
            *("-r", "battery:=mavros/battery"),
        ]
        with in_real_time(px4, mavros), process(command, tmp_path / "log"):
            probe.wait_for_commander()
            until(lambda: probe.states[-1].phase == "landed" and probe.states[-1].battery > 0.8)
            assert probe.fly("take off to 60 cm").reason == "real_takeoff"
            probe.say("yes")
            until(lambda: len(px4.setpoints) > 60)
            px4.switch(Px4.FOLLOW)
            assert px4.why_not_arm() == ""
            px4.armed_at, px4.armed = px4.now, True
            until(lambda: probe.states[-1].phase == "hovering" and px4.height > 0.3)
            assert probe.fly("go forward one meter then land").outcome == "done"
            assert moved(px4) == pytest.approx((0.5, math.sqrt(0.75), 0), abs=0.2)
