"""Tell a question by its form, so that none is taken for a failed order and halts a plan."""

from dataclasses import replace

from sayfly.dialogue.memory import Memory
from sayfly.dialogue.surroundings import names_in
from sayfly.language.assembly import NO_ANSWER
from sayfly.language.interpretation import Interpretation
from sayfly.language.labels import QUESTIONS
from sayfly.language.places import HOME
from sayfly.language.reading.lexicon import pattern, reply
from sayfly.plan import Step
from sayfly.world.atlas import Atlas

ENDURANCE, SIZE, TAUGHT, LIMITS = "ask_endurance", "ask_size", "ask_taught", "ask_limits"
ANSWERED = (*QUESTIONS, ENDURANCE, SIZE, LIMITS)
"""The intents that the conversation answers from what the drone knows."""
NOT_UNDERSTOOD = ("no_match", "unsure", "unsupported", "sight", "chatter", "negated", "missing")

_INTERROGATIVE, _REFERS_BACK = pattern("interrogative"), pattern("refers_back")
_BEFORE_A_NAME = pattern("before_a_name")
_ON_A_THING = {SIZE: pattern("size"), "ask_where": pattern("distance")}
_ON_PHRASES, _ON_PLACES = pattern("on_phrases"), pattern("on_places")
_ON_USAGE = pattern("on_usage")
_FORMS = (
    (pattern("on_limits"), LIMITS),
    (pattern("beyond_reports"), "ask_other"),
    (pattern("endurance"), ENDURANCE),
    (pattern("doing_now"), "ask_doing"),
)
"""These outrank what the reader made of a question."""
_TOPICS = (
    (pattern("on_the_plan"), "ask_doing"),
    (pattern("on_what_is_near"), "ask_near"),
    (pattern("on_why"), "ask_why"),
)
_HOME, _HOW_TO, _DESCRIBED = map(pattern, ("home", "how_to", "described"))
_REPORTS = (
    (pattern("on_conditions"), Step("list_conditions")),
    (pattern("on_the_height"), Step("status", topic="height")),
)


def as_a_question(
    result: Interpretation, memory: Memory, atlas: Atlas, is_typed: bool
) -> Interpretation:
    """An order, and what was only overheard, are left as they are."""
    text, is_an_order = result.text, any(step.spec.is_read_back for step in result.plan)
    asked = Interpretation(text, "refused", NO_ANSWER, reply(NO_ANSWER))
    name = atlas.name_for(_BEFORE_A_NAME.sub("", text, count=1))
    if name and memory.last_said and memory.last_said.intent in _ON_A_THING and "?" in text:
        return replace(asked, intent=memory.last_said.intent, phrase=name)
    if result.reason == "stop" and _HOW_TO.search(text) and not memory.is_moving:
        return replace(asked, status="accepted", reason="ok", intent="help")
    is_overheard = result.status == "ignored" and not is_typed
    if is_an_order or is_overheard or result.reason == "question" or result.intent == "teach":
        return result
    if about := _on_a_thing(result, memory, atlas):
        return replace(asked, intent=about[0], phrase=about[1])
    intent = next((intent for wording, intent in _FORMS if wording.search(text)), "")
    if intent and (intent == ENDURANCE or _INTERROGATIVE.match(text)):
        return replace(asked, intent=intent)
    if _ON_PLACES.search(text):
        return replace(asked, status="accepted", reason="question", intent="places")
    return _if_unanswered(result, asked)


def _if_unanswered(result: Interpretation, asked: Interpretation) -> Interpretation:
    """By its telling words, where the reader has found no answer."""
    text = result.text
    is_lost = result.reason in (*NOT_UNDERSTOOD, NO_ANSWER, "no_history", "no_place")
    is_asked = bool(_INTERROGATIVE.match(text))
    if is_lost and _ON_PHRASES.search(text):
        return replace(asked, intent=TAUGHT)
    is_open = is_lost and (result.intent == "ask_other" or result.intent not in QUESTIONS)
    if is_open and _ON_USAGE.search(text):
        return replace(asked, status="accepted", reason="ok", intent="help")
    for wording, intent in _TOPICS:
        if is_open and is_asked and wording.search(text):
            return replace(asked, intent=intent)
    for wording, step in _REPORTS:
        if is_open and is_asked and wording.search(text):
            return replace(asked, status="accepted", reason="ok", reply="", plan=(step,))
    return asked if result.reason in NOT_UNDERSTOOD and is_asked else result


def _on_a_thing(result: Interpretation, memory: Memory, atlas: Atlas) -> tuple[str, str] | None:
    """The intent, and the name."""
    text = result.text
    intent = next((intent for intent, words in _ON_A_THING.items() if words.search(text)), "")
    if not intent or not (result.reason in ("chatter", NO_ANSWER) or _INTERROGATIVE.match(text)):
        return None
    named = names_in(_HOME.sub(HOME, text), (*atlas.names, HOME))
    if intent == "ask_where" and not named and (found := _DESCRIBED.search(text)):
        return intent, found["name"].strip().lower()
    if not (named or result.plan or result.phrase) and _REFERS_BACK.search(text):
        named = [memory.subject]
    name = max(named, key=len, default=result.phrase if intent == SIZE else "")
    return (intent, name) if name else None
