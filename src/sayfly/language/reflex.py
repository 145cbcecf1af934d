"""Hear "stop" with no encoder, so that nothing can delay it."""

import re

from sayfly.language.reading.tokens import word_set

STOP_WORDS = word_set("stop halt freeze abort whoa woah brake brakes stahp stp sotp stpo")

_WORD = re.compile(r"[a-z']+|[,.;!?]")
_LONG_STOP = re.compile(r"s+t+o+p+")
_PADDING = word_set(
    "please now right there here it that ok okay robot drone sayfly oh no hey uh um just "
    "immediately everything all moving emergency full i said , . ; ! ?"
)
_OTHER_STOPS = {"hover", "hold", "hold still", "hold position", "cancel", "stay", "wait", "enough"}
_MAKE_IT_A_LATER_STEP = word_set("then and finally afterwards")
_MAKE_IT_NO_ORDER = word_set(
    "not don't dont never won't can't cannot didn't doesn't to a the bus train pit next last is "
    "should will would it he she they we say said non my your ever"
)
_EDGE = 400


def is_only_stop(text: str) -> bool:
    """Whether the text says stop and nothing else."""
    if len(text) > 2 * _EDGE:
        return False
    rest = [word for word in _words(text) if word not in _PADDING]
    if not rest or re.search(r"\d", text):
        return False
    return all(word in STOP_WORDS for word in rest) or " ".join(dict.fromkeys(rest)) in _OTHER_STOPS


def demands_stop(text: str) -> bool:
    """Whether to brake at once, whatever the rest turns out to mean. Any length is safe."""
    if is_only_stop(text):
        return True
    head = [word for word in _words(text[:_EDGE]) if word not in _PADDING]
    if head and head[0] in STOP_WORDS:
        return True
    tail = _words(text[-_EDGE:])
    while tail and tail[-1] in _PADDING:
        tail.pop()
    if not tail or tail[-1] not in STOP_WORDS:
        return False
    before = [word for word in tail[:-1] if word not in ("please", "just")][-1:]
    return _MAKE_IT_A_LATER_STEP.union(_MAKE_IT_NO_ORDER).isdisjoint(before)


def _words(text: str) -> list[str]:
    words = _WORD.findall(text.lower().replace("\u2019", "'"))
    return ["stop" if _LONG_STOP.fullmatch(word) else word for word in words]
