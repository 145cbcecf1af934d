"""A description such as "the thing you keep tools in" is one name, however its words were tagged.

Half of one would describe something else.
"""

from collections.abc import Sequence

from sayfly.language.reading.lexicon import words
from sayfly.language.reading.spelling import FLIGHT_WORDS
from sayfly.language.reading.tokens import Token, Tokens

_IN_A_NAME = ("p", "rest")
_LOCATING = ("at", "in", "on")
_LINKING = ("is", "are", "was", "were")
_MANNERS = ("slowly", "quickly", "gently", "carefully")


def with_whole_description(tokens: Tokens, roles: list[str]) -> tuple[list[str], range]:
    """A part's roles, and which of its words are the description."""
    said = [token.text for token in tokens]
    head = next((i for i in range(1, len(said) - 2) if _opens(said[i : i + 2], roles[i:])), None)
    if head is None:
        return roles, range(0)
    end = head + 1
    while end < len(said) and said[end] not in _MANNERS and _goes_on(tokens[end], roles[end:]):
        end += 1
    # "Where the car is" only names the car.
    if not roles[head] and (roles[end - 1] or said[end - 1] in _LINKING):
        return roles, range(0)
    after = [
        "" if word in _MANNERS else role for word, role in zip(said[end:], roles[end:], strict=True)
    ]
    clause = ["rest"] * (end - head - 1)
    return [*roles[:head], roles[head] or "p", *clause, *after], range(head, end)


def _opens(pair: Sequence[str], roles: Sequence[str]) -> bool:
    if pair[0] == "where":
        return roles[0] in ("", "p") and roles[1] in _IN_A_NAME
    return roles[0] in _IN_A_NAME and roles[1] == "rest" and pair[0] in words("anything")


def _goes_on(token: Token, roles: Sequence[str]) -> bool:
    """`roles` begin with the token's own."""
    if token.quantity:  # "With four wheels".
        return roles[0] == "rest" and token.quantity.kind == "bare"
    if roles[0]:
        return roles[0] in _IN_A_NAME
    if token.text in _LOCATING and (len(roles) == 1 or roles[1] == "p"):
        return True
    return token.text not in FLIGHT_WORDS or ("rest" in roles[1:2] and token.text.isalpha())
