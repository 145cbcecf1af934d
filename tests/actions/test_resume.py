import math

import pytest

from sayfly.plan import PAUSE, Step

FAST = Step("set_speed", speed_mps=2)
SIDE = Step("backward", 2), Step("turn_right", angle_deg=40)
PLANS = {
    "moves": (Step("backward", 5), Step("turn_left"), Step("wait", duration_s=3), Step("left", 2)),
    "route": (Step.of("goto", place="shed", relation="behind"), Step("backward", 2)),
    "orbit": (Step.of("orbit", place="shed", radius_m=3, laps=0.75), Step("up")),
    "survey": (Step.of("survey", length_m=3, width_m=4, photo_every_m=2),),
    "loop": (Step.of("repeat", *SIDE, times=3),),
    "until": (Step.of("until", *SIDE, after_m=5.9), Step("goto", place="gate"), Step("left")),
    "together": (Step.of("together", Step("backward", 8), Step("turn_left")), Step("forward", 2)),
    "inspection": (Step.of("photograph", place="shed", sides=2),),
}


@pytest.mark.parametrize("plan", PLANS)
def test_a_resumed_plan_ends_where_the_unbroken_one_does(yard, plan):
    unbroken, rig = yard(), yard()
    unbroken.flight_of(FAST, *PLANS[plan])
    rig.start(FAST, *PLANS[plan])
    for seconds in (2, 3, 2.5):
        rig.run(seconds)
        if rig.pilot.is_moving:
            rig.fly(PAUSE)
            resumed = rig.start("resume")
    finished = rig.finish(resumed)
    assert (finished.outcome, finished.reply[:20]) == ("done", "Resume. Left to fly:")
    assert rig.pose.distance_to(unbroken.pose) < 0.1
    assert abs(math.remainder(rig.pose.yaw - unbroken.pose.yaw, math.tau)) < 0.04
    assert len(rig.photos) >= len(unbroken.photos)


def halted(rig, *between):
    rig.start(Step("backward", 5), Step("wait", duration_s=3), Step("left", 2))
    rig.run(2)
    for step in between:
        rig.fly(step)
    return rig


@pytest.mark.parametrize("between", [["stop"], [PAUSE, "stop"], ["stop", PAUSE], [PAUSE, "up"]])
def test_after_anything_but_a_pause_it_asks_first(rig, between):
    result = halted(rig, *between).fly("resume").result
    assert (result.status, result.reason) == ("ask", "resume_after_stop")
    assert "the rest of: back 5 m, then wait for 3 s, then left 2 m" in result.reply
    rig.fly("resume", confirm=True)
    assert rig.is_at(-5, 2, 1.5)


def test_it_comes_back_to_where_it_was_waiting(rig):
    halted(rig).run(6)
    rig.fly(PAUSE)
    rig.fly("up", "turn_left")
    rig.fly("resume", confirm=True)
    assert rig.is_at(-5, 2, 1.5)


def test_with_nothing_to_resume_it_says_so_and_does_not_move(rig):
    assert rig.fly("resume").reply == "There is nothing to resume."
    halted(rig, PAUSE, "resume")
    assert rig.fly("resume").reason == "nothing_to_resume"
    halted(rig, PAUSE).pilot.release(rig.now)
    rig.pilot.engage(rig.now)
    assert rig.fly("resume").reason == "nothing_to_resume"


def test_a_keep_out_still_holds_after_a_pause(rig):
    there = Step.of("goto_point", x_m=1, y_m=9)
    rig.start(Step("avoid", place="post", distance_m=2), Step("wait"), there)
    rig.run(1)
    rig.fly(PAUSE)
    rig.flight_of(Step("resume"))
    assert min(math.hypot(pose.x, pose.y - 6) for pose in rig.track) > 2
