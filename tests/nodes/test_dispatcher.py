import pytest
from sensor_msgs.msg import Image

from sayfly import Drone
from tests.support.commands import SAYFLY, UNHURRIED, marked_environment, records, sayfly
from tests.support.ros_client import LATCHED, msg, probing, process, until

pytestmark = pytest.mark.ros

NAMES = ("alpha", "bravo", "charlie")


def test_a_script_flies_a_fleet_by_call_sign(data_folder):
    script = (
        "everyone take off to 50 cm\nbravo, go forward 30 cm\ngo up\nalpha and bravo, where are you"
        "\nbravo, remember this spot as the perch\nalpha, forget the place called the perch"
        "\nalpha, go left 2 m\nbravo, remember this spot as the gate"
    )
    result = sayfly(
        *("fly", "--drones", "Alpha, bravo", "--no-knowledge", "--json", "--keep-going"),
        *("--set", "fleet.hold_timeout_s=1", "--set", "sim.gps_origin=47.3977, 8.5456, 488"),
        stdin=script,
    )
    rows = records(result)
    reasons = ["ok", "ok", "which_drone", "ok", "ok", "question", "drone_in_the_way", "ok"]
    assert [row["reason"] for row in rows] == reasons
    assert "bravo is still in the way" in rows[6]["reply"]
    assert 0.3 < rows[6]["pose"]["y"] < 0.7
    assert "latitude_deg: 47.39771" in (data_folder / "places.yaml").read_text()
    assert "Forgetting the perch" in rows[5]["reply"]
    assert (rows[1]["pose"]["x"], rows[1]["pose"]["y"]) == pytest.approx((0.3, 2), abs=0.1)
    assert rows[3]["reply"] == "Alpha: Above home. Bravo: 0.3 m east of home."
    assert (result.returncode, "Landing." in result.stderr) == (3, True)
    assert "did not finish" not in result.stderr


@pytest.mark.alone
@pytest.mark.gazebo
def test_three_fly_in_one_gazebo_world_and_a_bare_stop_stops_them_all(tmp_path):
    environment, survivors = marked_environment()
    with probing() as probe:
        command = [*SAYFLY, "fly", "--vehicle", "gazebo", "--drones", ",".join(NAMES), "--no-input"]
        command += ["--no-knowledge", "--namespace", probe.namespace, *UNHURRIED]
        states = {name: probe.record(msg.State, f"{name}/state", LATCHED) for name in NAMES}
        frames = probe.record(Image, "charlie/camera/image", 1)

        def outcomes_of(*texts, count):
            seen = len(probe.outcomes)
            for text in texts:
                probe.say(text)
            until(lambda: len(probe.outcomes) >= seen + count, 120)
            return sorted((o.drone, o.outcome) for o in probe.outcomes[seen:])

        def poses():
            return [value for name in NAMES for value in (states[name][-1].y, states[name][-1].z)]

        with process(command, tmp_path / "log", env=environment) as child:
            until(lambda: "Ready" in (tmp_path / "log").read_text() or child.poll(), 900)
            assert sum(b"world.sdf" in line for line in survivors()) == 1
            # Our own node may be slower to find the drones than they were to start.
            until(
                lambda: (
                    all(states.values())
                    and probe.states
                    and probe.utterance.get_subscription_count()
                )
            )
            all_done = [(name, "done") for name in NAMES]
            assert outcomes_of("everyone take off to one meter", count=3) == all_done
            assert outcomes_of("alpha, climb one metre", count=1) == [("alpha", "done")]
            until(lambda: poses() == pytest.approx([0, 2, 2, 1, -2, 1], abs=0.15))
            assert until(lambda: probe.was_told("Alpha: Climb 1 m."))
            with Drone(f"{probe.namespace}/alpha") as alpha:
                assert alpha.fly("bravo, climb one metre").reason == "other_drone"
            probe.say("everyone, keep going forward")
            until(lambda: all(states[name][-1].x > 0.3 for name in NAMES))
            assert outcomes_of("stop", count=6) == sorted(
                [*all_done, *((name, "stopped") for name in NAMES)]
            )
            assert outcomes_of("everyone land", count=3) == all_done
            until(lambda: frames)
    until(lambda: not survivors())
