"""The sentences that teach, list and forget phrases."""

from dataclasses import dataclass

from sayfly.language.reading.lexicon import DIRECTIONS, VERBS, pattern, words

_QUOTES = "\"'\u201c\u201d\u2018\u2019"
_TEACH, _FORGET, ASKS_FOR_THE_LIST = map(pattern, ("teach", "forget_phrase", "list_phrases"))
_QUOTED, _DIVIDER, _MEANING = map(pattern, ("quoted_phrase", "end_of_phrase", "start_of_meaning"))


@dataclass(frozen=True)
class Lesson:
    """A user's request that a new phrase should stand for an order."""

    phrase: str
    meaning: str
    """Empty if the sentence gave none."""


def read_lesson(text: str) -> Lesson | None:
    found = _TEACH.match(text.strip())
    if found is None:
        return None
    rest = found["rest"]
    quoted = _QUOTED.fullmatch(rest)
    parts = list(quoted.groups()) if quoted else _DIVIDER.split(rest, maxsplit=1)
    if len(parts) == 1:
        # Speech has no comma, so the meaning starts at the first flight word after the phrase.
        said, openers = rest.split(), words("job_verbs").union(VERBS, DIRECTIONS)
        cut = next((i for i in range(1, len(said)) if said[i].lower() in openers), len(said))
        parts = [" ".join(said[:cut]), " ".join(said[cut:])]
    return Lesson(parts[0].strip(f" {_QUOTES}"), _MEANING.sub("", parts[1]))


def read_forgetting(text: str) -> str | None:
    found = _FORGET.match(text.strip())
    return found["phrase"].strip(f" .!{_QUOTES}") if found else None
