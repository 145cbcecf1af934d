"""The names that the reader has marked. What each refers to is for whoever knows the world."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import takewhile

from sayfly.errors import excerpt
from sayfly.language.doubt import Doubt, DoubtError, refusal
from sayfly.language.labels import CHATTER, NAMING
from sayfly.language.part import Part
from sayfly.language.reading.lexicon import DIRECTIONS, PUNCTUATION, words
from sayfly.language.reading.numbers import is_number
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reading.tokens import Token, Tokens, Wordings, word_set
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml
from sayfly.world.atlas import name_key

HOME = "home"
_STAND_IN, _LONE, _LONG = "shed", "_lone", "_long"
"""A name of one word counts only after an article, as in "the start"."""
_TOP = re.compile(r"^(top|roof|rooftop) of (the )?|('s)? (top|roof|rooftop)$")


def fold_names(tokens: Tokens, names: Sequence[str]) -> list[Token]:
    """An unusual name that is known becomes a plain noun, so that it is not read as an order."""
    said = [_figure(token.text) for token in tokens]
    folded: list[Token] = []
    for token in _unusual(tuple(names)).rewrite(tokens, said):
        is_led = bool(folded) and folded[-1].text in words("articles")
        if token.text == _LONE and not is_led:
            token = next(other for other in tokens if other.start == token.start)
        elif token.text in (_LONE, _LONG):
            folded += [] if is_led else [token.saying("the")]
            token = token.saying(_STAND_IN)
        folded.append(token)
    return folded


def names_in(part: Part, text: str) -> Iterator[tuple[str, str]]:
    """Each with its role, in the user's own spelling and with no article."""
    runs: list[tuple[str, list[Token]]] = []
    is_open = False
    for token, role in part.marked:
        is_only_an_article = is_open and runs[-1][1][-1].text in words("articles")
        if is_open and (role == "rest" or (is_only_an_article and role in NAMING)):
            runs[-1][1].append(token)
        elif is_open := role in (*NAMING, "rest"):
            runs.append(("p" if role == "rest" else role, [token]))
    for role, run in runs:
        said = [token for token in run if token.text not in PUNCTUATION]
        said = said[len(said) > 1 and said[0].text in words("articles") :]
        if (said and said[-1].text not in words("pronouns", "articles") - {"a"}) or len(said) > 1:
            name = " ".join(text[said[0].start : said[-1].end].split()).lower()
            yield role, HOME if role == HOME else name


def without_top(name: str, known: Collection[str]) -> str:
    """To be over "the shed's roof" is to be over the shed."""
    return name if name_key(name) in known else _TOP.sub("", name)


def check_plausible(name: str, known: Collection[str]) -> None:
    """With no world to ask, "the shed" may be a place to fly to, and "the gist" is not."""
    if name == HOME or name_key(name) in known:
        return
    noun = list(takewhile(lambda w: w not in words("relatives"), re.findall(r"[\w']+", name)))
    forms = {form for word in noun[-1:] for form in (word, word.removesuffix("s"))}
    if forms & _intangibles():
        raise DoubtError(Doubt("ignored", CHATTER))
    if not (known or forms & _common_things() or noun[:1] == ["waypoint"]):
        raise refusal("no_place", "no_such_place", name=excerpt(name))


def check_free(name: str) -> None:
    """A place that was called "left" would change what "go to the left" does."""
    if name == HOME or all(word in DIRECTIONS or is_number(word) for word in name.split()):
        raise refusal("name_taken", "name_taken", name=excerpt(name))


@lru_cache(4)
def _unusual(names: tuple[str, ...]) -> Wordings:
    keys = {" ".join(map(_figure, read_phrase_key(name))) for name in names} - {""}
    return Wordings({k: _LONG if " " in k else _LONE for k in keys if k not in _common_things()})


def _figure(word: str) -> str:
    return name_key(word) if is_number(word) else word


@cache
def _intangibles() -> frozenset[str]:
    return word_set(" ".join(read_yaml(config_dir() / "english/intangibles.yaml").data))


@cache
def _common_things() -> frozenset[str]:
    sections = read_yaml(config_dir() / "knowledge/vocabulary.yaml").data
    names = (*sections["things"], *sections["kinds"], *sections["places"])
    return words("anything").union(name.split()[-1] for name in names)
