import importlib.util

import pytest

from sayfly.bringup.description import ARGUMENTS, Options, describe
from sayfly.bringup.network import OPEN_NETWORK, confine_discovery
from sayfly.errors import SayflyError
from sayfly.storage.paths import share_dir

DEFAULTS = {name: default for name, (default, _) in ARGUMENTS.items()}


def test_gazebo_runs_the_commander_on_simulated_time():
    commander, vehicle, knowledge = describe(
        Options.from_strings(DEFAULTS | {"vehicle": "gazebo", "gui": "True"})
    )
    assert commander.parameters["use_sim_time"] is True
    assert (vehicle.parameters["vehicle"], vehicle.parameters["gui"]) == ("gazebo", True)
    assert not knowledge.is_essential
    assert [node.name for node in describe(Options("none"))] == ["commander"]


@pytest.mark.parametrize(
    "change",
    [
        {"vehicle": "blimp"},
        {"gui": "maybe"},
        {"gui": "true"},
        {"namespace": "a b"},
        {"side": "ground"},
        {"side": "top"},
        {"drones": "alpha,alpha"},
        {"drones": "alpha,left"},
    ],
)
def test_a_bad_argument_is_refused(change):
    with pytest.raises(SayflyError):
        Options.from_strings(DEFAULTS | change)


def test_the_console_brings_a_listener_that_opens_no_microphone_unless_asked():
    def listener_of(**changes):
        nodes = describe(Options.from_strings(DEFAULTS | {"console": "8700"} | changes))
        (listener,) = (node for node in nodes if node.name == "listener")
        assert [n.parameters["console.port"] for n in nodes if n.name == "console"] == ["8700"]
        return listener.parameters

    assert listener_of()["speech.microphone"] == "none"
    assert "speech.microphone" not in listener_of(mic="true")
    with pytest.raises(SayflyError, match="port from 0 to 65535"):
        listener_of(console="70000")
    with pytest.raises(SayflyError, match="ground side"):
        listener_of(side="drone", open_network="true")


@pytest.mark.parametrize(("opted_out", "expected"), [("", "LOCALHOST"), ("1", "SUBNET")])
def test_discovery_stays_on_the_machine_unless_the_user_opts_out(monkeypatch, opted_out, expected):
    environment = {"ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET", OPEN_NETWORK: opted_out}
    monkeypatch.setattr("os.environ", environment)
    confine_discovery()
    assert environment["ROS_AUTOMATIC_DISCOVERY_RANGE"] == expected


@pytest.mark.parametrize(("given", "warnings"), [("", 1), ("0", 1), ("1", 0)])
def test_on_humble_the_user_is_told_how_other_nodes_find_ours(monkeypatch, given, warnings):
    environment, said = {"ROS_DISTRO": "humble", "ROS_LOCALHOST_ONLY": given}, []
    monkeypatch.setattr("os.environ", environment)
    monkeypatch.setattr("sayfly.bringup.network._log.warning", said.append)
    confine_discovery()
    assert (environment["ROS_LOCALHOST_ONLY"], len(said)) == ("1", warnings)


@pytest.mark.ros
def test_the_launch_file_flies_the_embedded_drone(tmp_path):
    if not all(importlib.util.find_spec(name) for name in ("launch_ros", "ros2launch")):
        pytest.skip("launch_ros and ros2launch come only with a ROS installation")
    import signal
    import sys

    from tests.support.ros_client import probing, process

    (tmp_path / "my.yaml").write_text("flight: {takeoff_altitude_m: 0.6}\n")
    code = "import sys; from ros2cli.cli import main; sys.exit(main())"
    with probing() as probe:
        arguments = [f"namespace:={probe.namespace}", f"params_file:={tmp_path}/my.yaml"]
        command = [
            sys.executable,
            "-c",
            code,
            "launch",
            str(share_dir() / "launch/sayfly.launch.py"),
            *arguments,
        ]
        with process(command, tmp_path / "log") as child:
            probe.wait_for_commander()
            assert probe.fly("take off").z == pytest.approx(0.6, abs=0.1)
            child.send_signal(signal.SIGINT)
            assert child.wait(30) == 0


def test_the_sides_share_out_the_nodes_of_a_fleet():
    def nodes(**arguments):
        options = Options.from_strings(
            DEFAULTS | {"drones": "alpha, bravo", "open_network": "true"} | arguments
        )
        return {f"{node.namespace}/{node.name}": node for node in describe(options)}

    drone, ground = nodes(side="drone"), nodes(side="ground", mic="true")
    assert set(ground) == {"/dispatcher", "/station", "/listener", "/speaker"}
    assert set(nodes(mic="true")) == {*drone, *ground} - {"/station"}
    assert drone["bravo/commander"].remappings["identify"] == "/identify"
    assert ground["/listener"].parameters["vehicle"] == "none"  # So the call sign is needed.
