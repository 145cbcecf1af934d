from sayfly.dialogue.clock_watch import ClockWatch
from sayfly.geometry import Velocity
from sayfly.plan import Step
from tests.support.simulation import Rig


def test_a_pause_takes_no_order_and_then_the_plan_goes_on():
    rig = Rig().airborne()
    watch, plan = ClockWatch(rig.conversation), rig.start(Step("forward", distance_m=3))
    rig.run(1)
    for wall_time in (0, 0.5):
        watch.check(wall_time, rig.now)
    assert (watch.is_standing, rig.troubles()) == (True, [])
    watch.check(3, rig.now)
    assert rig.troubles() == ["clock_paused"]
    rig.run(0.02)
    watch.check(60, rig.now)
    assert rig.finish(plan).outcome == "done"
    for wall_time in (70, 73):
        watch.check(wall_time, rig.now)
    assert rig.fly("up").reason == "clock_paused"


def test_a_reset_drops_the_plan():
    rig = Rig().airborne()
    plan = rig.start(Step("wait", duration_s=5), "up")
    rig.run(1)
    rig.now = 0
    rig.run(0.02)
    assert (rig.finished[plan].reason, rig.velocities[-1]) == ("clock_reset", Velocity())
    assert "clock was reset" in rig.replies[-1]
    assert rig.troubles() == ["clock_reset"]
    assert rig.fly("up").outcome == "done"
