"""An order's meaning in the light of what went before. This is the slow part of a conversation."""

from dataclasses import replace

from sayfly.atlas import Atlas
from sayfly.dialogue.cautions import CAUTIONS
from sayfly.dialogue.follow_ups import follow_up
from sayfly.dialogue.memory import Memory
from sayfly.dialogue.order import Order
from sayfly.dialogue.whereabouts import IsWanted, Knowledge, Whereabouts, picked_option
from sayfly.errors import SayflyError, excerpt
from sayfly.language.interpretation import Interpretation
from sayfly.language.interpreter import Interpreter
from sayfly.language.readback import describe_plan, read_back
from sayfly.language.reading.lexicon import DIRECTIONS
from sayfly.language.reading.sentence import read_phrase
from sayfly.plan import ACTIONS
from sayfly.settings.schema import DialogueSettings

CONFIRMED = "confirmed"
"""The reason of a plan whose cautions the user has said yes to."""

_NOTHING = Atlas()
_ALSO_YES = ("go ahead", "go on", "proceed", "continue", "carry on")
"""Orders at any other time."""
_ANSWER_WORDS = frozenset([*DIRECTIONS, "faster", "slower", "heading"])


class Understanding:
    def __init__(
        self,
        interpreter: Interpreter,
        settings: DialogueSettings,
        knowledge: Knowledge | None = None,
    ) -> None:
        self._interpreter, self._settings = interpreter, settings
        self._whereabouts = Whereabouts(knowledge)

    def of(
        self,
        order: Order,
        memory: Memory,
        now: float,
        atlas: Atlas = _NOTHING,
        is_wanted: IsWanted = lambda: True,
    ) -> Interpretation:
        if order.plan:
            return self._whereabouts.resolve(self._given(order), atlas, is_wanted)
        result = self._interpreter.interpret(order.text, atlas.names)
        if order.veto:
            return result
        if memory.question and result.reason != "stop":
            is_open = 0 <= now - memory.asked_at <= self._settings.question_timeout_s
            result = self._as_answer(result, memory.question, is_open, order.is_doubtful)
        result = self._whereabouts.resolve(follow_up(result, memory, now), atlas, is_wanted)
        result = _with_doubt(result, order)
        if order.confirm and result.proposed and result.reason != "cannot_resume":
            return self._agreed(result)
        return self._forgotten(result) if result.intent == "forget" else result

    def without_history(self, order: Order) -> Interpretation:
        """It changes nothing, and stores nothing."""
        return _with_doubt(self._interpreter.interpret(order.text), order)

    def _given(self, order: Order) -> Interpretation:
        known = {*ACTIONS, *(action.name for action in self._interpreter.lab_actions)}
        for step in order.plan:
            if not step.is_one_of(known):
                return Interpretation(
                    "", "refused", "bad_step", f"There is no action {excerpt(step.action)}."
                )
        return Interpretation(order.text, "accepted", "ok", read_back(order.plan), order.plan)

    def _as_answer(
        self, result: Interpretation, question: Interpretation, is_open: bool, is_doubtful: bool
    ) -> Interpretation:
        text = result.text
        if result.intent in ("yes", "no") or read_phrase(text).masked in _ALSO_YES:
            if not is_open:
                return Interpretation(
                    text, "refused", "expired", "That question has expired. Give the order again."
                )
            if result.intent == "no":
                return Interpretation(text, "refused", "declined", "All right. I will not.")
            if is_doubtful or not question.proposed:
                return question
            return replace(self._agreed(question), text=text)
        if is_open and (plan := picked_option(text, question)):
            return replace(self._agreed(replace(question, proposed=plan)), text=text)
        if not (is_open and question.gap and _is_a_bare_answer(text)):
            return result
        start, end = question.gap
        filled = self._interpreter.interpret(
            f"{question.text[:start]} {text} {question.text[end:]}".strip()
        )
        return filled if filled.status in ("accepted", "ask") else result

    def _agreed(self, question: Interpretation) -> Interpretation:
        agreed = replace(
            question, status="accepted", reason="ok", proposed=(), gap=None, options=()
        )
        if question.intent != "teach":
            reason = CONFIRMED if question.reason in CAUTIONS else "ok"
            reply = read_back(question.proposed, bool(question.imperial))
            return replace(agreed, reason=reason, plan=question.proposed, reply=reply)
        try:
            self._interpreter.taught.teach(question.phrase, question.proposed)
        except SayflyError as error:
            return replace(agreed, status="refused", reason="cannot_teach", reply=str(error))
        return replace(agreed, reply=f"Learnt {excerpt(question.phrase)}.")

    def _forgotten(self, result: Interpretation) -> Interpretation:
        try:
            self._interpreter.taught.forget(result.phrase)
        except SayflyError as error:
            return replace(result, status="refused", reason="cannot_teach", reply=str(error))
        return result


def _with_doubt(result: Interpretation, order: Order) -> Interpretation:
    if not order.is_doubtful or result.reason == "stop" or result.status != "accepted":
        return result
    if not result.plan:
        return replace(
            result, status="refused", reason="misheard", intent="", reply="Say that again."
        )
    reply = f"Did you say {describe_plan(result.plan, bool(result.imperial))}?"
    return replace(
        result, status="ask", reason="misheard", reply=reply, plan=(), proposed=result.plan
    )


def _is_a_bare_answer(text: str) -> bool:
    """Such as "left" or "three feet", and not a new order."""
    clause = read_phrase(text)
    return (
        bool(clause.tokens)
        and clause.holds_only(_ANSWER_WORDS)
        and not (clause.directions and clause.amounts)
    )
