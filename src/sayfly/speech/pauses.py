"""How long a silence ends an utterance. It depends on whether more seems to be coming."""

from sayfly.language.interpretation import Interpretation
from sayfly.language.reading.lexicon import words
from sayfly.plan import QUANTITIES
from sayfly.speech.rivals import plain

USUAL_S = 0.9
"""For talk that is no order."""

_WHOLE_S, _WORD_S, _ANSWER_S = 0.25, 0.35, 0.6
JOB_S, _UNFINISHED_S = 2.0, 3.0


def pause_after(meaning: Interpretation | None, has_paused: bool = False) -> float:
    """Someone who has paused once within an order is likely to do so again."""
    said = plain(meaning.text).split() if meaning else []
    if meaning is None or not said or (meaning.status == "ignored" and not meaning.intent):
        return USUAL_S
    if said[-1] in words("leads_on"):
        return _UNFINISHED_S
    if not meaning.plan:
        if meaning.intent:
            return USUAL_S if meaning.intent == "no" else _ANSWER_S  # "No... go left."
        return JOB_S
    *earlier, last = meaning.plan
    if last.is_stop and not earlier:
        return _WHOLE_S
    if earlier or has_paused or last.place or not (last.spec.is_core or last.own_action):
        return JOB_S
    if last.action == "land":  # "... on the pad" may follow, and a landing is not taken back.
        return JOB_S
    if last.quantities or last.extent or not any(map(last.spec.slot, QUANTITIES)):
        return _WHOLE_S
    return JOB_S if last.spec.family in ("move", "turn") and said[1:] else _WORD_S
