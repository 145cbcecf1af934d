"""What the terminal shows of the listener."""

from typing import Any

_BARS = " ▁▂▃▄▅▆▇█"
_QUIET_DB = -60
_MISSED = {
    "torn": "broken up: once more",
    "too_long": "too long for an order",
    "too_late": "decoded too late: once more",
    "before_stop": "said before the stop",
    "not_addressed": "no call sign",
}


def how_to_talk(listening: Any, call_sign: str) -> str:
    if not listening.microphone:
        return listening_line(listening)
    how = {
        "open": "Just speak.",
        "call_sign": f'Begin with the call sign: "{call_sign}, take off".',
        "push_to_talk": "Press Ctrl-T, speak, and press it again.",
    }[listening.addressing]
    return f'Listening to {listening.microphone}. {how} "Stop" always works.'


def listening_line(listening: Any) -> str:
    if not listening.microphone:
        return f"NO MICROPHONE. {listening.problem}"
    lit = round(8 * (1 - listening.level_db / _QUIET_DB))
    meter = "".join(bar if index <= lit else "·" for index, bar in enumerate(_BARS) if index)
    parts = [
        f"mic {meter} {max(listening.level_db, -99):3.0f} dB",
        "TALK" if listening.keyed else "",
        listening.partial[-60:],
        _MISSED.get(listening.missed, ""),
    ]
    return " | ".join(filter(None, parts))
