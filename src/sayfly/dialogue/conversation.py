"""Acts on what was understood, and says what happens. Every method is quick."""

from dataclasses import dataclass, field, replace

from sayfly.dialogue.cautions import OTHER_ORIGIN, cautions_for
from sayfly.dialogue.memory import Memory, direction_of, way_back
from sayfly.dialogue.order import Finished, Message, Order, PlaceChanged, Reply, Understood
from sayfly.dialogue.understanding import CONFIRMED
from sayfly.dialogue.whereabouts import NO_ANSWER
from sayfly.dialogue.wording import NOTES, say_problem, say_status
from sayfly.flight.course import Leg
from sayfly.flight.craft import Services
from sayfly.flight.failsafes import FAILSAFE_ID, Failsafes
from sayfly.flight.job import Outcome, PlanEnded, StepEnded
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem, RefusalError
from sayfly.geometry import Velocity
from sayfly.language.interpretation import Interpretation
from sayfly.language.readback import describe_step, read_back, the
from sayfly.plan import Step
from sayfly.settings import Settings

_MAX_UNDOES = 20
_NO_ORDER = ("empty", "expired", "declined", NO_ANSWER)
"""Refusals that leave a move under way alone."""


@dataclass
class _Flight:
    order: Order
    result: Interpretation
    said: list[str] = field(default_factory=list)
    legs: list[Leg] = field(default_factory=list)


class Conversation:
    def __init__(self, settings: Settings, services: Services) -> None:
        self.pilot = Pilot(settings, services)
        self.failsafes = Failsafes(settings.failsafe, self.pilot)
        self.memory = Memory()
        self._settings = settings
        self._imperial = settings.dialogue.units == "imperial"
        self._flights: dict[str, _Flight] = {}
        self._messages: list[Message] = []
        self._odometry_fault = ""

    def act(self, order: Order, result: Interpretation, now: float) -> None:
        """A plan starts at the next `tick`, which the caller should make at once."""
        if (
            self._settings.dialogue.units == "auto"
            and result.imperial is not None
            and result.status != "ignored"
        ):
            self._imperial = result.imperial
        try:
            result = self._carry_out(order, result, now)
        except RefusalError as error:
            reply = say_problem(error.problem, self._imperial)
            if len(result.plan) > 1 and error.problem.reason != "on_the_ground":
                step = describe_step(result.plan[error.step], self._imperial)
                reply = f"Step {error.step + 1}, {step}: {reply} I fly none of it."
            result = replace(result, proposed=result.plan)  # For the flight log.
            result = replace(
                result, status="refused", reason=error.problem.reason, reply=reply, plan=()
            )
        if (
            result.status in ("ask", "refused")
            and result.reason not in _NO_ORDER
            and self._hover(now)
        ):
            result = replace(result, reply=f"Hovering. {result.reply}")
        if result.status != "ignored":
            question = result if result.status == "ask" else None
            self.memory = replace(self.memory, question=question, asked_at=now)
        self._answer(order, result, "done" if result.status == "accepted" else "refused")

    def drop(self, order: Order, reason: str) -> None:
        """For an order that must not be flown, whatever it means."""
        reply = say_problem(Problem(reason), self._imperial)
        outcome: Outcome = "refused" if reason in ("too_late", "overloaded") else "stopped"
        self._answer(order, Interpretation(order.text, "refused", reason, reply), outcome)

    def brake(self, now: float) -> None:
        self.memory = replace(self.memory, question=None)
        if self.failsafes.can_be_stopped:
            self.pilot.halt(now, Problem("stop"))

    def end_open_move(self, now: float) -> bool:
        """Whether one was under way, or waiting its turn."""
        legs = self.pilot.legs_ahead()
        return any(leg.step.extent == "open" for leg in legs) and self._hover(now)

    def set_engaged(self, engaged: bool, now: float) -> None:
        """Raises RefusalError while someone with more authority is flying."""
        self.memory = Memory()
        if engaged:
            self.pilot.engage(now)
        else:
            self.pilot.release(now)

    def tick(self, now: float) -> Velocity | None:
        if reason := self.failsafes.tick(now):
            self.memory = Memory()
            self.say(say_problem(Problem(reason), self._imperial))
        fault = self.pilot.craft.tracker.fault(now) if self.pilot.craft.airborne else ""
        if fault and not self._odometry_fault and not self.pilot.is_moving:
            self.say(say_problem(Problem(fault), self._imperial))
        self._odometry_fault = fault
        velocity = self.pilot.tick(now)
        for event in self.pilot.take_events():
            if isinstance(event, StepEnded):
                self._step_ended(event, now)
            else:
                self._plan_ended(event, now)
        return velocity

    def say(self, text: str, id: str = "") -> None:
        if text:
            self._messages.append(Reply(text))
            if id in self._flights:
                self._flights[id].said.append(text)

    def label_of(self, id: str) -> str:
        return self._flights[id].order.label if id in self._flights else id

    def take_messages(self) -> list[Message]:
        messages, self._messages = self._messages, []
        return messages

    def _carry_out(self, order: Order, result: Interpretation, now: float) -> Interpretation:
        if result.status == "accepted" and result.intent in ("release", "engage"):
            self.set_engaged(result.intent == "engage", now)
        if result.status == "accepted" and result.intent == "forget_place":
            return self._forget_place(result)
        if not result.plan:
            return result
        self.failsafes.check(result.plan)
        if result.intent == "undo" and self.pilot.is_moving:
            raise RefusalError(Problem("not_finished"))
        legs = self.pilot.check(result.plan, now, result.appends)
        reply, cautions = (
            self._readback(result),
            list(cautions_for(legs, self.pilot, self._imperial)),
        )
        if cautions and not (order.confirm or result.reason == CONFIRMED):
            reply = " ".join([reply, *(text for _, text in cautions), "Shall I?"])
            return replace(
                result,
                status="ask",
                reason=cautions[0][0],
                reply=reply,
                plan=(),
                proposed=result.plan,
            )
        if result.reason != CONFIRMED:  # A yes that was given beforehand has not heard this.
            reply = " ".join([reply, *(text for why, text in cautions if why == OTHER_ORIGIN)])
        self.pilot.fly(order.id, result.plan, now, result.appends)
        self._remember(result, legs, now)
        return replace(result, reply=reply)

    def _forget_place(self, result: Interpretation) -> Interpretation:
        craft = self.pilot.craft
        if (place := craft.atlas.place_named(result.phrase)) is None:
            raise RefusalError(Problem("no_place", detail=result.phrase))
        craft.atlas = craft.atlas.without_place(place.name)
        self._messages.append(PlaceChanged(place.name, None))
        return replace(result, reply=f"Forgetting {the(place.name)}.")

    def _readback(self, result: Interpretation) -> str:
        craft, actions = self.pilot.craft, [step.action for step in result.plan]
        if actions == ["stop"] and not self.pilot.engaged:
            return "I am not flying the drone: you have control."
        if actions in (["stop"], ["land"]) and not craft.airborne and not self.pilot.is_moving:
            return "On the ground."
        is_up = craft.airborne and craft.height_m >= self._settings.fence.floor_m
        if result.plan == (Step("takeoff"),) and is_up:
            return "Already in the air."
        if set(actions) == {"status"}:
            return ""
        return result.reply if result.reason == "stop" else read_back(result.plan, self._imperial)

    def _remember(self, result: Interpretation, legs: list[Leg], now: float) -> None:
        if all(step.action in ("stop", "status") for step in result.plan):
            return
        moves = [
            leg
            for leg in legs
            if leg.step.action not in ("stop", "status", "photo", "wait", "mark")
        ]
        last_move = direction_of(moves[-1]) if moves else self.memory.last_move
        self.memory = replace(self.memory, last_plan=result.plan, last_move=last_move, moved_at=now)

    def _hover(self, now: float) -> bool:
        if self.failsafes.active or not self.pilot.is_moving:
            return False
        self.pilot.halt(now, Problem("interrupted"))
        return True

    def _answer(self, order: Order, result: Interpretation, outcome: Outcome) -> None:
        self._messages.append(Understood(order, result))
        self._flights[order.id] = _Flight(order, result)
        self.say(result.reply, order.id)
        if not result.plan:
            self._finish(order.id, outcome, result.reason)

    def _step_ended(self, event: StepEnded, now: float) -> None:
        if event.id in self._flights:
            self._flights[event.id].legs.append(event.leg)
        step, ending = event.leg.step, event.ending
        if step.place and step.action == "mark":
            place = self.pilot.craft.atlas.place_named(step.place)
            self._messages.append(PlaceChanged(step.place, place))
        if step.action == "status":
            text = say_status(
                step.topic, self.pilot.craft, self.failsafes.battery, self._imperial, now
            )
        elif ending.problem:
            text = say_problem(ending.problem, self._imperial)
        else:
            text = NOTES.get(ending.note, ending.note)
        self.say(text, event.id)

    def _plan_ended(self, event: PlanEnded, now: float) -> None:
        flight = self._flights.get(event.id)
        moved = any(step.flies for step in event.plan)
        if moved:
            self._note_way_back(flight, event, now)
        if event.outcome == "done" and moved:
            self.say("Done." if event.id != FAILSAFE_ID else "Landed.", event.id)
        elif (
            event.outcome == "failed"
            and event.problem
            and len(flight.legs if flight else ()) < len(event.plan)
        ):
            self.say(say_problem(event.problem, self._imperial), event.id)
        if flight:
            self._finish(event.id, event.outcome, event.problem.reason if event.problem else "ok")

    def _note_way_back(self, flight: _Flight | None, event: PlanEnded, now: float) -> None:
        undoes = self.memory.undoes
        back = way_back(flight.legs) if flight and event.outcome == "done" else None
        if flight is None or back is None:
            undoes = ()
        elif flight.result.intent == "undo":
            undoes = undoes[:-1]
        elif back:
            undoes = (*undoes, back)[-_MAX_UNDOES:]
        self.memory = replace(self.memory, undoes=undoes, moved_at=now)

    def _finish(self, id: str, outcome: Outcome, reason: str) -> None:
        flight = self._flights.pop(id)
        pose = self.pilot.craft.tracker.pose
        self._messages.append(
            Finished(flight.order, flight.result, outcome, reason, " ".join(flight.said), pose)
        )
