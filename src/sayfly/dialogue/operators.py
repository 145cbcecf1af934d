"""Several people at one drone. The last order wins, unless two come at once."""

from sayfly.dialogue.order import Order
from sayfly.flight.problem import Problem, RefusalError
from sayfly.plan import Plan

AT_ONCE_S = 1.0


class Operators:
    """Knows whose order is being flown, and whose question is open."""

    def __init__(self, question_timeout_s: float) -> None:
        self._question_timeout_s = question_timeout_s
        self._flying: tuple[Order, Plan, float] | None = None
        self._asked_at: dict[str, float] = {}
        self._last_asked = ""
        self._has_a_person_stopped = False

    def note_reading(self, order: Order, plan: Plan) -> None:
        self._has_a_person_stopped |= bool(plan) and plan[0].is_stop and not order.is_agent

    def overrules_a_person(self, order: Order, plan: Plan) -> bool:
        """Whether an agent would move a drone that a person has stopped, now or on a condition."""
        moves = any(step.moves or step.steps for step in plan)
        return order.is_agent and self._has_a_person_stopped and moves

    def takes_from_another(self, order: Order, plan: Plan, job_id: str, now: float) -> bool:
        """Raises RefusalError if the other's order is too new for this one to answer it."""
        if self._flying is None or plan[0].is_stop:
            return False
        other, others_plan, at = self._flying
        if other.id != job_id or not (order.sender and other.sender not in ("", order.sender)):
            return False
        if 0 <= now - at < AT_ONCE_S:
            # Two microphones may have heard one voice.
            raise RefusalError(Problem("duplicate" if plan == others_plan else "two_operators"))
        return True

    def note_flown(self, order: Order, plan: Plan, now: float) -> None:
        if any(step.moves for step in plan):
            self._has_a_person_stopped = False
        if not plan[0].is_stop:
            self._flying = order, plan, now

    def note_answer(self, sender: str, is_a_question: bool, now: float) -> None:
        self._asked_at = {s: at for s, at in self._asked_at.items() if self._is_open(at, now)}
        self._asked_at.pop(sender, None)
        if is_a_question:
            self._asked_at[sender], self._last_asked = now, sender

    def may_answer(self, sender: str, now: float) -> bool:
        """Not if their own question was replaced: their yes would be to that one."""
        at = self._asked_at.get(sender)
        return sender == self._last_asked or at is None or not self._is_open(at, now)

    def _is_open(self, asked_at: float, now: float) -> bool:
        return 0 <= now - asked_at <= self._question_timeout_s
