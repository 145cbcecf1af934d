from sayfly.missions.expansion import mission_step
from tests.support.missions import write_mission
from tests.support.simulation import Rig


def test_planning_reads_no_file(data_folder):
    write_mission(data_folder, "hop", "{action: takeoff}")
    assert Rig().fly(mission_step("hop")).reason == "bad_step"


def test_a_paused_mission_is_resumed_and_is_still_what_would_be_saved(data_folder, interpreter):
    write_mission(data_folder, "out", "{action: forward, distance_m: 4}", "{action: up}")
    rig = Rig(interpreter).airborne()
    rig.start("mission out")
    rig.run(2)
    rig.fly('{"action": "pause"}')
    assert (rig.fly('{"action": "resume"}').outcome, rig.is_at(4, 0, 2.5)) == ("done", True)
    assert rig.fly("save mission copy").reply.endswith(": mission out.")


def test_a_stop_ends_a_mission_and_its_later_steps(data_folder, interpreter):
    write_mission(data_folder, "out", "{action: forward, distance_m: 8}", "{action: land}")
    rig = Rig(interpreter).airborne()
    id = rig.start("mission out")
    rig.run(2)
    rig.fly('{"action": "stop"}')
    rig.run(10)
    assert (rig.finished[id].outcome, rig.pose.x < 4, rig.pose.z > 1) == ("stopped", True, True)
