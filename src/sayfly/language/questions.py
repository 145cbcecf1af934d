"""Questions about things, and about the places that the drone knows."""

from sayfly.language.interpretation import Interpretation
from sayfly.language.reading.lexicon import pattern, section

_PATTERNS = [(name.split()[0], pattern(name)) for name in section("patterns", "questions")]
RELATIONS = ("is-a", "found-in", "used-for")


def read_question(text: str) -> Interpretation | None:
    """Its intent is a relation, `places` or `forget_place`, and its phrase is the name."""
    for intent, wording in _PATTERNS:
        if found := wording.fullmatch(text):
            reply = "That is a question for `sayfly fly`, or for `sayfly relate`."
            return Interpretation(
                text, "accepted", "question", reply, intent=intent, phrase=found["name"].lower()
            )
    return None
