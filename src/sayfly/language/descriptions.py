"""A description such as "the thing you keep tools in" is one name, however its words were tagged.

Half of one would describe something else.
"""

from collections.abc import Sequence

from sayfly.language.reading.lexicon import words
from sayfly.language.reading.spelling import FLIGHT_WORDS
from sayfly.language.reading.tokens import Tokens

_IN_A_NAME = ("p", "rest")
_SUBJECTS = ("that", "which", "where", "you", "i", "we", "people")
_LINKING = ("is", "are", "was", "were")
_MANNERS = ("slowly", "quickly", "gently", "carefully")


def with_whole_description(tokens: Tokens, roles: list[str]) -> tuple[list[str], range]:
    """A part's roles, and which of its words are the description."""
    said = [token.text for token in tokens]
    head = next((i for i in range(1, len(said) - 2) if _opens(said[i : i + 2], roles[i:])), None)
    if head is None:
        return roles, range(0)
    end = head + 1
    while end < len(said) and said[end] not in _MANNERS and not tokens[end].quantity:
        is_in_a_hole = not roles[end] and "rest" in roles[end + 1 : end + 2]
        is_plain = not roles[end] and said[end] not in FLIGHT_WORDS
        if not (roles[end] in _IN_A_NAME or is_plain or (is_in_a_hole and said[end].isalpha())):
            break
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
    is_named = roles[0] in _IN_A_NAME and roles[1] == "rest"
    return is_named and pair[0] in words("anything") and pair[1] in _SUBJECTS
