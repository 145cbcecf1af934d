import pytest

from sayfly import Interpreter
from sayfly.flight.drone_state import Call
from tests.support.simulation import Rig


@pytest.fixture
def rig(interpreter):
    return Rig(interpreter).airborne()


def test_the_path_flown_has_the_order_of_the_words(rig):
    rig.fly("go up one meter twice then go back")
    top = next(i for i, pose in enumerate(rig.track) if pose.z > 3.4)
    assert abs(rig.track[top].x) < 0.1
    assert rig.is_at(-1, 0, 3.5)


def test_up_left_stop_ends_stationary(rig):
    rig.fly("up left stop")
    rig.run(5)
    assert rig.is_at(0, 0, 1.5)


@pytest.mark.parametrize(
    ("order", "question", "answer", "pose"),
    [
        ("turn thirty degrees", "Left or right?", "right", (0, 0, 1.5, -30)),
        ("move two meters", "Which way?", "to the left", (0, 2, 1.5)),
        ("go forward 3", "Did you mean forward 3 m?", "feet", (0.9144, 0, 1.5)),
        ("go forward 3", "Did you mean forward 3 m?", "yes", (3, 0, 1.5)),
        ("climb to", "To what height?", "four meters", (0, 0, 4)),
        ("go up one meter then turn", "Left or right?", "left", (0, 0, 2.5, 90)),
        ("forward night team meters", "How much?", "two meters", (2, 0, 1.5)),
        ("go forward twelve meters", "Shall I?", "yes", (12, 0, 1.5)),
    ],
)
def test_a_question_is_answered(rig, order, question, answer, pose):
    assert rig.fly(order).reply.endswith(question)
    assert rig.is_at(0, 0, 1.5)
    assert rig.fly(answer).outcome == "done"
    assert rig.is_at(*pose)


@pytest.mark.parametrize("between", ["no", "stop", "take a photo", 16])
def test_yes_flies_nothing_once_the_question_has_gone(rig, between):
    rig.fly("go forward twelve meters")
    rig.run(between) if isinstance(between, int) else rig.fly(between)
    assert rig.fly("yes").outcome == "refused"
    assert rig.is_at(0, 0, 1.5)


def test_a_new_order_is_not_taken_for_an_answer(rig):
    rig.fly("turn thirty degrees")
    rig.fly("move left two meters")
    assert rig.is_at(0, 2, 1.5)


@pytest.mark.parametrize(
    ("follow_up", "pose"),
    [
        ("again", (0, 4, 1.5)),
        ("a bit more", (0, 2.3, 1.5)),
        ("another three meters", (0, 5, 1.5)),
        ("do that two more times", (0, 6, 1.5)),
        ("the other way", (0, 0, 1.5)),
        ("undo that", (0, 0, 1.5)),
    ],
)
def test_a_follow_up_leans_on_the_last_move(rig, follow_up, pose):
    rig.fly("go left two meters")
    assert rig.fly(follow_up).outcome == "done"
    assert rig.is_at(*pose)


def test_keep_going_goes_on_in_the_last_direction(rig):
    rig.fly("climb one meter")
    rig.fly("keep going")
    assert rig.is_at(0, 0, 19.9)


def test_undo_retraces_whole_plans_one_after_another(rig):
    rig.fly("climb to three meters then face north")
    rig.fly("forward two meters then turn right 30 degrees")
    rig.fly("undo that")
    assert rig.is_at(0, 0, 3, 90)
    rig.fly("undo that")
    assert rig.is_at(0, 0, 1.5)
    assert rig.fly("undo that").outcome == "refused"


def test_an_unfinished_move_cannot_be_undone(rig):
    rig.fly("go left one meter")
    rig.start("go forward eight meters")
    rig.run(2)
    assert rig.fly("undo that").outcome == "refused"
    assert rig.fly("undo that").outcome == "refused"


def test_a_follow_up_to_an_old_order_is_refused(rig):
    rig.fly("go left one meter")
    rig.run(125)
    assert rig.fly("again").outcome == "refused"


@pytest.mark.parametrize(
    ("said", "outcome"),
    [
        ("turn", "stopped"),
        ("do a barrel roll", "stopped"),
        ("climb fifty meters", "stopped"),
        ("my sister lives in leeds", "done"),
        ("don't stop", "done"),
        ("how high are you", "done"),
        ("what can I say?", "done"),
        ("then go up", "done"),
    ],
)
def test_what_makes_a_moving_drone_hover(rig, said, outcome):
    move = rig.start("go forward eight meters")
    rig.run(2)
    rig.fly(said)
    assert rig.finish(move).outcome == outcome


def test_status_answers_the_question_in_the_users_units(rig):
    assert rig.fly("how high are you").reply == "Height 1.5 m."
    rig.fly("go forward ten feet")
    assert rig.fly("where are you").reply in (
        "9.9 ft east of home.",
        "10 ft east of home.",
        "10.1 ft east of home.",
    )
    assert rig.fly("which way are you facing").reply == "Facing east."
    assert rig.fly("how is the battery").reply == "Battery 99%."


def test_cutting_the_motors_hovers_and_says_why(rig):
    assert "would fall" in rig.fly("cut the motors").reply
    rig.run(3)
    assert rig.is_at(0, 0, 1.5)


def test_control_is_handed_over_in_words(rig):
    rig.fly("I have control")
    assert rig.velocities[-1] is None
    rig.fly("you have control")
    assert rig.fly("go up").outcome == "done"


def test_a_doubtful_hearing_leads_to_a_question_except_for_stop(rig):
    assert rig.fly("go up two meters", is_doubtful=True).reply == "Did you say climb 2 m?"
    assert rig.fly("yes").outcome == "done"
    assert rig.fly("stop", is_doubtful=True).outcome == "done"


def test_a_phrase_is_taught_only_after_a_yes(data_folder):
    rig = Rig(Interpreter()).airborne()
    assert "'wibble': left 2 m" in rig.fly("When I say wibble, go left two meters").reply
    rig.fly("no")
    assert not (data_folder / "taught.yaml").exists()
    rig.fly("when i say wibble go left two meters")
    assert rig.fly("yes").outcome == "done"
    assert rig.is_at(0, 0, 1.5)
    rig.fly("wibble")
    assert rig.is_at(0, 2, 1.5)
    assert rig.fly("what have I taught you?").reply == "'wibble': left 2 m."
    rig.fly("forget wibble")
    assert rig.fly("wibble").outcome == "refused"


@pytest.mark.parametrize("halt", ["stop", "wait two seconds", "do a barrel roll"])
@pytest.mark.parametrize("said", ["continue", "carry on", "keep going", "continue forward"])
def test_going_on_after_a_halt_is_never_an_open_move(rig, halt, said):
    rig.start("go forward six meters")
    rig.run(2)
    rig.fly(halt)
    assert rig.fly(said).result.plan == ()
    assert rig.pose.x < 3


@pytest.mark.parametrize("said", ["resume", "continue", "keep going"])
@pytest.mark.parametrize("halt", ["pause", "stop"])
def test_what_was_left_is_flown_after_a_pause_and_asked_about_after_a_stop(rig, halt, said):
    rig.start("go forward six meters then go left one meter")
    rig.run(2)
    rig.fly(halt)
    resumed = rig.fly(said)
    assert "the rest of: forward 6 m, then left 1 m." in resumed.reply
    assert (resumed.result.status == "ask") == (halt == "stop")
    rig.fly("yes")
    assert rig.is_at(6, 1, 1.5)


def test_continue_leaves_a_plan_alone_and_starts_none(rig):
    assert rig.fly("continue").reason == "nothing_to_resume"
    plan = rig.start("go forward three meters")
    rig.run(1)
    rig.fly("carry on")
    assert rig.finish(plan).outcome == "done"
    assert rig.is_at(3, 0, 1.5)


def test_a_step_that_had_nowhere_to_go_is_not_undone_by_a_default_one(rig):
    for said in ("turn left 37 degrees", "face south", "face south", "undo that"):
        rig.fly(said)
    assert rig.is_at(0, 0, 1.5, 37)


@pytest.mark.parametrize(
    ("said", "question", "height"),
    [
        ("descend to 3 meters", "That is a climb of 1.5 m.", 3),
        ("go up to 1 meter", "That is a descent of 0.5 m.", 1),
        ("take off to 1 meter", "That is a descent of 0.5 m.", 1),
    ],
)
def test_a_height_that_goes_against_the_verb_asks(rig, said, question, height):
    assert rig.fly(said).reply.endswith(f"{question} Shall I?")
    assert rig.is_at(0, 0, 1.5)
    rig.fly("yes")
    assert rig.is_at(0, 0, height)


@pytest.mark.parametrize(
    "said", ["land on the pad", "land on pad", "land on it", "touch down on the runway"]
)
def test_a_landing_on_something_never_lands_here(rig, said):
    assert rig.fly(said, confirm=True).outcome == "refused"
    assert rig.is_at(0, 0, 1.5)


@pytest.mark.parametrize(("granted", "outcome"), [(True, "done"), (False, "failed")])
def test_handing_control_back_ends_when_the_autopilot_has_answered(rig, granted, outcome):
    rig.control, rig.answers["engage"] = "pilot", Call()
    rig.run(0.1)
    order = rig.start("you have control")
    rig.run(2)
    assert order not in rig.finished
    rig.answers["engage"].succeeded, rig.control = granted, "commander" if granted else "pilot"
    assert (rig.finish(order).outcome, rig.pilot.engaged) == (outcome, granted)


@pytest.mark.parametrize("said", ["don't land, keep flying", "keep going"])
def test_a_landing_that_is_waved_off_ends_in_a_hover(rig, said):
    rig.start("land")
    rig.run(1)
    rig.fly(said)
    rig.run(8)
    assert rig.pose.z > 0.5


def test_a_long_spoken_plan_is_read_back_and_waits_until_that_has_been_said(rig):
    text = ", then ".join(["go left one meter", "go right one meter"] * 5)
    asked = rig.fly(text, is_spoken=True)
    assert (asked.result.status, asked.reason) == ("ask", "spoken_plan")
    rig.run(rig.settings.dialogue.question_timeout_s + 2)
    assert rig.fly("yes", is_spoken=True).outcome == "done"
    assert rig.fly(text, is_typed=True).outcome == "done"
    assert rig.fly("go up, then turn left", is_spoken=True).outcome == "done"
