"""A written reply, as it should be said aloud."""

import re

from sayfly.language.reflex import STOP_WORDS

MAX_CHARACTERS = 140
MAX_READBACK = 400
"""Of a plan that waits for a yes, which its speaker may have no screen to read on."""

_UNSAID = ("Done.",)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_HINT = re.compile(r"\b(say|ask|try)\b[ :]", re.IGNORECASE)
"""A hint quotes an order, which is the last thing to say beside a microphone."""
_UNITS = {
    "m/s": ("meter per second", "meters per second"),
    "ft/s": ("foot per second", "feet per second"),
    "m": ("meter", "meters"),
    "ft": ("foot", "feet"),
    "s": ("second", "seconds"),
}
_AMOUNT = re.compile(rf"([\d.]+) ({'|'.join(_UNITS)})\b")
_STOPPING = re.compile(
    rf"\b({'|'.join(sorted(STOP_WORDS))}|break|breaks)(s|ed|ped|ing|ping)?\b", re.IGNORECASE
)
_SUBSTITUTES = {
    "Did you say": "Was that",
    "Say that again.": "Once more, please.",
    "Say the whole order.": "Give the whole order.",
}


def for_the_segmenter(reply: str) -> str:
    """Short, and with no stop word and no yes. Empty if nothing needs saying."""
    for written, spoken in _SUBSTITUTES.items():
        reply = reply.replace(written, spoken)
    if reply.startswith("Try:"):
        return "The list is on the screen."
    reply = re.sub(r"\byes\b", "", _STOPPING.sub("hover", reply), flags=re.IGNORECASE)
    reply = _AMOUNT.sub(lambda m: f"{m[1]} {_UNITS[m[2]][m[1] != '1']}", reply[:2000])
    sentences = [s for s in _SENTENCE_END.split(reply.strip()) if s not in _UNSAID]
    said = [s for i, s in enumerate(sentences) if not (i and _HINT.search(s) and "?" not in s[-1:])]
    text = " ".join(said)
    if len(text) <= (MAX_READBACK if text.endswith("Shall I?") else MAX_CHARACTERS):
        return text
    # A question must not be cut into another question.
    size = next((s for s in said if s.startswith(("That is about", "That goes on"))), "")
    if size:
        return f"The plan is on the screen. {size}{' Shall I?' * text.endswith('Shall I?')}"
    if "?" in text:
        return "I have a question. It is on the screen."
    return f"{text[:MAX_CHARACTERS].rpartition(' ')[0].rstrip(',')}, and so on."
