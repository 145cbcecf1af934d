"""Acts on what was understood, and says what happens. Every method is quick."""

import itertools
import math
from dataclasses import replace

from sayfly.dialogue import standing
from sayfly.dialogue.agents import AFTER_A_STOP, NEEDS_A_PERSON, SAID_AFTER_A_STOP
from sayfly.dialogue.alerts import Alerts
from sayfly.dialogue.answers import Answers
from sayfly.dialogue.confirmations import (
    ALWAYS_SAID,
    FRAME_IN_DOUBT,
    LONG_PLAN,
    SPOKEN_PLAN,
    confirmations_for,
    needs_a_readback,
    say_size,
)
from sayfly.dialogue.fault_watch import FaultWatch
from sayfly.dialogue.flight_reports import FlightReports
from sayfly.dialogue.handback import Handback
from sayfly.dialogue.hold_watch import HoldWatch
from sayfly.dialogue.memories import Memories
from sayfly.dialogue.memory import Memory, time_to_answer
from sayfly.dialogue.operators import Operators
from sayfly.dialogue.order import Message, Order, PlaceChanged
from sayfly.dialogue.previews import Previews
from sayfly.dialogue.questions import ANSWERED
from sayfly.dialogue.transcript import Transcript
from sayfly.dialogue.understanding import CONFIRMED, NOT_AN_ORDER
from sayfly.dialogue.wording import (
    say_failsafe,
    say_plan,
    say_problem,
    say_remarks,
)
from sayfly.flight.drone_state import Services
from sayfly.flight.failsafes import Failsafes
from sayfly.flight.job import Outcome
from sayfly.flight.leg import Draft, Leg
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem, RefusalError
from sayfly.geometry import Velocity
from sayfly.language.assembly import HANDOVERS, NO_ANSWER
from sayfly.language.interpretation import Interpretation
from sayfly.language.labels import PREVIEW_MISSION
from sayfly.language.readback import describe_plan, describe_step, say_condition, the
from sayfly.plan import PAUSE
from sayfly.settings import Settings

_NO_ORDER = (
    "empty",
    "expired",
    "declined",
    "duplicate",
    "nothing_to_resume",
    NEEDS_A_PERSON,
    NO_ANSWER,
    NOT_AN_ORDER,
)
"""Refusals that leave a move under way alone."""
_LONG_PLAN = 5
"""A plan of so many moves is read back with its length and time."""
_NOT_TAKEN = ("too_late", "overloaded", "encoder_stalled", "error", "other_drone")


class Conversation:
    """Joins the pilot, its failsafes and the memory of what was said, under one lock."""

    def __init__(self, settings: Settings, services: Services) -> None:
        self.pilot = Pilot(settings, services)
        self.failsafes = Failsafes(settings.failsafe, self.pilot)
        self._memories, self._answers = Memories(), Answers(self.pilot, self.failsafes)
        self._proposed_legs: list[Leg] = []
        self._transcript = Transcript(lambda: self.pilot.drone.odometry.pose)
        self._reports = FlightReports(self.pilot, self.failsafes, self._transcript, self._answers)
        self._previews = Previews(self.pilot, self.failsafes)
        self._handback = Handback(self.pilot)
        self.alerts = Alerts(self.say)
        self._operators = Operators(settings.dialogue.question_timeout_s)
        self._settings = settings
        self._imperial = settings.dialogue.units == "imperial"
        self._dropped = ""
        """What a stop has yet to say of the standing conditions."""
        self._numbers, self._was_airborne = itertools.count(1), False
        self._faults = FaultWatch(self.failsafes, self.pilot, self.alerts, self.say)
        self._holds = HoldWatch(self.failsafes, self.pilot, self.alerts)
        self._awaits_control: list[str] = []
        """The orders that end when the vehicle has answered the request for control."""

    def memory_for(self, sender: str, now: float) -> Memory:
        may_answer = self._operators.may_answer(sender, now)
        is_moving = self.pilot.is_moving and not self.pilot.landing
        flown, drone = self._order_under_way(), self.pilot.drone
        return replace(
            self._memories.of(sender),
            question=self.question if may_answer else None,
            is_moving=is_moving,
            is_landed=not (drone.airborne or self.pilot.is_moving),
            is_flying_it=bool(flown and flown.sender == sender),
            can_resume=bool(drone.halted),
            pose=drone.odometry.pose,
            cruise_mps=drone.cruise_mps,
            is_imperial=self._imperial,
        )

    @property
    def question(self) -> Interpretation | None:
        return self._memories.question

    @property
    def asked_at(self) -> float:
        return self._memories.asked_at

    @property
    def proposed_legs(self) -> list[Leg]:
        """Of the plan that waits for a yes, or of the mission that was just previewed."""
        return self._proposed_legs

    def act(
        self, order: Order, result: Interpretation, now: float, draft: Draft | None = None
    ) -> None:
        """A plan starts at the next `tick`, which the caller should make at once."""
        if order.is_preview:
            self._transcript.messages.append(self._previews.of(order, result, now, draft))
            return
        self._operators.note_reading(order, result.plan)
        if (
            self._settings.dialogue.units == "auto"
            and result.imperial is not None
            and result.status != "ignored"
        ):
            self._imperial = result.imperial
        if result.status != "ignored" and result.intent not in ANSWERED:
            self._proposed_legs = []
        try:
            result = self._carry_out(order, result, now, draft)
        except RefusalError as error:
            result = self._refused(result, error, now)
        if (
            result.status in ("ask", "refused")
            and result.reason not in _NO_ORDER
            and self.hover(now)
        ):
            result = replace(result, reply=f"Hovering. {result.reply}")
        if self._dropped:
            result, self._dropped = replace(result, reply=f"{result.reply} {self._dropped}"), ""
        if result.status != "ignored":
            self._note_answer(order, result, now)
        self._answer(order, result, "done" if result.status == "accepted" else "refused")

    def drop(self, order: Order, reason: str, quietly: bool = False) -> None:
        """For an order that must not be flown, whatever it means. Quietly, it only ends."""
        reply = say_problem(Problem(reason), self._imperial)
        outcome: Outcome = "refused" if reason in _NOT_TAKEN else "stopped"
        result = Interpretation(order.text, "refused", reason, reply)
        if quietly or order.is_preview:
            self._transcript.finish_unanswered(order, result, outcome)
        else:
            self._answer(order, result, outcome)

    def brake(self, now: float, pauses: bool = False) -> None:
        if not pauses:
            self._dropped = standing.drop_all(self.pilot, self._imperial) or self._dropped
        self._memories.question, self._proposed_legs = None, []
        self._handback.cancel()
        self.pilot.drop_side_jobs(now, Problem("stop"))
        if self.failsafes.can_be_stopped:
            self.pilot.stop(now)

    def shut_down(self, now: float) -> None:
        """An autopilot can finish a failsafe's landing, or one that may be down, so those go on."""
        if not self.pilot.is_touchdown_in_doubt:
            self.brake(now)
        self.pilot.abandon(now)

    def recover(self, order: Order, now: float) -> None:
        """After an error of ours in acting on an order: hover, and see that the order ends."""
        self.hover(now)
        if order.id in self._transcript.open:
            self.pilot.cancel(order.id, now)
            self.say(say_problem(Problem("error"), self._imperial), order.id)
            self._transcript.finish(order.id, "failed", "error")
        elif order.id != self._transcript.last_answered:
            self.drop(order, "error")

    def hover(self, now: float) -> bool:
        """Whether there was an order to give up."""
        if self.failsafes.active or not self.pilot.is_moving:
            return False
        self.pilot.halt(now, Problem("interrupted"))
        return True

    def end_open_move(self, now: float) -> bool:
        """Whether one was under way, or waiting its turn."""
        legs = self.pilot.legs_ahead()
        is_open = (
            leg.time_limit_s or leg.seconds == math.inf for top in legs for leg in top.walk()
        )
        return any(is_open) and self.hover(now)

    def set_engaged(self, engaged: bool, now: float) -> str:
        """The reply. Raises RefusalError while someone with more authority is flying."""
        self._forget()
        if engaged:
            return self._handback.ask(now)
        self._handback.cancel()
        self.pilot.release(now)
        return HANDOVERS["release"]

    def tick(self, now: float, wall: float | None = None) -> Velocity | None:
        """`wall` is real time, where `now` is a simulator's, whose leaps are no stall of ours."""
        if self._faults.tick(now, now if wall is None else wall, self._imperial):
            self._forget()  # A yes or an undo would belong to the time before.
        self._heed_handback(now)
        if reason := self.failsafes.tick(now):
            self._forget()
            self.say(say_failsafe(reason, self.pilot.job.plan if self.pilot.job else ()))
        self._heed_standing(now)
        if now - self.asked_at > time_to_answer(self.question, self._settings.dialogue):
            self._proposed_legs = []
        self.say(self._holds.tick(now))
        velocity = self.pilot.tick(now)
        self._reports.tick(self._memories, self._imperial, now)
        return velocity

    def troubles(self, now: float) -> list[Problem]:
        """All that is wrong now, or lately was. What rules out flying comes first."""
        odometry = self.pilot.drone.odometry
        reasons = [odometry.fault(now), self.failsafes.active, *self.failsafes.conditions(now)]
        reasons += [FRAME_IN_DOUBT] * odometry.has_shifted
        found = map(Problem, filter(None, dict.fromkeys(reasons)))
        return [*filter(None, [self.pilot.defect]), *found, *self.alerts.current(now)]

    def say(self, text: str, id: str = "") -> None:
        self._transcript.say(text, id)

    def label_of(self, id: str) -> str:
        entry = self._transcript.open.get(id)
        return entry.order.label if entry else id

    @property
    def has_messages(self) -> bool:
        return bool(self._transcript.messages)

    def take_messages(self) -> list[Message]:
        return self._transcript.take()

    def _refused(self, result: Interpretation, error: RefusalError, now: float) -> Interpretation:
        problem, reply = error.problem, say_problem(error.problem, self._imperial)
        if problem.reason in ("two_operators", "duplicate"):
            self.alerts.flash("two_operators", now)
        elif problem.source:
            reply = f"{problem.source}: {reply} I fly none of it."
        elif len(result.plan) > 1 and problem.reason != "on_the_ground":
            step = describe_step(result.plan[error.step], self._imperial)
            reply = f"Step {error.step + 1}, {step}: {reply} I fly none of it."
        result = replace(result, proposed=result.plan)  # For the flight log.
        return replace(result, status="refused", reason=problem.reason, reply=reply, plan=())

    def _forget(self) -> None:
        self._memories, self._proposed_legs = Memories(), []

    def _order_under_way(self) -> Order | None:
        entry = self._transcript.open.get(self.pilot.job.id) if self.pilot.job else None
        return entry.order if entry else None

    def _note_answer(self, order: Order, result: Interpretation, now: float) -> None:
        if result.reason == NEEDS_A_PERSON:
            return
        self._memories.note_answer(order.sender, result, now)
        if result.reason != "question":
            self._operators.note_answer(order.sender, result.status == "ask", now)
        if result.status == "refused" and result.reason not in ("declined", NO_ANSWER):
            self._answers.refusal = result, now

    def _heed_standing(self, now: float) -> None:
        """A condition that comes true is an order like any other, with all the same checks."""
        pilot = self.pilot
        has_landed, self._was_airborne = self._was_airborne, pilot.drone.airborne
        if (has_landed and not pilot.drone.airborne and not pilot.is_moving) or not pilot.engaged:
            self.say(standing.drop_all(pilot, self._imperial))
        if step := standing.take_due(pilot, self.failsafes, now):
            text = say_condition(step, "when", self._imperial)
            self.say(f"The condition holds: {text}.")
            order = Order(f"condition-{next(self._numbers)}", text)
            self.act(order, Interpretation(text, "accepted", "ok", plan=step.steps), now)

    def _heed_handback(self, now: float) -> None:
        reply = self._handback.tick(now)
        self.say(reply, self._awaits_control[-1] if self._awaits_control else "")
        while self._awaits_control and not self._handback.is_waiting:
            id = self._awaits_control.pop(0)
            if self.pilot.engaged:
                self._transcript.finish(id, "done", "ok")
            elif reply:
                self._transcript.finish(id, "failed", "vehicle_refused")
            else:
                self._transcript.finish(id, "stopped", "stop")

    def _carry_out(
        self, order: Order, result: Interpretation, now: float, draft: Draft | None
    ) -> Interpretation:
        if result.status == "accepted" and result.intent in ("release", "engage"):
            result = replace(result, reply=self.set_engaged(result.intent == "engage", now))
        if result.status == "accepted" and result.intent == "forget_place":
            return self._forget_place(result)
        if result.reason == NO_ANSWER and result.intent in ANSWERED:
            flown = self._order_under_way()
            return self._answers.to(result, flown.text if flown else "", now, self._imperial)
        if not result.plan:
            return result
        if result.intent == PREVIEW_MISSION:
            return self._previewed(result, now, draft)
        if result.plan[0].is_stop and not result.appends:
            self._handback.cancel()
            self.pilot.drop_side_jobs(now, Problem("stop"))
            if result.plan != (PAUSE,):
                self._dropped = standing.drop_all(self.pilot, self._imperial) or self._dropped
        return self._fly(order, result, now, draft)

    def _fly(
        self, order: Order, result: Interpretation, now: float, draft: Draft | None
    ) -> Interpretation:
        self.failsafes.check(result.plan)
        if result.intent == "undo" and self.pilot.is_moving:
            raise RefusalError(Problem("not_finished"))
        job = self.pilot.job
        replaces = any(step.takes_over for step in result.plan) and not (job and result.appends)
        job_id = job.id if job and replaces else ""
        is_anothers = self._operators.takes_from_another(order, result.plan, job_id, now)
        legs = self.pilot.check(result.plan, now, result.appends, draft)
        self.failsafes.check_legs(legs)
        reply = " ".join(
            [say_plan(result, self.pilot, self._imperial), *say_remarks(legs, self._imperial)]
        )
        questions = list(dict.fromkeys(confirmations_for(legs, self.pilot, self._imperial)))
        if order.is_spoken and result.reason != CONFIRMED and needs_a_readback(result.plan):
            questions.append((SPOKEN_PLAN, ""))
        if sum(step.flies for step in result.plan) >= _LONG_PLAN and LONG_PLAN not in dict(
            questions
        ):
            reply = f"{reply} {say_size(legs, self._imperial)}"
        if is_overruling := self._operators.overrules_a_person(order, result.plan):
            questions.insert(0, (AFTER_A_STOP, SAID_AFTER_A_STOP))
        if questions and not ((order.confirm and not is_overruling) or result.reason == CONFIRMED):
            reply = " ".join([reply, *(text for _, text in questions if text), "Shall I?"])
            self._proposed_legs = legs
            return replace(
                result,
                status="ask",
                reason=questions[0][0],
                reply=reply,
                plan=(),
                proposed=result.plan,
                needs_consent=True,
            )
        if result.reason != CONFIRMED:  # A yes that was given beforehand has not heard this.
            reply = " ".join([reply, *(text for why, text in questions if why in ALWAYS_SAID)])
        if FRAME_IN_DOUBT in dict(questions):
            self.pilot.drone.odometry.trust()
        if is_anothers:
            reply = f"{reply} That replaces an order from elsewhere."
            self.alerts.flash("taken_over", now)
        self.pilot.fly(order.id, legs, now, result.appends)
        if replaces:
            self._operators.note_flown(order, result.plan, now)
        self._memories.note_order(order.sender, result.plan, legs, now)
        return replace(result, reply=reply)

    def _previewed(self, result: Interpretation, now: float, draft: Draft | None) -> Interpretation:
        try:
            self._proposed_legs = self.pilot.check(result.plan, now, False, draft)
            size = say_size(self._proposed_legs, self._imperial)
        except RefusalError as error:
            size = f"I would refuse it from here. {say_problem(error.problem, self._imperial)}"
        steps = describe_plan(result.plan[0].steps, self._imperial)
        return replace(result, plan=(), reply=f"I would: {steps}. {size}")

    def _forget_place(self, result: Interpretation) -> Interpretation:
        drone = self.pilot.drone
        if (place := drone.atlas.place_named(result.phrase)) is None:
            raise RefusalError(Problem("no_place", detail=result.phrase))
        drone.atlas = drone.atlas.without_place(place.name)
        self._transcript.messages.append(PlaceChanged(place.name, None))
        return replace(result, reply=f"Forgetting {the(place.name)}.")

    def _answer(self, order: Order, result: Interpretation, outcome: Outcome) -> None:
        self._transcript.answer(order, result)
        if result.intent == "engage" and outcome == "done" and self._handback.is_waiting:
            self._awaits_control.append(order.id)
        elif not result.plan:
            self._transcript.finish(order.id, outcome, result.reason)
