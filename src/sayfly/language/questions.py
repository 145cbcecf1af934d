"""Questions about things, and about the places that the drone knows."""

import re

from sayfly.language.interpretation import Interpretation

_LEAD = r"\W*(?:(?:please|ok|okay|so|hey|robot|drone|tell me|do you know)\W+)*"
_THING = r"(?:an?|the|some) (?P<name>[^\W\d_][\w' -]{0,60}?)"
_ANY_THING = r"(?:(?:an?|the|some) )?(?P<name>[^\W\d_][\w' -]{0,60}?)"
_WHAT_IS = r"what(?: is| are|'s|\u2019s|s)"
_WORDINGS = (
    ("used-for", rf"{_WHAT_IS} {_ANY_THING} (?:used|good) for"),
    ("used-for", rf"{_WHAT_IS} {_THING} for"),
    ("used-for", rf"what (?:do|would|can) (?:i|you|people|we) (?:use {_ANY_THING} for)"),
    (
        "found-in",
        rf"where (?:would|do|might|could|can) (?:i|you|one|we)(?: usually)? find {_ANY_THING}",
    ),
    ("found-in", rf"where (?:is|are) {_ANY_THING}(?: usually| normally)? (?:found|kept)"),
    ("is-a", rf"what (?:kind|sort|type) of thing (?:is|are) {_ANY_THING}"),
    ("is-a", rf"{_WHAT_IS} an? (?P<name>[^\W\d_][\w'-]*(?: [\w'-]+){{0,2}})"),
    (
        "forget_place",
        rf"(?:forget|delete) (?:the )?(?:place|spot|waypoint) (?:called )?{_ANY_THING}",
    ),
    (
        "places",
        r"(?:where can (?:you|we) (?:go|fly)(?: to)?|(?:list|show)(?: me)?(?: the| your| all)? "
        r"(?:places|objects)|what (?:places|objects|things) do you know)(?P<name>)",
    ),
)
_PATTERNS = [
    (intent, re.compile(rf"{_LEAD}{wording}(?: please)?\W*", re.I)) for intent, wording in _WORDINGS
]

RELATIONS = ("is-a", "found-in", "used-for")


def read_question(text: str) -> Interpretation | None:
    """Its intent is a relation, `places` or `forget_place`, and its phrase is the name."""
    for intent, pattern in _PATTERNS:
        if found := pattern.fullmatch(text):
            reply = "That is a question for `sayfly fly`, or for `sayfly relate`."
            return Interpretation(
                text, "accepted", "question", reply, intent=intent, phrase=found["name"].lower()
            )
    return None
