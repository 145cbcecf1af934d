import pytest

from sayfly.missions.folder import MissionFolder
from sayfly.plan import Step
from sayfly.world.description import load_world
from tests.support.missions import write_mission
from tests.support.simulation import Rig


@pytest.fixture
def rig(data_folder, interpreter):
    return Rig(interpreter, atlas=load_world("open").atlas())


def test_the_last_plan_is_saved_listed_and_flown_by_its_name(rig):
    assert rig.fly("save mission hop").reason == "no_history"
    rig.airborne().fly("go up one meter")
    assert rig.fly("Save mission Little hop.").outcome == "done"
    assert rig.fly("missions").reply == "Missions: Little hop."
    assert rig.fly("run mission little hop").reply == "Mission little hop. Done."
    assert rig.is_at(0, 0, 3.5)
    assert rig.fly("save mission little hop", confirm=True).reason == "cannot_save"
    assert MissionFolder().read("little hop").plan == (Step("up", distance_m=1),)


def test_a_mission_is_saved_described_previewed_and_run_in_plain_words(rig):
    assert rig.airborne().fly("preview it").reason == "bad_mission"
    rig.fly("go up one meter, then forward two meters")
    assert rig.fly("save that as the evening round").outcome == "done"
    assert "evening round" in rig.fly("which missions are there?").reply
    assert "forward 2 m" in rig.fly("what does it do?").reply
    assert "3 m" in rig.fly("preview it").reply
    assert rig.is_at(2, 0, 2.5)
    rig.fly("run it")
    rig.fly("run the evening round")
    assert rig.is_at(6, 0, 4.5)


@pytest.mark.parametrize(("answer", "action"), [("yes", "goto"), ("no", "up")])
def test_replacing_asks_and_no_answer_flies_anything(rig, data_folder, answer, action):
    write_mission(data_folder, "hop", "{action: up}")
    rig.airborne().start("go to the shed")
    assert rig.fly("save mission hop").reason == "replace_mission"
    assert rig.fly("yes", is_doubtful=True).reason == "replace_mission"
    assert rig.fly(answer).result.plan == ()
    assert MissionFolder().read("hop").plan[0].action == action


def test_an_edit_is_seen_at_once_but_a_yes_flies_what_was_read(rig, data_folder):
    write_mission(data_folder, "out", "{action: forward, distance_m: 11}")
    assert rig.airborne().fly("mission out").result.status == "ask"
    write_mission(data_folder, "out", "{action: up, distance_m: 1}")
    rig.fly("yes")
    assert rig.is_at(11, 0, 1.5)
    rig.fly("mission out")
    assert rig.is_at(11, 0, 2.5)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("{action: up, distance_m: far}", "bad_mission"),
        ("{action: goto, place: moon}", "no_knowledge"),
        ("{action: up, distance_m: 500}", "ceiling"),
    ],
)
def test_a_faulty_mission_is_refused_whole_with_its_line(rig, data_folder, step, reason):
    loop = f"action: sequence\n  steps:\n  - {{action: turn_left}}\n  - {step}"
    write_mission(data_folder, "bad", "{action: takeoff}", loop)
    finished = rig.fly("mission bad")
    assert (finished.reason, rig.pose.z) == (reason, 0)
    assert "bad.yaml, line 8: " in finished.reply
