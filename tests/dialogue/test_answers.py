import pytest

from sayfly.world.description import load_world
from tests.support.simulation import Rig


@pytest.fixture
def rig(interpreter):
    return Rig(interpreter, atlas=load_world("open").atlas()).airborne()


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how far is the car?", "The car is 9.5 m south-east, ahead and to the right."),
        ("where is home?", "Home is 1.5 m below me."),
        ("what's near you?", "Nearest: the chair, 6.6 m north, to the left; the sofa"),
        ("what is on your right?", "Nearest: the hedge, 7.5 m south, to the right;"),
        ("is there anything within 2 m?", "I know of nothing there"),
        ("what are you doing?", "I am hovering, with nothing left to fly."),
        ("how long can you keep flying?", "min, until the battery is low. It is at "),
        ("how far is the barn?", "I know of no 'barn' here."),
        ("how tall is the shed?", "The shed is 2.6 m tall, and 3 m by 4 m."),
        ("which is closer, the car or the sofa?", "Nearer: the sofa, 6.6 m north, to the left."),
        ("how far apart are the table and the sofa?", "They are 4 m apart."),
        ("how far are we from the launch point?", "Home is 1.5 m below me."),
        ("how would I stop you?", "Try: stop; pause;"),
        ("how far are you allowed to go?", "within 30 m of home, and at most 20 m high."),
        ("what is the furthest thing from you?", "I cannot answer that."),
        ("how long have you been in the air?", "I cannot answer that."),
        ("how do surveys work?", "survey 6 by 4 m"),
        ("how much do you weigh?", "I cannot answer that."),
        ("why did you refuse?", "I have refused nothing lately."),
    ],
)
def test_a_question_is_answered_from_what_is_known(rig, question, answer):
    assert answer in rig.fly(question, is_typed=True).reply


@pytest.mark.parametrize(
    "question",
    [
        *("how far is the car?", "where is the unicorn?", "what's near you?", "why?"),
        *("what are you doing?", "is the wind blowing from the left?", "nice weather today"),
        *("what can I say?", "which conditions are set?", "what have you been taught?"),
    ],
)
def test_no_question_disturbs_a_plan(rig, question):
    move = rig.start("go forward six meters")
    rig.run(1)
    assert rig.fly(question, is_typed=True).reply
    assert rig.finish(move).outcome == "done"


def test_it_says_what_it_is_doing_and_why_it_stopped_or_refused(rig):
    rig.start("go forward six meters, then turn left")
    rig.run(2)
    assert "Now: forward 6 m. Then: turn left. About" in rig.fly("what are you doing?").reply
    assert "I was told 'go forward six" in rig.fly("why are you moving?").reply
    rig.fly("stop")
    assert rig.fly("why did you stop?").reply == "I was told to."
    assert "Left to resume: the rest of: forward" in rig.fly("what is left to do?").reply
    rig.fly("climb 90 meters")
    assert "above the ceiling" in rig.fly("why did you refuse?").reply


def test_an_answer_leaves_the_drones_own_question_open(rig):
    rig.fly("go forward twelve meters")
    assert rig.conversation.proposed_legs[0].length_m == pytest.approx(12)
    rig.fly("how far is the shed?")
    rig.fly("yes")
    assert rig.is_at(12, 0, 1.5)
    assert rig.conversation.proposed_legs == []


def test_a_refusal_names_the_order_and_shows_example_phrases_only_when_asked_why(rig):
    refused = rig.fly("do a backflip")
    assert refused.reply.startswith("I cannot do 'do a backflip'.")
    phrase = refused.result.candidates[0].phrase
    assert f"nearest example was {phrase!r}" in rig.fly("why not?").reply
    assert rig.fly("find an apple").reply.endswith("Try 'what is near you?'.")


def test_only_what_was_overheard_is_ignored(rig):
    assert rig.fly("my sister lives in leeds").result.status == "ignored"
    assert rig.fly("my sister lives in leeds", is_typed=True).reason == "not_an_order"


def test_a_long_plan_is_read_back_with_its_length_and_time(rig):
    reply = rig.fly("up 1 m, forward 2 m, left 2 m, back 2 m, right 2 m").reply
    assert "That is about 9 m and " in reply


def test_a_question_on_how_to_stop_still_stops_a_moving_drone(rig):
    move = rig.start("go forward six meters")
    rig.run(1)
    rig.fly("how would I stop you?", is_typed=True)
    assert rig.finish(move).outcome == "stopped"


@pytest.mark.parametrize(
    "warning",
    ["watch out!", "you're going to hit the wall", "wrong way!", "why aren't you stopping?"],
)
def test_a_warning_in_mid_move_hovers(rig, warning):
    move = rig.start("go forward six meters")
    rig.run(2)
    rig.fly(warning)
    assert (rig.finish(move).outcome, 1 < rig.pose.x < 3) == ("stopped", True)


def test_a_description_is_not_taken_for_the_thing_that_was_last_named(rig):
    rig.fly("how far is the car?")
    assert "The car" not in rig.fly("where is the thing that keeps food cold?").reply
