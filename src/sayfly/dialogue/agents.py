"""What a software agent may not do for itself. It is one more operator, below a person's stop."""

from dataclasses import replace

from sayfly.dialogue.order import Order
from sayfly.language.interpretation import Interpretation

NEEDS_A_PERSON, AFTER_A_STOP = "needs_a_person", "after_a_stop"
SAID_AFTER_A_STOP = "A person has stopped the drone."

_A_PERSON_ANSWERS = "A person must answer that, at the prompt, in the console or by voice."
_PERSONS_INTENTS = ("engage", "forget", "forget_place")


def as_allowed(order: Order, is_real: bool) -> Order:
    """On a real vehicle, an agent's yes counts for nothing."""
    is_barred = order.is_agent and is_real
    return replace(order, confirm=False, may_agree=False) if is_barred else order


def left_open(question: Interpretation) -> Interpretation:
    """The answer to an agent's yes. It is itself no question, and leaves the real one open."""
    reply = f"{question.reply} {_A_PERSON_ANSWERS}"
    return Interpretation(question.text, "refused", NEEDS_A_PERSON, reply)


def refusal_of(order: Order, result: Interpretation) -> Interpretation | None:
    """Of taking control back from a pilot, and of forgetting what a person has stored."""
    if order.may_agree or result.intent not in _PERSONS_INTENTS:
        return None
    return Interpretation(order.text, "refused", NEEDS_A_PERSON, "Only a person may ask for that.")
