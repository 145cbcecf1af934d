"""Put clauses in the order in which they are to be flown."""

from dataclasses import replace

from sayfly.language.reading.clause import SOFT_LINKS, Clause
from sayfly.language.reading.lexicon import VERBS, plain_verb
from sayfly.language.reading.tokens import words_of

Run = list[Clause]
"""Clauses that are joined loosely enough to be, perhaps, one order."""


def in_flying_order(clauses: list[Clause]) -> list[Run]:
    runs: list[Run] = []
    for clause in clauses:
        if (
            runs
            and clause.link in (*SOFT_LINKS, "then")
            and "first" in (clause.words[0], clause.words[-1])
        ):
            runs.append([replace(clause, link="first")])  # "Land, but take a photo first."
        elif runs and clause.link in SOFT_LINKS:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    result: list[Run] = []
    for run in runs:
        link = run[0].link
        said = words_of(run[0].connective)
        if link == "first" and result:
            result.insert(0 if {"any", "all"}.intersection(said) else len(result) - 1, run)
        elif link not in ("before", "after") or _is_afterwards(run):
            result.append(run)
        elif result and not _opens_a_sentence(run):
            result.insert(len(result) - (link == "after"), _as_orders(run))
        else:
            result += _leading(run)
    return result


def _is_afterwards(run: Run) -> bool:
    """As in "climb and after turn left", where "after" leads to an order and not to a time."""
    said = words_of(run[0].connective)
    return (
        said[-2:] in (["and", "after"], [",", "after"], ["then", "after"])
        and run[0].words[0] in VERBS
    )


def _opens_a_sentence(run: Run) -> bool:
    """As in "take off, and before you land, take a photo"."""
    return len(run) > 1 and run[0].connective[0].text in (",", ";", "and", "then", "but")


def _leading(run: Run) -> list[Run]:
    cut = next((i for i, clause in enumerate(run) if i and clause.link == "pause"), 1)
    if cut == len(run):
        # "After you land" alone orders nothing, so its connective goes back for the guards.
        return [[replace(run[0], tokens=(*run[0].connective, *run[0].tokens))]]
    parts = [_as_orders(run[:cut]), run[cut:]]
    return parts if run[0].link == "after" else parts[::-1]


def _as_orders(run: Run) -> Run:
    """ "you climb" and "climbing" become "climb", and "five seconds" becomes a wait."""
    result = []
    for clause in run:
        tokens = clause.tokens
        while len(tokens) > 1 and tokens[0].text in ("you", "have"):
            tokens = tokens[1:]
        if tokens[0].text == "the":  # "Before the photo" points at a step, and does not order one.
            tokens = (*clause.connective, *tokens)
        elif clause.holds_only() and clause.of_kind("duration"):
            tokens = (tokens[0].saying("wait"), *tokens)
        elif not tokens[0].quantity:
            tokens = (tokens[0].saying(plain_verb(tokens[0].text)), *tokens[1:])
        result.append(replace(clause, tokens=tokens))
    return result
