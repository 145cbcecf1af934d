"""The little that the queries need to know of spelling."""

import re
from functools import lru_cache

_DETERMINERS = ("a", "an", "the")
_PLURAL = re.compile(r"(?<=..)(ies|(?:(?<=x)|(?<=[cs]h)|(?<=ss))es|(?<![su])s)$")


def spoken(label: str) -> str:
    """Labels from detectors and databases read `coffee_table`."""
    return " ".join(label.replace("_", " ").split())


def with_article(label: str) -> str:
    """An encoder takes "a bat" for an object, where "bat" is only a word."""
    text = spoken(label)
    if text.partition(" ")[0].casefold() in _DETERMINERS and " " in text:
        return text
    return f"an {text}" if text.casefold().startswith(tuple("aeiou")) else f"a {text}"


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def stem(word: str) -> str:
    """The same for a singular and its regular plural. It need not be a word."""
    return re.sub(r"(?<=...)(ies|ie|y|es|e|(?<!s)s)$", "", word, count=1) if len(word) > 3 else word


def stems_of(text: str) -> frozenset[str]:
    words = words_of(text)
    return frozenset(map(stem, [word for word in words if word not in _DETERMINERS] or words))


@lru_cache(30_000)
def key_of(name: str) -> str:
    """The same for "Lamp-posts" and "a lamppost"."""
    words = words_of(name)
    joined = "".join(words[len(words) > 1 and words[0] in _DETERMINERS :])
    return _PLURAL.sub(lambda ending: "y" * (ending[0] == "ies"), joined)


def echo(label: str, query: frozenset[str]) -> float:
    """The share of a label's words that only repeat the query's stems."""
    stems = stems_of(label)
    return len(stems & query) / len(stems) if stems else 0.0
