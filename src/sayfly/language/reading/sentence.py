"""The whole of reading, in order."""

from collections.abc import Collection
from dataclasses import dataclass

from sayfly.language.reading.clause import Clause
from sayfly.language.reading.corrections import apply_corrections
from sayfly.language.reading.elision import with_elided_units
from sayfly.language.reading.fragments import attach_fragments
from sayfly.language.reading.negation import mark_negations, without_contrasts
from sayfly.language.reading.ordering import Run, in_flying_order
from sayfly.language.reading.quantities import fold_quantities
from sayfly.language.reading.spelling import mend
from sayfly.language.reading.splitting import split_clauses
from sayfly.language.reading.tidying import tidy, without_courtesies
from sayfly.language.reading.tokens import Token, Tokens, tokenize


@dataclass(frozen=True)
class Sentence:
    """An utterance once it is split into the runs of words that may each hold an order."""

    whole: Clause
    runs: list[Run]
    appends: bool
    """It opens with "then" or "after that"."""


def read_words(text: str, own_words: Collection[str] = ()) -> list[Token]:
    return tidy(mend(tidy(tokenize(text)), own_words))


def read_sentence(words: Tokens) -> Sentence:
    tokens = fold_quantities(words)
    clauses = split_clauses(tokens)
    appends = clauses[0].link == "then" and bool(clauses[0].connective)
    clauses = apply_corrections(attach_fragments(mark_negations(clauses)))
    clauses = without_contrasts(with_elided_units(mark_negations(clauses)))
    return Sentence(_as_one(tokens), in_flying_order(clauses), appends)


def read_phrase(text: str) -> Clause:
    """An example phrase, as the encoder would be given it if it were said."""
    return _as_one(fold_quantities(tidy(tokenize(text))))


def _as_one(tokens: Tokens) -> Clause:
    return Clause(tuple(without_courtesies(tokens) or tokens))


def read_phrase_key(text: str) -> tuple[str, ...]:
    """The same for every way of writing one phrase."""
    return tuple(
        token.text for token in without_courtesies(tidy(tokenize(text))) if token.text != ","
    )
