"""Not-negation and embedded clauses, by rule, for the triplets of Zhu et al. (2018)."""

import re

from sayfly.evaluation.geometry.items import CLAUSE, Choice, is_negated

_MAX_WORDS = 25
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|will|would|can|could|should|must|might)(?= \w)")
_SPEAKER = r"[A-Z][\w.'-]*(?: (?!(?:who|which|that|what|if|when|as|and|to)\b)[\w.'-]+){0,4}?"
_VERB = (
    r"said|says?|thinks?|thought|believe[sd]?|claimed|argue[sd]|reported|stated|noted|knows?|knew"
    r"|suggest(?:s|ed)|agree[sd]|feels?|felt|hope[sd]|realized|insist(?:s|ed)|admit(?:s|ted)"
)
_CLAUSE_START = (
    r"(?:the|an?|he|she|it|they|we|you|there|this|these|his|her|their|our|its|[A-Z]\w*) "
)
_REPORT = re.compile(
    rf"(?!(?:If|When|What|Who|Why|How|Do|Does|Did|As)\b)(?P<report>{_SPEAKER} (?:{_VERB}) "
    rf"(?:that (?!(?:is|was|would|will|could|might)\b)|(?={_CLAUSE_START})))(?P<clause>[\w '-]+\.)"
)
_SECOND_CLAUSE = re.compile(r"\b(?:who|which|that|what|if|when|because|but|how|why|where)\b")


def not_negation(sentence: str) -> str:
    """With `not` after its first auxiliary. Empty if it has none, or is negative already."""
    auxiliary = _AUXILIARY.search(sentence)
    if not auxiliary or is_negated(sentence):
        return ""
    return f"{sentence[: auxiliary.end()]} not{sentence[auxiliary.end() :]}"


def clause_triplet(sentence: str) -> Choice | None:
    """`She said it was late.` should be nearer `It was late.` than `She said it was not late.`"""
    match = _REPORT.fullmatch(sentence.strip().removesuffix(".").rstrip() + ".")
    if not match or sentence.count(" ") >= _MAX_WORDS or is_negated(sentence):
        return None
    clause = match["clause"]
    auxiliary = _AUXILIARY.search(clause)
    # A clause within the clause would take the negation instead.
    if not auxiliary or _SECOND_CLAUSE.search(clause[: auxiliary.start()]):
        return None
    denied = match["report"] + not_negation(clause)
    return Choice(CLAUSE, match[0], clause[0].upper() + clause[1:], (denied,))
