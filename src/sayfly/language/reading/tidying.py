"""Take out the fillers and courtesies that could split a number or hide a taught phrase."""

import re

from sayfly.language.reading.lexicon import PUNCTUATION, wordings
from sayfly.language.reading.numbers import is_number
from sayfly.language.reading.tokens import CUT_OFF, Token, Tokens, Wordings, words_of

_FILLER = re.compile(r"u+h+m*|u+m+|e+r+m*|a+h+|e+h+m*|h+m+|m+h+m+|([a-z])\1{2,}")
_CUT_NUMBER = re.compile(r"t|tw|twen|th|thir|f|fif?|sev|eigh?|nin|hun")
_SPELLINGS, _COURTESIES, _OPENERS = (
    Wordings(wordings(name)) for name in ("spellings", "courtesies", "openers")
)
_CLOSERS = wordings("closers")


def tidy(tokens: Tokens) -> list[Token]:
    fluent = _SPELLINGS.rewrite(_without_fillers(tokens))
    kept: list[Token] = []
    for token in _COURTESIES.rewrite(fluent) or fluent:
        if token.text not in PUNCTUATION or (kept and kept[-1].text not in PUNCTUATION):
            kept.append(token)
        elif kept and kept[-1].text == ",":
            kept[-1] = token
    return kept[:-1] if kept and kept[-1].text in ",;." else kept


def without_courtesies(tokens: Tokens) -> Tokens:
    """And without punctuation: "okay robot, could you ...". All of it may be courtesy."""
    tokens = [token for token in tokens if token.text not in PUNCTUATION]
    words, start, end = words_of(tokens), 0, len(tokens)
    while found := _OPENERS.at(words, start):
        start = found[0]
    while end > start + 1 and words[end - 1] in _CLOSERS and words[end - 2] not in ("the", "you"):
        end -= 1
    return tokens[start:end]


def _without_fillers(tokens: Tokens) -> list[Token]:
    """A number that was broken off goes whole, since the speaker starts it again."""
    kept: list[Token] = []
    after_filler = False
    for token in tokens:
        last = kept[-1].text if kept else ""
        if token.text == CUT_OFF:
            while kept and is_number(kept[-1].text):
                kept.pop()
        elif after_filler and token.text == ",":
            kept = kept[:-1] if last == "," else kept
        elif not _FILLER.fullmatch(token.text):
            restarts = (after_filler and last == token.text) or _CUT_NUMBER.fullmatch(last)
            kept = [*(kept[:-1] if restarts and is_number(token.text) else kept), token]
        after_filler = bool(_FILLER.fullmatch(token.text))
    return kept
