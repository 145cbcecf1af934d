from pathlib import Path

import pytest

from tests.support.commands import SAYFLY, UNHURRIED

EXAMPLES = Path(__file__).parents[2] / "examples"
MORE = """
  relay:
    phrases: ["have the other drone {what}"]
    arguments: {what: {choices: [sing, sulk]}}
    action: other/fly
    type: sayfly_msgs/action/Fly
    message: {text: "{what}", steps: [{action: "{what}", angle_deg: 2}]}
"""


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """One simulated drone with the example's gear, for all of these tests."""
    from tests.support.ros_client import probing, process

    folder = tmp_path_factory.mktemp("client")
    (folder / "actions.yaml").write_text((EXAMPLES / "actions/camera.yaml").read_text() + MORE)
    with probing() as probe:
        probe.actions, probe.examples = f"--set=language.actions={folder}/actions.yaml", EXAMPLES
        options = ["--no-input", "--no-knowledge", "--namespace", probe.namespace, probe.actions]
        with process([*SAYFLY, "fly", *options, *UNHURRIED], folder / "log"):
            probe.wait_for_commander()
            yield probe


@pytest.fixture(scope="package")
def drone(running):
    from sayfly import Drone

    with Drone(running.namespace) as drone:
        yield drone


@pytest.fixture
def flying(drone):
    if not drone.state.airborne:
        assert drone.fly("take off to one meter")
    yield drone
    drone.stop()
