"""Ratings, negation triplets and sentence analogies from SICK (Marelli et al. 2014)."""

import math
import random
from collections.abc import Sequence

from sayfly.evaluation.geometry.items import NEGATION, Analogy, Choice, Items, Rating, is_negated
from sayfly.evaluation.geometry.negation import not_negation
from sayfly.evaluation.pairs import BadRows, Pair, as_typed, pair_in
from sayfly.storage.tables.records import Record

SCORE_COLUMNS = ("relatedness_score", "relatedness", "score")
_SYNONYM = "S2_lex"
_REWRITES = {
    "S3_inv": "SICK: negate",
    "S3_od": "SICK: there is no",
    "S2_top": "SICK: make passive",
    "S2_expa": "SICK: make a relative clause",
}
"""The rules that change every sentence in the same way."""


def add_rated_pairs(records: Sequence[Record], items: Items, bad: BadRows) -> None:
    """Only the annotated release names each sentence's rule. The others give just ratings."""
    rewrites: dict[str, list[tuple[str, str]]] = {name: [] for name in _REWRITES.values()}
    for record in records:
        pair, score = pair_in(record), _score(record)
        if not isinstance(pair, Pair) or not math.isfinite(score):
            bad.add(record, pair if isinstance(pair, str) else "the relatedness is not a number")
            continue
        items.ratings.append(Rating(as_typed(pair[0]), as_typed(pair[1]), score))
        if not str(record.fields.get("pair_type")).endswith("_intra"):
            continue
        sides = [
            (str(record.fields.get(f"sentence_{side}_exprule")), sentence)
            for side, sentence in zip("ab", pair[:2], strict=True)
        ]
        (_, original), (rule, rewritten) = sorted(sides)
        # The rules that negate were also used to take a negation away.
        if rule in _REWRITES and is_negated(rewritten) == rule.startswith("S3"):
            rewrites[_REWRITES[rule]].append((original, rewritten))
        if rule == _SYNONYM and pair.label == "entailment" and (denied := not_negation(original)):
            items.choices.append(Choice(NEGATION, original, rewritten, (denied,)))
    for section, pairs in rewrites.items():
        pairs = sorted(set(pairs))
        random.Random(0).shuffle(pairs)
        items.sentence_analogies += [
            Analogy(section, *example, *pair)
            for example, pair in zip(pairs[-1:] + pairs, pairs, strict=False)
            if len({*example, *pair}) == 4
        ]


def _score(record: Record) -> float:
    score = next((record.fields[name] for name in SCORE_COLUMNS if name in record.fields), "")
    try:
        return float(str(score).replace(",", "."))
    except ValueError:
        return math.nan
