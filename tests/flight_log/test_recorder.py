import pytest

from sayfly.flight_log.folder import logs_in
from sayfly.plan import Step
from tests.support.logged import logged_rig, rows_of


def test_an_order_its_outcome_and_the_track_are_recorded(tmp_path):
    with logged_rig(tmp_path) as rig:
        rig.fly("takeoff", Step("forward", distance_m=2))
    (log,) = logs_in(tmp_path)
    header, *_, last = rows_of(log)
    assert (header["version"], header["drone"], last["type"]) == (1, "alpha", "end")
    assert rows_of(log, "understood")[0]["steps"][1] == {"action": "forward", "distance_m": 2}
    (outcome,) = rows_of(log, "outcome")
    assert (outcome["outcome"], outcome["x"]) == ("done", pytest.approx(2, abs=0.1))
    assert any(0.8 < point["x"] < 1.2 for point in rows_of(log, "track"))
    assert rows_of(log, "reply")[-1]["text"] == "Done."


def test_a_drone_at_rest_on_the_ground_adds_nothing(tmp_path):
    with logged_rig(tmp_path) as rig:
        rig.run(60)
    assert len(rows_of(logs_in(tmp_path)[0], "track")) == 1


def test_a_folder_that_cannot_be_written_is_announced_once_and_the_flight_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with logged_rig(tmp_path / "file/logs") as rig:
        assert rig.fly("takeoff", "forward", "land").outcome == "done"
    rig.run(0.1)
    assert rig.replies.count("This flight is not being logged.") == 1


def test_the_log_can_be_turned_off(tmp_path):
    with logged_rig(tmp_path, log__enabled=False) as rig:
        rig.airborne()
    assert not list(tmp_path.iterdir())
