import threading
import time
from dataclasses import replace

import pytest

from sayfly.dialogue.order import Order
from sayfly.dialogue.order_queue import Hooks, OrderQueue
from sayfly.dialogue.place_resolver import Chosen
from sayfly.errors import SayflyError
from sayfly.geometry import Pose
from sayfly.world.atlas import Atlas, Box, Place
from tests.support.simulation import Rig

CAR, VAN = Box("car", (4, -1, 0), (6, 1, 1.4)), Box("van", (-6, -1, 0), (-4, 1, 2))
YARD = Atlas({"car": CAR, "van": VAN})


class Knowing:
    """The real queries are tested through their node."""

    def choose(self, description, names, is_wanted):
        found = {"automobile": ("car",), "vehicle": ("car", "van")}.get(description, ())
        return Chosen(found, len(found) == 1)

    def relate(self, name, relation, is_wanted):
        return {("parakeet", "is-a"): "bird", ("kettle", "found-in"): "kitchen"}.get(
            (name, relation)
        )


@pytest.fixture
def rig(interpreter):
    return Rig(interpreter, atlas=YARD, knowledge=Knowing()).airborne()


def test_the_readback_names_the_choice(rig):
    assert rig.fly("fly to the automobile").reply == "Go to the car. Done."
    assert rig.is_at(3, 0, 1.5, 0)


@pytest.mark.parametrize("answer", ["the van", "Van, please", "the second one"])
def test_two_close_candidates_are_a_question_that_a_yes_does_not_answer(rig, answer):
    assert rig.fly("go to the vehicle", confirm=True).reply == "Do you mean the car or the van?"
    assert rig.fly("yes").result.status == "ask"
    assert rig.fly(answer).outcome == "done"
    assert rig.is_at(-3, 0, 1.5, 180)


def test_a_thing_that_is_not_there_refuses_the_whole_plan(rig):
    finished = rig.fly("climb one meter then go to the giraffe")
    assert (finished.reason, finished.reply) == (
        "no_place",
        "I know of no 'giraffe' here. I know: car, van.",
    )
    assert rig.is_at(0, 0, 1.5)


def test_with_no_knowledge_node_exact_names_and_marks_still_work(interpreter):
    rig = Rig(interpreter, atlas=YARD).airborne()
    assert rig.fly("go to the automobile").reason == "no_knowledge"
    assert rig.fly("remember this spot as waypoint two").outcome == "done"
    assert rig.fly("go to the Car").outcome == "done"
    assert rig.fly("go back to waypoint 2").outcome == "done"
    assert rig.pose.distance_to(Pose(0, 0, 1.5)) < 0.1
    assert rig.fly("forget the place waypoint 2").outcome == "done"
    assert rig.fly("where can you go?").reply == "I know: car, van."


def test_a_name_outranks_another_sense_of_its_word(rig):
    rig.fly("go left two meters then call this spot the start, then go left")
    rig.fly("go back to the start")
    assert rig.is_at(0, 2, 1.5)


def test_a_place_of_another_origin_is_never_flown_to_silently(interpreter):
    atlas = replace(YARD, places=(Place("gate", Pose(0, 2, 1.5), "hall, frame odom"),))
    rig = Rig(interpreter, atlas=atlas).airborne()
    assert rig.fly("go to the gate").reason == "other_origin"
    assert rig.is_at(0, 0, 1.5)
    assert rig.fly("yes").outcome == "done"
    assert rig.is_at(0, 2, 1.5)
    assert "another origin (hall, frame odom)" in rig.fly("go to the gate", confirm=True).reply


def test_questions_are_answered_in_words_and_leave_a_move_alone(rig):
    id = rig.start("go left three meters")
    assert rig.fly("What is a parakeet?").reply == "A parakeet is probably a bird."
    assert rig.fly("where would I find a kettle").reply.endswith("a kettle in a kitchen.")
    assert rig.fly("what is a zorblat").reason == "no_answer"
    assert rig.finish(id).outcome == "done"


@pytest.mark.parametrize("text", ["stop", "land"])
def test_a_lookup_that_hangs_gives_way_to_the_next_order(interpreter, text):
    asked, delivered = threading.Event(), threading.Event()

    class Hanging:
        def choose(self, description, names, is_wanted):
            asked.set()
            while is_wanted():
                time.sleep(0.001)
            raise SayflyError("No answer.")

    rig = Rig(interpreter, atlas=YARD, knowledge=Hanging()).airborne()

    def changed():
        rig.advance()
        if "second" in rig.finished or (rig.pilot.job and rig.pilot.job.id == "second"):
            delivered.set()

    hooks = Hooks(lambda: rig.now, changed, lambda: None)
    orders = OrderQueue(rig.conversation, rig.understanding, rig.settings.dialogue, hooks)
    orders.submit(Order("first", "go to the automobile"))
    assert asked.wait(30)
    orders.submit(Order("second", text))
    assert delivered.wait(30)
    orders.close()
    orders.join()
    assert rig.finished["first"].outcome != "done"
