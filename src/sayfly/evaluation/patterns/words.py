"""Lower-case and tokenise as NLTK's `word_tokenize` does, but faster and with no data download."""

import re
from functools import lru_cache
from itertools import chain

from nltk.tokenize import NLTKWordTokenizer
from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

from sayfly.evaluation.pairs import as_typed

_ABBREVIATIONS = (
    "mr mrs ms dr prof st jr sr gen gov sen rep lt col inc corp co ltd vs mt ft ave u.s u.k u.n "
    "d.c a.m p.m e.g i.e jan feb aug sept oct nov dec"
)
"""In place of Punkt's English model, which is a download."""
_MAY_END_EARLY = re.compile(r"[.?!].", re.DOTALL)
_CLOSED_LATE = re.compile(r"""\.[])}>"'\u00bb ]+$""")
_PLAIN_WORD = re.compile(r"(?!cannot|gimme|gonna|gotta|lemme|wanna)([a-z0-9]+)([,.?!]?)")

_parameters = PunktParameters()
_parameters.abbrev_types = set(_ABBREVIATIONS.split())
SENTENCE_SPLITTER = PunktSentenceTokenizer(_parameters)
_NLTK = NLTKWordTokenizer()


def tokenize(text: str) -> list[str]:
    text = as_typed(text).lower()
    if _MAY_END_EARLY.search(text.removesuffix(" .")):
        return [word for part in SENTENCE_SPLITTER.tokenize(text) for word in _words(part)]
    return _words(text)


def _words(sentence: str) -> list[str]:
    """Few of NLTK's rules look past a space, so each distinct chunk of text is cut only once."""
    if not sentence or sentence[0] == '"' or "''" in sentence or _CLOSED_LATE.search(sentence):
        return list(_NLTK.tokenize(sentence))
    *inner, last = sentence.split()
    return [*chain.from_iterable(map(_inner, inner)), *_last(last)]


@lru_cache(maxsize=200_000)
def _inner(chunk: str) -> tuple[str, ...]:
    if (plain := _PLAIN_WORD.fullmatch(chunk)) and plain[2] != ".":
        return tuple(filter(None, plain.groups()))
    return tuple(_NLTK.tokenize(f"a {chunk} a")[1:-1])


@lru_cache(maxsize=100_000)
def _last(chunk: str) -> tuple[str, ...]:
    if plain := _PLAIN_WORD.fullmatch(chunk):
        return tuple(filter(None, plain.groups()))
    return tuple(_NLTK.tokenize(f"a {chunk}")[1:])
