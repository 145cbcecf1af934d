import threading
import time
from dataclasses import replace

import pytest

from sayfly.dialogue.order import Order
from sayfly.dialogue.order_queue import MAX_WAITING, Hooks, OrderQueue
from sayfly.geometry import Velocity
from sayfly.plan import Step
from tests.support.simulation import Rig


class Gated:
    """The real understanding, which stalls until it is let through."""

    def __init__(self, understanding):
        self.understanding, self.entered, self.gate = (
            understanding,
            threading.Event(),
            threading.Event(),
        )

    def of(self, order, *rest):
        self.entered.set()
        assert self.gate.wait(30)
        if order.text == "crash":
            raise ValueError
        return self.understanding.of(order, *rest)


@pytest.fixture
def stalled(interpreter):
    rig = Rig(interpreter, dialogue__max_delay_s=30).airborne()
    gated = Gated(rig.understanding)
    orders = OrderQueue(
        rig.conversation,
        gated,
        rig.settings.dialogue,
        Hooks(lambda: rig.now, rig.advance, lambda: None),
    )
    yield rig, orders, gated
    gated.gate.set()
    orders.close()
    orders.join()


def outcome_of(rig, id):
    deadline = time.monotonic() + 30
    while id not in rig.finished and time.monotonic() < deadline:
        time.sleep(0.005)
    return rig.finished[id].outcome, rig.finished[id].reason


def test_stop_does_not_wait_for_the_encoder_and_drops_what_came_before(stalled):
    rig, orders, gated = stalled
    rig.start("go forward eight meters")
    rig.run(2)
    orders.submit(Order("a", "go up"))
    assert gated.entered.wait(30)
    orders.submit(Order("b", "go left"))
    orders.submit(Order("c", "Stop!"))
    assert rig.velocities[-1] == Velocity()
    gated.gate.set()
    orders.submit(Order("d", "how high are you"))
    assert outcome_of(rig, "d") == ("done", "ok")
    assert outcome_of(rig, "a") == outcome_of(rig, "b") == ("stopped", "before_stop")
    assert not rig.pilot.is_moving


def test_a_sentence_that_opens_with_stop_brakes_before_it_is_read(stalled):
    rig, orders, _ = stalled
    rig.start("go forward eight meters")
    rig.run(2)
    orders.submit(Order("a", "stop, that is quite close enough to the wall"))
    assert rig.velocities[-1] == Velocity()


def test_only_a_stop_that_ends_a_move_sends_its_zero_before_anything_else(stalled):
    rig, orders, _ = stalled
    seen = []
    orders._hooks = replace(orders._hooks, braking=lambda: seen.append(rig.pilot.is_moving))
    orders.submit(Order("a", "stop"))
    assert not seen, "a zero would let a hovering drone drift in the wind"
    rig.start("go forward eight meters")
    rig.run(2)
    orders.submit(Order("b", "stop"))
    assert seen == [True]
    assert not rig.pilot.is_moving


def test_an_order_that_was_understood_late_is_not_flown(stalled):
    rig, orders, gated = stalled
    orders._settings = rig.settings.dialogue.model_copy(update={"max_delay_s": 0.1})
    orders.submit(Order("a", "go up"))
    time.sleep(0.15)
    gated.gate.set()
    assert outcome_of(rig, "a") == ("refused", "too_late")


def test_a_flood_is_bounded_and_every_order_is_answered(stalled):
    rig, orders, _ = stalled
    for number in range(500):
        orders.submit(Order(f"flood{number}", "go up"))
    orders.submit(Order("last", "stop"))
    reasons = [rig.finished[f"flood{number}"].reason for number in range(500)]
    assert set(reasons) == {"overloaded"}


def test_only_so_many_orders_wait(stalled):
    rig, orders, _ = stalled
    for number in range(2 * MAX_WAITING):
        orders.submit(Order(f"quick{number}", "go up"))
    orders.submit(Order("last", "stop"))
    reasons = [rig.finished[f"quick{number}"].reason for number in range(2 * MAX_WAITING)]
    assert reasons.count("before_stop") <= MAX_WAITING + 1
    assert set(reasons) == {"before_stop", "overloaded"}


def test_a_fault_in_understanding_does_not_end_the_listening(stalled):
    rig, orders, gated = stalled
    gated.gate.set()
    orders.submit(Order("a", "crash"))
    orders.submit(Order("b", "battery"))
    assert outcome_of(rig, "a") == ("refused", "error")
    assert outcome_of(rig, "b") == ("done", "ok")


def test_while_the_encoder_is_stuck_orders_are_answered_and_it_can_land(stalled, monkeypatch):
    rig, orders, gated = stalled
    rig.start("go forward eight meters")
    orders.submit(Order("a", "that will do"))
    assert gated.entered.wait(30)
    rig.run(3)
    assert None not in rig.velocities[-150:]
    monkeypatch.setattr("sayfly.dialogue.order_queue._STALL_S", -30)
    orders.check()
    orders.submit(Order("b", "go up"))
    assert outcome_of(rig, "a") == outcome_of(rig, "b") == ("refused", "encoder_stalled")
    assert (rig.pilot.is_moving, rig.troubles()) == (False, ["encoder_stalled"])
    orders.submit(Order("c", "land?"))
    assert outcome_of(rig, "c") == ("refused", "encoder_stalled")
    orders.submit(Order("d", "Land now!"))
    assert rig.finish("d").outcome == "done"
    monkeypatch.undo()
    orders.check()
    rig.advance()
    assert (rig.replies[-1], rig.troubles()) == ("The encoder is back.", [])


def test_a_flood_is_told_of_once_and_does_not_shut_out_another_operator(stalled):
    rig, orders, gated = stalled
    for number in range(1000):
        orders.submit(Order(f"flood{number}", "stop" if number == 500 else "go up", sender="wild"))
    gated.gate.set()
    orders.submit(Order("a", "how high are you", sender="calm"))
    assert outcome_of(rig, "a") == ("done", "ok")
    assert rig.finished["flood500"].result.reason == "stop"
    assert (rig.pilot.is_moving, rig.troubles()) == (False, ["flood"])
    assert sum("flooding" in reply for reply in rig.replies) == 1
    assert len(rig.replies) < 100


@pytest.mark.parametrize("part", ["act", "say"])
def test_a_fault_in_delivering_is_reported_and_the_next_order_works(stalled, monkeypatch, part):
    rig, orders, gated = stalled

    def fail_once(*_):
        monkeypatch.undo()
        raise ValueError

    monkeypatch.setattr(rig.conversation, part, fail_once)
    gated.gate.set()
    orders.submit(Order("a", "go up"))
    assert outcome_of(rig, "a")[1] == "error"
    assert not rig.pilot.is_moving
    orders.submit(Order("b", "battery"))
    assert outcome_of(rig, "b") == ("done", "ok")


def test_a_long_plan_is_not_planned_under_the_lock_nor_again_to_be_drawn(stalled, monkeypatch):
    rig, orders, gated = stalled
    plan_leg, under_the_lock = rig.pilot.planner.leg, []

    def watched(*arguments):
        under_the_lock.append(orders.lock._is_owned())
        return plan_leg(*arguments)

    monkeypatch.setattr(rig.pilot.planner, "leg", watched)
    gated.gate.set()
    orders.submit(Order("a", plan=(Step("left"), Step("right")) * 5))
    orders.submit(Order("b", "battery"))
    outcome_of(rig, "b")
    with orders.lock:
        assert len(rig.pilot.legs_ahead()) == 10
    assert under_the_lock.count(False) == 10
    assert under_the_lock.count(True) == 2  # The report, when it is checked and as it starts.
