"""What is said and remembered as each step and each plan ends."""

from sayfly.dialogue import standing
from sayfly.dialogue.answers import Answers, Ending
from sayfly.dialogue.memories import Memories
from sayfly.dialogue.order import PlaceChanged
from sayfly.dialogue.transcript import Transcript
from sayfly.dialogue.wording import NOTES, say_problem, say_status
from sayfly.flight.failsafes import Failsafes
from sayfly.flight.job import FAILSAFE_ID, PlanEnded, StepEnded
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem
from sayfly.plan import acting
from sayfly.registry.action import cannot_be_undone


class FlightReports:
    """Turns the pilot's events into replies, outcomes and memories."""

    def __init__(
        self, pilot: Pilot, failsafes: Failsafes, transcript: Transcript, answers: Answers
    ) -> None:
        self._pilot, self._failsafes = pilot, failsafes
        self._transcript, self._answers = transcript, answers

    def tick(self, memories: Memories, imperial: bool, now: float) -> None:
        for event in self._pilot.take_events():
            if isinstance(event, StepEnded):
                self._step_ended(event, imperial, now)
            else:
                self._plan_ended(event, memories, imperial, now)

    def _step_ended(self, event: StepEnded, imperial: bool, now: float) -> None:
        self._transcript.note_leg(event.id, event.leg)
        step, ending = event.leg.step, event.ending
        if name := step.new_place:
            self._transcript.messages.append(
                PlaceChanged(name, self._pilot.drone.atlas.place_named(name))
            )
        if ending.report == "conditions":
            text = standing.say_standing(self._pilot, imperial)
        elif ending.report is not None:
            text = say_status(
                ending.report, self._pilot.drone, self._failsafes.battery, imperial, now
            )
        elif ending.problem:
            text = say_problem(ending.problem, imperial)
        else:
            text = NOTES.get(ending.note, ending.note)
        self._transcript.say(text, event.id)

    def _plan_ended(self, event: PlanEnded, memories: Memories, imperial: bool, now: float) -> None:
        flight = self._transcript.open.get(event.id)
        moved = any(step.flies for step in event.plan)
        if moved:
            is_whole = all(step.spec.reverse is not cannot_be_undone for step in acting(event.plan))
            legs = flight.legs if flight and event.outcome == "done" and is_whole else None
            was_an_undo = bool(flight and flight.result.intent == "undo")
            sender = flight.order.sender if flight else None
            memories.note_flight(sender, legs, was_an_undo, now)
            self._answers.ending = Ending(event.plan, event.problem or Problem("ok"), now)
            if event.outcome != "done" and not self._pilot.is_moving:
                memories.was_cut_short = True
        if event.outcome == "done" and moved:
            self._transcript.say("Done." if event.id != FAILSAFE_ID else "Landed.", event.id)
        elif event.outcome == "failed" and event.problem and not event.ran_to_its_end:
            self._transcript.say(say_problem(event.problem, imperial), event.id)
        if flight:
            self._transcript.finish(
                event.id, event.outcome, event.problem.reason if event.problem else "ok"
            )
