import pytest

from tests.support.simulation import Rig


@pytest.mark.parametrize("said", ["climb to 3 m", "go up three meters"])
def test_a_typed_climb_with_a_height_takes_off(interpreter, said):
    rig = Rig(interpreter)
    assert rig.fly(said, is_typed=True).reply.startswith("Take off to a height of 3 m.")
    assert rig.is_at(0, 0, 3)


@pytest.mark.parametrize(
    ("said", "is_typed", "height"), [("climb to 3 m", False, 3), ("fly up", True, 1.5)]
)
def test_a_spoken_or_vague_climb_asks_even_after_a_yes_in_advance(
    interpreter, said, is_typed, height
):
    rig = Rig(interpreter)
    assert rig.fly(said, is_typed=is_typed, confirm=True).result.status == "ask"
    assert rig.is_at(0, 0, 0)
    rig.fly("yes")
    assert rig.is_at(0, 0, height)


@pytest.mark.parametrize("said", ["go forward 2 m", '{"action": "up", "distance_m": 2}'])
def test_no_other_order_starts_the_motors(interpreter, said):
    assert Rig(interpreter).fly(said, is_typed=True).reason == "on_the_ground"


def test_a_take_off_that_must_be_confirmed_still_is(interpreter):
    rig = Rig(interpreter, **{"limits.confirm_takeoff": True})
    assert rig.fly("climb to 3 m", is_typed=True).result.status == "ask"


@pytest.mark.parametrize("said", ["descend to 2 m", "come down to two meters", "hover at 2 m"])
def test_a_height_with_no_word_of_rising_never_takes_off_unasked(interpreter, said):
    rig = Rig(interpreter)
    assert rig.fly(said, is_typed=True, confirm=True).result.plan == ()
