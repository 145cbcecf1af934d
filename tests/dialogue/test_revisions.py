import math

import pytest

from sayfly import Interpreter
from sayfly.dialogue.place_resolver import Chosen
from sayfly.dialogue.surroundings import gap_to
from sayfly.world.atlas import Atlas, Box
from tests.support.simulation import Rig

YARD = Atlas(
    {
        name: Box.around(name, (x, y, 0.5), (1, 1, 1))
        for name, x, y in (("car", 6, 0), ("van", 0, 6), ("crate", -5, 0))
    }
)


class Undecided:
    def choose(self, description, names, is_wanted):
        return Chosen(("car", "van"), is_sure=False)


@pytest.fixture
def rig(interpreter):
    return Rig(interpreter, atlas=YARD, knowledge=Undecided()).airborne()


def gap(rig, name):
    return gap_to(YARD.boxes[name], rig.pose)


@pytest.mark.parametrize("correction", ["no, the crate", "no, I meant the crate"])
def test_a_correction_in_mid_move_takes_effect_at_once(rig, correction):
    first = rig.start("climb one meter, then go to the car")
    rig.run(5)
    assert rig.fly(correction).result.steps == [{"action": "goto", "place": "crate"}]
    assert (rig.finished[first].outcome, gap(rig, "crate") < 1.2) == ("stopped", True)


@pytest.mark.parametrize(
    ("order", "correction", "pose"),
    [
        ("go forward four meters", "no, make it 2 m", (2, 0, 1.5)),
        ("go left one meter", "make that three meters", (0, 3, 1.5)),
        ("turn left 120 degrees", "sorry, 45 degrees", (0, 0, 1.5, 45)),
    ],
)
@pytest.mark.parametrize("seconds", [0.5, 8])
def test_a_corrected_amount_counts_from_where_the_move_began(rig, order, correction, pose, seconds):
    rig.start(order)
    rig.run(seconds)
    rig.fly(correction)
    assert math.dist(rig.pose.position, pose[:3]) < 0.15
    assert math.degrees(rig.pose.yaw) == pytest.approx([*pose, 0][3], abs=5)


def test_a_corrected_direction_keeps_the_amount(rig):
    rig.start("go left three meters")
    rig.run(1.5)
    rig.fly("no, right")
    assert math.dist(rig.pose.position, (0, -3, 1.5)) < 0.15


def test_it_and_there_mean_what_was_last_named(rig):
    rig.fly("how far is the van?")
    assert "crate is" in rig.fly("no, the crate").reply
    rig.fly("go there")
    assert gap(rig, "crate") < 1.2
    assert rig.fly("circle it").result.plan[0].place == "crate"


def test_the_other_one_is_the_one_that_was_not_chosen(rig):
    assert rig.fly("go to the vehicle").result.answers == ["car", "van", "no"]
    rig.start("the car")
    rig.run(1)
    rig.fly("no, the other one")
    assert gap(rig, "van") < 1.2


@pytest.mark.parametrize(
    ("first", "then"), [("go to the car", "the other one"), ("up", "circle it")]
)
def test_doubt_leads_to_a_question_that_a_name_answers(rig, first, then):
    rig.fly(first)
    assert rig.fly(then).result.status == "ask"
    assert rig.fly("the van").result.plan[0].place == "van"


@pytest.mark.parametrize(
    ("said", "expected"),
    [("a bit closer", 2.5), ("2 m closer", 1), ("a bit further away from it", 3.5)],
)
def test_closer_and_further_go_by_the_last_object(rig, said, expected):
    rig.fly("go to the car but stop 3 m short")
    rig.fly(said)
    assert gap(rig, "car") == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize(
    ("said", "values"),
    [
        ("the same again but higher", [{"action": "up", "distance_m": 1}, {"radius_m": 2}]),
        ("same again but slower", [{"speed_mps": 0.67}]),
        ("again but wider", [{"radius_m": 3}]),
        ("the other way", [{"direction": "anticlockwise"}]),
    ],
)
def test_an_orbit_is_flown_again_with_a_change(rig, said, values):
    rig.start("circle the car at 2 m")
    steps = rig.finish(rig.start(said, confirm=True)).result.steps
    assert len(steps) == len(values)
    assert all(step.items() >= own.items() for step, own in zip(steps, values, strict=True))


def test_memory_is_each_operators_own_and_expires(rig):
    rig.fly("go to the car", sender="one")
    for said in ("again", "circle it", "a bit closer"):
        assert rig.fly(said, sender="other").result.plan == ()
    rig.run(121)
    assert rig.fly("circle it", sender="one").result.plan == ()


def test_nobody_undoes_a_move_after_another_has_flown(rig):
    rig.fly("go left two meters", sender="one")
    rig.fly("go up one meter", sender="other")
    assert rig.fly("undo that", sender="one").result.plan == ()


def test_marking_a_name_again_elsewhere_asks(rig):
    rig.fly("remember this spot as the gate, then go left two meters")
    assert rig.fly("remember this spot as the gate").reason == "move_place"
    rig.fly("yes")
    assert rig.pilot.drone.atlas.place_named("gate").pose.y == pytest.approx(2, abs=0.1)


def test_a_long_phrase_that_was_learnt_works(rig, data_folder):
    rig, phrase = Rig(Interpreter()).airborne(), "okay buddy, time to boogie, you know what to do"
    rig.fly(f'when I say "{phrase}", go left two meters', confirm=True)
    rig.fly(phrase)
    assert rig.is_at(0, 2, 1.5)


@pytest.mark.parametrize(
    ("turns", "pose"),
    [
        (["move sideways two meters", "oh sorry, to the left"], (0, 2, 1.5)),
        (["go right two meters", "undo that last one"], (0, 0, 1.5)),
        (["go forward three meters", "same but backwards"], (0, 0, 1.5)),
        (["go forward 60 meters", "fine, go 2 meters instead"], (2, 0, 1.5)),
    ],
)
def test_a_turn_in_free_words_leans_on_the_one_before(rig, turns, pose):
    for said in turns:
        rig.fly(said, is_typed=True)
    assert rig.is_at(*pose)


def test_a_stated_distance_toward_a_thing_goes_only_that_far(rig):
    rig.fly("go two meters toward the car")
    assert gap(rig, "car") == pytest.approx(3.5, abs=0.1)


@pytest.mark.parametrize("said", ["wait for a moment", "hang on a minute"])
def test_a_wait_for_a_moment_in_mid_move_is_a_pause(rig, said):
    rig.start("go back three meters")
    rig.run(1)
    rig.fly(said)
    rig.fly("resume")
    assert rig.is_at(-3, 0, 1.5)


@pytest.mark.parametrize("said", ["go to the", "fly over to"])
def test_an_order_that_breaks_off_does_not_go_to_the_last_place(rig, said):
    rig.fly("how far is the car?")
    assert rig.fly(said, is_typed=True).result.plan == ()
    assert rig.fly("the crate").result.steps == [{"action": "goto", "place": "crate"}]


def test_a_reversal_never_goes_against_a_side_that_was_named(rig):
    rig.fly("go right one meter")
    rig.fly("now twice that far to the right", is_typed=True)
    assert rig.pose.y < -0.9


@pytest.mark.parametrize(
    "turns",
    [
        ["go to the car", "scratch that, van first, then the crate"],
        ["circle the car at 2 m", "again, wider this time, 3 metres"],
        ["how far is the car?", "which of them is prettier?", "go to that one"],
        ["spin all the way around"],
        ["go left one meter", "spin around once", "do that again"],
        ["move right 2 m and take a picture, three times"],
    ],
)
def test_a_turn_with_two_meanings_flies_neither(rig, turns):
    *_, last = [rig.fly(said, is_typed=True) for said in turns]
    assert last.result.plan == ()
