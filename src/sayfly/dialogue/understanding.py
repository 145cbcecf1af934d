"""An order's meaning in the light of what went before. This is the slow part of a conversation."""

from collections.abc import Sequence
from dataclasses import replace

from sayfly.dialogue import agents
from sayfly.dialogue.climbs import as_a_takeoff
from sayfly.dialogue.follow_ups import follow_up
from sayfly.dialogue.help import say_help, with_a_way_forward
from sayfly.dialogue.memory import Memory, time_to_answer
from sayfly.dialogue.mission_keeper import REPLACE_MISSION, MissionKeeper
from sayfly.dialogue.order import Order
from sayfly.dialogue.place_resolver import IsWanted, Knowledge, PlaceResolver, picked_option
from sayfly.dialogue.questions import TAUGHT, as_a_question
from sayfly.dialogue.revisions import revision
from sayfly.errors import SayflyError, excerpt
from sayfly.language.exact_forms import of_steps
from sayfly.language.interpretation import Interpretation
from sayfly.language.interpreter import Interpreter
from sayfly.language.labels import SAVE_MISSION
from sayfly.language.readback import describe_plan, read_back
from sayfly.language.reading.lexicon import DIRECTIONS, PUNCTUATION, pattern, reply, words
from sayfly.language.reading.sentence import read_phrase, read_phrase_key
from sayfly.language.screening import stopping
from sayfly.missions.folder import MissionFolder
from sayfly.plan import Step
from sayfly.settings.schema import DialogueSettings
from sayfly.world.atlas import Atlas

CONFIRMED = "confirmed"
"""The reason of a plan whose confirmations the user has said yes to."""

NOT_AN_ORDER = "not_an_order"

_NOTHING, _RESUME = Atlas(), (Step("resume"),)
_GUESSES = ("unsure", "cannot_resume", "on_the_ground")
"""A yes that was given beforehand does not agree to a guess at what was meant."""
_ALSO_YES = ("go ahead", "go on", "proceed", "continue", "carry on")
"""Orders at any other time."""
_GO_ON, _WARNING = pattern("go_on"), pattern("warning")
_ANSWER_WORDS = words("answers", "glue", "slowly").union(DIRECTIONS, PUNCTUATION)


class Understanding:
    """Reads an order as an answer, a follow-up or a new order, and resolves its places."""

    def __init__(
        self,
        interpreter: Interpreter,
        settings: DialogueSettings,
        knowledge: Knowledge | None = None,
        missions: MissionFolder | None = None,
    ) -> None:
        self._interpreter, self._settings = interpreter, settings
        self._places = PlaceResolver(knowledge)
        self._missions = MissionKeeper(missions or MissionFolder(), interpreter)

    def of(
        self,
        order: Order,
        memory: Memory,
        now: float,
        atlas: Atlas = _NOTHING,
        is_wanted: IsWanted = lambda: True,
    ) -> Interpretation:
        if order.plan:
            given = of_steps(order.text, order.plan, self._interpreter.own_actions)
            return self._places.resolve(self._missions.read(given), atlas, is_wanted)
        memory = memory.at(now)
        result = self._interpreter.interpret(order.text, atlas.names, memory.subject)
        if order.is_preview:
            return self._previewed(result, order, memory, atlas, is_wanted)
        if order.veto:
            return result
        if memory.is_moving and _is_a_warning(result):
            return stopping(order.text)
        result = self._in_context(result, order, memory, now, atlas, is_wanted)
        if refused := agents.refusal_of(order, result):
            return refused
        return self._forgotten(result) if result.intent == "forget" else result

    def _previewed(
        self, result: Interpretation, order: Order, memory: Memory, atlas: Atlas, wanted: IsWanted
    ) -> Interpretation:
        """Only of a plan, since anything else might store something or answer a question."""
        if result.intent and not (result.plan or result.status == "ignored"):
            reply = "Only a whole flight order has a preview."
            return Interpretation(order.text, "refused", NOT_AN_ORDER, reply)
        result = self._missions.read(result)
        result = as_a_takeoff(result, self._is_sure(result, order)) if memory.is_landed else result
        return _helpfully(self._places.resolve(result, atlas, wanted), order, atlas.names)

    def _is_sure(self, result: Interpretation, order: Order) -> bool:
        return order.is_typed and result.confidence >= self._interpreter.risky_confidence

    def _in_context(
        self,
        result: Interpretation,
        order: Order,
        memory: Memory,
        now: float,
        atlas: Atlas,
        is_wanted: IsWanted,
    ) -> Interpretation:
        result = self._missions.read(as_a_question(result, memory, atlas, order.is_typed))
        if result.intent == TAUGHT:
            return self._interpreter.list_phrases(order.text)
        if result.intent == SAVE_MISSION and (plan := order.to_save or memory.last_whole_plan):
            if order.is_doubtful:
                return _with_doubt(replace(result, status="accepted"), order)
            return self._missions.save(result, plan, may_replace=order.confirm)
        if memory.question and result.reason != "stop":
            is_open = 0 <= now - memory.asked_at <= time_to_answer(memory.question, self._settings)
            result = self._as_answer(result, memory.question, is_open, order, atlas)
        elif memory.can_resume and _means_go_on(result):
            result = replace(result, status="accepted", reason="ok", plan=_RESUME, proposed=())
        if result.intent == REPLACE_MISSION:  # Its plan is not for flying.
            return result
        result = revision(result, memory, atlas) or follow_up(result, memory, now)
        result = as_a_takeoff(result, self._is_sure(result, order)) if memory.is_landed else result
        result = self._places.resolve(result, atlas, is_wanted)
        result = _helpfully(_with_doubt(result, order), order, atlas.names)
        if (
            order.confirm
            and result.status == "ask"
            and result.proposed
            and result.reason not in _GUESSES
        ):
            return self._agreed(result)
        return result

    def without_history(self, order: Order) -> Interpretation:
        """It changes nothing, and stores nothing."""
        return _with_doubt(self._interpreter.interpret(order.text), order)

    def _as_answer(
        self,
        result: Interpretation,
        question: Interpretation,
        is_open: bool,
        order: Order,
        atlas: Atlas,
    ) -> Interpretation:
        text = result.text
        if result.intent in ("yes", "no") or " ".join(read_phrase_key(text)) in _ALSO_YES:
            if not is_open:
                return Interpretation(
                    text, "refused", "expired", "That question has expired. Give the order again."
                )
            if result.intent == "no":
                return Interpretation(text, "refused", "declined", "All right. I will not.")
            if order.is_doubtful or not question.proposed:
                return question
            if not order.may_agree:
                return replace(agents.left_open(question), text=text)
            return replace(self._agreed(question), text=text)
        if is_open and question.reason == "unsure" and result.intent in ("again", "again_but"):
            return replace(result, intent="")  # It may mean the guess, which was never flown.
        if is_open and (plan := picked_option(text, question)):
            return replace(self._agreed(replace(question, proposed=plan)), text=text)
        return self._filled_in(result, question, atlas) if is_open else result

    def _filled_in(
        self, result: Interpretation, question: Interpretation, atlas: Atlas
    ) -> Interpretation:
        """The order that was asked about, with the answer in its gap."""
        name, text = atlas.name_for(result.text), _direction_in(result) or result.text
        if not (question.gap and (name or is_a_bare_answer(text))):
            return result
        if name and question.intent == "instead":
            return replace(question, text=text, phrase=name)
        if name and question.reply.endswith(reply("which_place")):
            with_it = self._interpreter.interpret(question.text, atlas.names, name)
            if with_it.reason != "missing":  # An order that broke off needs the name itself.
                return with_it
        start, end = question.gap
        filled = self._interpreter.interpret(
            f"{question.text[:start]} {text} {question.text[end:]}".strip(), atlas.names
        )
        return self._missions.read(filled) if filled.status in ("accepted", "ask") else result

    def _agreed(self, question: Interpretation) -> Interpretation:
        agreed = replace(
            question,
            status="accepted",
            reason="ok",
            proposed=(),
            gap=None,
            options=(),
            needs_consent=False,
        )
        if question.intent == REPLACE_MISSION:
            return self._missions.save(agreed, question.proposed, may_replace=True)
        if question.intent != "teach":
            reason = CONFIRMED if question.needs_consent else "ok"
            said = read_back(question.proposed, bool(question.imperial))
            return replace(agreed, reason=reason, plan=question.proposed, reply=said)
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


def _means_go_on(result: Interpretation) -> bool:
    is_near = result.intent == "yes" or result.proposed == _RESUME
    return is_near and bool(_GO_ON.search(result.text))


def _is_a_warning(result: Interpretation) -> bool:
    """Such as "watch out!". An order beside one is flown, as in "careful, go up"."""
    is_an_order = result.plan and any(step.spec.is_read_back for step in result.plan)
    return not is_an_order and bool(_WARNING.search(result.text))


def _helpfully(result: Interpretation, order: Order, names: Sequence[str]) -> Interpretation:
    """What was typed was meant for the drone, so it always gets a reply."""
    if result.intent == "help" and result.status == "accepted":
        return replace(result, reply=say_help(result.text, names))
    if result.status == "ignored" and order.is_typed:
        if result.reason == "no_question":
            return replace(result, reply="I have no question open.")
        said = reply(NOT_AN_ORDER, text=excerpt(result.text))
        result = replace(result, status="refused", reason=NOT_AN_ORDER, reply=said)
    return with_a_way_forward(result, names)


def _with_doubt(result: Interpretation, order: Order) -> Interpretation:
    if not order.is_doubtful or result.reason == "stop" or result.status != "accepted":
        return result
    if not result.plan:
        return replace(
            result, status="refused", reason="misheard", intent="", reply="Say that again."
        )
    said = f"Did you say {describe_plan(result.plan, bool(result.imperial))}?"
    return replace(
        result, status="ask", reason="misheard", reply=said, plan=(), proposed=result.plan
    )


def _direction_in(result: Interpretation) -> str:
    """Of an answer such as "oh sorry, to the left", which has no verb and no amount."""
    tokens = read_phrase(result.text)
    ways = [token.text for token in tokens if token.text in DIRECTIONS]
    plan = result.plan or result.proposed
    is_plain = len(plan) == 1 and plan[0].spec.family in ("move", "turn") and not plan[0].extent
    has_more = any(t.quantity or t.text in words("verbs", "turn_verbs") for t in tokens)
    return ways[0] if is_plain and len(ways) == 1 and not has_more else ""


def is_a_bare_answer(text: str) -> bool:
    """Such as "left" or "three feet", and not a new order."""
    tokens = read_phrase(text)
    said = {token.text for token in tokens if not token.quantity}
    has_both = len(said) < len(tokens) and not said.isdisjoint(DIRECTIONS)
    return bool(tokens) and said <= _ANSWER_WORDS and not has_both
