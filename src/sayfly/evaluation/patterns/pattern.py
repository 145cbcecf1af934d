"""The edit that turns one sentence into another, such as `X man Y -> X woman Y`."""

from collections.abc import Sequence

IDENTITY = "X -> X"

_VARIABLES = "\0\1"


def pattern_of(premise: Sequence[str], hypothesis: Sequence[str]) -> str:
    """The longest common run of words becomes a variable, twice. X comes first in the premise."""
    # With one character for each word, the search is for a substring, which Python does in C.
    letters = {word: chr(i) for i, word in enumerate((*premise, *hypothesis), len(_VARIABLES))}
    first = "".join([letters[word] for word in premise])
    second = "".join([letters[word] for word in hypothesis])
    for variable in _VARIABLES:
        if run := _longest_common_run(first, second):
            first, second = first.replace(run, variable, 1), second.replace(run, variable, 1)
    words = {letter: word for word, letter in letters.items()}
    used = sorted((variable for variable in _VARIABLES if variable in first), key=first.index)
    words.update(zip(used, "XY", strict=False))
    return " ".join([*map(words.__getitem__, first), "->", *map(words.__getitem__, second)])


def _longest_common_run(first: str, second: str) -> str:
    """The earliest in `first`, if several tie. It never spans a variable."""
    best = ""
    for part in first.split(_VARIABLES[0]):
        start, end = 0, len(best) + 1
        while end <= len(part):
            if part[start:end] in second:
                best = part[start:end]
            else:
                start += 1
            end += 1
    return best
