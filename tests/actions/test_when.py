import pytest

from sayfly.plan import PAUSE, Step

COME_HOME = Step.of("when", Step("return_home"), battery_below_percent=50)
PATROL = Step.of("repeat", Step("goto", place="gate"), Step("goto", place="well"))


@pytest.fixture
def patrolling(rig):
    rig.plan = rig.start(PATROL, confirm=True)
    rig.run(6)
    assert rig.fly(COME_HOME).reply == "When the battery is below 50%, (return home)."
    return rig


def run_down(rig, charge=0.45):
    rig.battery = charge
    rig.run(20)


def test_it_disturbs_nothing_until_it_holds_and_then_acts_once(patrolling):
    rig = patrolling
    rig.run(10)
    assert rig.plan not in rig.finished
    run_down(rig)
    assert rig.is_at(0, 0, 1.5)
    rig.fly("left")
    rig.run(10)
    assert rig.is_at(0, 1, 1.5)


def test_stop_clears_it_and_says_so(patrolling):
    patrolling.conversation.brake(patrolling.now)
    assert "dropped the standing condition: when the battery" in patrolling.fly("stop").reply
    run_down(patrolling)
    assert patrolling.pose.x < -3


def test_a_pause_leaves_it(patrolling):
    patrolling.fly(PAUSE)
    run_down(patrolling)
    assert patrolling.is_at(0, 0, 1.5)


def test_conditions_are_listed_and_cancelled(patrolling):
    rig = patrolling
    rig.fly(Step.of("when", Step("land"), after_s=600))
    assert rig.fly("list_conditions").reply == (
        "1: when the battery is below 50%, (return home). 2: after 10 min, (land)."
    )
    assert rig.fly(Step.of("cancel_conditions", number=3)).reason == "no_condition"
    assert rig.fly(Step.of("cancel_conditions", number=1)).reply.endswith(
        "1: after 10 min, (land)."
    )
    run_down(rig)
    assert rig.plan not in rig.finished


def test_it_ranks_below_a_failsafe_and_does_not_outlive_the_flight(rig):
    rig.fly(Step("backward", 4), Step.of("when", Step("up", 5), battery_below_percent=20))
    run_down(rig, 0.15)
    assert (max(pose.z for pose in rig.track) < 1.6, rig.pose.z) == (True, 0)
    assert rig.fly("list_conditions").reply == "No condition stands."


def test_its_steps_are_checked_when_it_holds(rig):
    rig.fly(Step.of("when", Step("up", 30), after_s=2))
    rig.run(5)
    assert "above the ceiling" in rig.replies[-1]
    assert rig.is_at(0, 0, 1.5)
