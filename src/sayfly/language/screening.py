"""What is decided whatever the reading: text that is no sentence, and "stop"."""

import re
from dataclasses import replace

from sayfly.language.interpretation import Interpretation
from sayfly.language.json_line import MAX_JSON_CHARACTERS, OPENING
from sayfly.language.readback import read_back
from sayfly.language.reading.lexicon import reply
from sayfly.language.reflex import (
    demands_stop,
    is_only_a_pause,
    is_only_stop,
    is_set_apart,
    stop_senses,
)
from sayfly.language.trained import HARMLESS
from sayfly.plan import PAUSE, Step

MAX_CHARACTERS = 1000

_STOP = Step("stop")
_MOVING_INTENTS = ("yes", "again", "more", "other_way", "undo", "engage")
_NOT_TEXT = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffd]"
)


def screen(text: str) -> Interpretation | None:
    if is_only_stop(text):
        return stopping(text)
    if len(text) > (limit := _limit_of(text)):
        reason, said = "too_long", f"That line is too long. The limit is {limit} characters."
    elif found := _NOT_TEXT.search(text):
        reason, code = "not_text", f"U+{ord(found[0]):04X}"
        said = f"That line holds a control character or bytes that are not text ({code})."
    elif not text.strip():
        reason, said = "empty", "That line is empty."
    else:
        return None
    refused = Interpretation(shown(text), "refused", reason, said)
    return stopping(text) if demands_stop(text) else refused


def stopping(text: str) -> Interpretation:
    step = PAUSE if is_only_a_pause(text) else _STOP
    return Interpretation(shown(text), "accepted", "stop", "Hovering.", (step,))


def heeding_stop(result: Interpretation) -> Interpretation:
    """Hold a reading to the text's stop words, so that no misreading can lose one."""
    senses, plan = stop_senses(result.text), result.plan or result.proposed
    if senses == {"waived"} and result.reason == "negated" and len(result.text.split()) <= 4:
        return Interpretation(result.text, "ignored", "chatter")  # "Don't stop" must not hover.
    if result.intent == "teach" or result.reason == "stop" or senses <= {"waived"}:
        return result
    if result.plan[:1] == (_STOP,) and all(s.own_action and not s.takes_over for s in plan[1:]):
        return replace(result, appends=False)  # As in "stop recording".
    if "opening" in senses and "now" not in senses and result.plan:
        if plan[0] == _STOP:
            return replace(result, appends=False)
        if is_set_apart(result.text):
            said = read_back((_STOP, *plan), bool(result.imperial))
            return replace(result, plan=(_STOP, *plan), reply=said, appends=False, intent="")
    acts = result.intent in _MOVING_INTENTS or any(step.action not in HARMLESS for step in plan)
    if senses - {"waived"} == {"placed"} and any(step.place for step in result.plan):
        is_at_rest = plan[-1].action in ("stop", "wait", "land")
        return result if is_at_rest else replace(result, plan=(*plan, _STOP))
    halts = [step.action in ("stop", "wait") for step in plan] or [False]
    is_lost = acts and not (any(halts) if senses & {"later", "placed"} else halts[-1])
    if is_lost or demands_stop(result.text):
        stop = replace(stopping(result.text), candidates=result.candidates)
        calls = any(step.own_action for step in plan)
        return replace(stop, reply=reply("only_stopped")) if calls else stop
    return result


def carriable(text: str) -> str:
    """Fit for a ROS string, and refused for the same reason as the original."""
    return shown(text) + shown(text[_limit_of(text) :][-MAX_CHARACTERS:])


def shown(text: str) -> str:
    """Short enough to send on, and with nothing that cannot be written as UTF-8 or a C string."""
    return re.sub("[\x00\ud800-\udfff]", "\ufffd", text[: _limit_of(text)])


def _limit_of(text: str) -> int:
    return MAX_JSON_CHARACTERS if OPENING.match(text[:MAX_CHARACTERS]) else MAX_CHARACTERS
