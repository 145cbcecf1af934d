"""Take out what speech and manners add, and spell each fixed expression one way."""

import re

from sayfly.language.reading.lexicon import COMPASS_POINTS, DIRECTIONS, FLIGHT_WORDS, MOVE_VERBS
from sayfly.language.reading.numbers import is_number, read_number
from sayfly.language.reading.tokens import (
    CUT_OFF,
    PAUSES,
    Token,
    Tokens,
    Wordings,
    word_at,
    words_of,
)
from sayfly.language.reading.units import UNITS

_FILLER = re.compile(r"u+h+m*|u+m+|e+r+m*|a+h+|e+h+m*|lol|h+m+|m+h+m+|([a-z])\1{2,}")

_CUT_NUMBER = re.compile(r"tw|twen|th|thir|fif?|sev|eigh?|nin|hun")

_ASSENTS = ("yes", "yeah", "yep", "sure", "affirmative", "confirmed")
_SPELLINGS = Wordings(
    {
        "clock wise": "clockwise",
        "counter clockwise|counter clock wise|anti clockwise|anti clock wise": "counterclockwise",
        "anticlockwise": "counterclockwise",
        "for ward|for wards|for word|four ward|four word|fore ward|fwd": "forward",
        "back ward|back wards|back word|back words": "backward",
        "o clock": "oclock",
        "nevermind": "never mind",
        "u turn|uturn": "uturn",
        "ur": "your",
        "u": "you",
        "pls|plz": "please",
        "centi meters|centi metres": "centimeters",
        "fourty": "forty",
        "foto": "photo",
        "do knot|do note": "do not",
        "auntie clockwise|aunty clockwise|ante clockwise": "counterclockwise",
        "during": "for",
        "half of one": "half a",
        "one moment": "a moment",
        "backup": "back up",
        "turnaround": "turn around",
        "fif teen": "fifteen",
        **{
            f"{first}{second}|{first}{second}ward|{first}{second}wards": f"{first} {second}"
            for first in ("north", "south")
            for second in ("east", "west")
        },
    }
)
_MANNERS = Wordings(
    {
        "please|kindly|thanks|thank you|if you please|if you can|if you could|if you would"
        "|if you do not mind|if you would not mind|if possible|if you like|when you can"
        "|when you are ready|whenever you are ready|when ready|once you are ready"
        "|when you get a chance|as soon as you can|as soon as possible|asap|for me": "",
        "go ahead and|be a dear and|do me a favor and|do me a favour and|hurry up and|try and": "",
        "why do not you|why not|do not forget to": "",
        "all right|do not worry|no worries|no problem": "okay",
        "do not hesitate to|will not you|go right ahead and|and no further|and no more": "",
        "we are going to|we are now going to": "let's",
        "start with|start by|begin with|begin by|before you do anything else": "first",
        ", right after|and right after": ", after",
        "just after|immediately after": "after",
        ", right before|and right before": ", before",
        "just before|immediately before": "before",
        "until you are": "to",
        "you know what": "actually",
        "have not got all day|do not have all day": "are in a hurry",
        "until the height of|until a height of|until an altitude of": "to a height of",
        "climb and maintain": "climb to",
        "descend and maintain": "descend to",
        "until you reach|until you are at|until you hit|until you get to|till you reach"
        "|till you are at|till you hit|till you get to": "to",
        "until i say stop|until i say so|until i tell you to stop|until i say when|until i stop you"
        "|till i say stop|till i say so|till i tell you to stop|until told to stop"
        "|until further notice|until i say otherwise|and do not stop": "indefinitely",
        "or so|or whatever|or something|kind of|kinda|sort of|sorta|basically|i guess|you know": "",
    }
)
_OPENERS = Wordings(
    {
        "okay|ok|alright|so|now|well|hey|oh|yes|yeah|yep|robot|drone|sayfly": "",
        "just|also|great|i said|,": "",
        "can you|could you|would you|will you|can we|could we|would you mind|can you maybe": "",
    }
)
_NAMES = ("robot", "drone", "sayfly")
_CLOSERS = (*_NAMES, "okay", "ok", ",", ";")


def tidy(tokens: Tokens) -> list[Token]:
    fluent = _without_stammers(_SPELLINGS.rewrite(_without_fillers(_without_cut_offs(tokens))))
    result = _without_asides(_MANNERS.rewrite(fluent)) or fluent
    words = [word for word in words_of(result) if word != ","]
    agrees = words[1:] == ["go", "ahead"] and words[0] in _ASSENTS
    return result[:1] if agrees else result


def without_courtesies(tokens: Tokens) -> Tokens:
    """Of one clause: "okay robot, could you ...". All of it may be courtesy."""
    words, start, end = words_of(tokens), 0, len(tokens)
    while found := _OPENERS.at(words, start):
        start = found[0]
    while (
        end > start and words[end - 1] in _CLOSERS and word_at(words, end - 2) not in ("the", "you")
    ):
        end -= 1
    return tokens[start:end]


def _without_asides(tokens: Tokens) -> list[Token]:
    """Drop "robot" from "turn left robot ten degrees", and "move" from "move can you turn"."""
    words = words_of(tokens)
    return [
        token
        for i, token in enumerate(tokens)
        if not (token.text in _NAMES and word_at(words, i - 1) in DIRECTIONS)
        and not (token.text in MOVE_VERBS and words[i + 1 : i + 3] == ["can", "you"])
        and not (token.text == "mm" and not is_number(word_at(words, i - 1)))
    ]


def _without_cut_offs(tokens: Tokens) -> list[Token]:
    """A number that was broken off goes whole, since the speaker starts it again."""
    kept: list[Token] = []
    for token in tokens:
        if token.text != CUT_OFF:
            kept.append(token)
        while token.text == CUT_OFF and kept and is_number(kept[-1].text):
            kept.pop()
    return kept


def _without_fillers(tokens: Tokens) -> list[Token]:
    """With the commas that set a filler off, which would otherwise split its clause."""
    kept: list[Token] = []
    after_filler = False
    for i, token in enumerate(tokens):
        is_filler = bool(_FILLER.fullmatch(token.text))
        if after_filler and token.text == ",":
            if kept and kept[-1].text == ",":
                kept.pop()
        elif not is_filler and not (token.text == "," and kept and kept[-1].text in PAUSES):
            if after_filler and kept and is_number(token.text) and kept[-1].text == token.text:
                kept.pop()
            if after_filler and kept and kept[-1].text in UNITS and _restates(kept[-1], tokens[i:]):
                kept.append(token.saying("correction"))
            kept.append(token)
        after_filler = is_filler
    return kept


def _restates(unit: Token, rest: Tokens) -> bool:
    """As in "two meters, er, two feet", where the amount after the filler ends the sentence."""
    words = words_of(rest)
    number = read_number(words, 0)
    again = UNITS.get(word_at(words, number.end)) if number else None
    if not (number and again) or words[number.end + 1 :] not in ([], [","]):
        return False
    return again.kind == UNITS[unit.text].kind and again.size * 12 > UNITS[unit.text].size + 1e-9


def _without_stammers(tokens: Tokens) -> list[Token]:
    """Drop the first of "the the", "take a take a" and "t turn". Numbers may repeat."""
    words, index = words_of(tokens), 0
    kept: list[Token] = []
    while index < len(words):
        skipped = next((n for n in (3, 2, 1) if _repeats(words, index, n)), 0)
        skipped = skipped or _is_false_start(words, index)
        if not skipped:
            kept.append(tokens[index])
        index += skipped or 1
    return kept


def _repeats(words: list[str], start: int, size: int) -> bool:
    run = words[start : start + size]
    if run != words[start + size : start + 2 * size]:
        return False
    if (
        size > 1
        and (run[-1] in UNITS or run == ["half", "a"] or run[0] in ("for", "by"))
        and DIRECTIONS.keys().isdisjoint(run)
    ):
        return True
    meant = any(is_number(word) or word in COMPASS_POINTS or word == "not" for word in run)
    meant |= run == ["to"] and word_at(words, start + 2) in UNITS  # "To two meters", misheard.
    return not meant and (size == 1 or sum(word in DIRECTIONS for word in run) < 2)


def _is_false_start(words: list[str], index: int) -> bool:
    word, following = words[index], word_at(words, index + 1)
    if _CUT_NUMBER.fullmatch(word) and following.endswith("ty") and is_number(following):
        return True
    return (
        len(word) <= 3
        and word not in FLIGHT_WORDS
        and word not in ("i", "no", "we", "not")
        and word.isalpha()
        and following in FLIGHT_WORDS
        and following.startswith(word)
    )
