"""Who is addressed."""

import re

from sayfly.settings.schema import SpeechSettings

_GREETING = r"(?:(?:hey|hi|ok|okay|uh|um)\W+)*"


def addressing_for(settings: SpeechSettings, vehicle: str) -> SpeechSettings:
    """With `auto` decided. A vehicle that Sayfly did not start may be a real one."""
    if settings.addressing != "auto":
        return settings
    is_simulated = vehicle in ("sim", "gazebo")
    return settings.model_copy(update={"addressing": "open" if is_simulated else "call_sign"})


class CallSign:
    def __init__(self, name: str) -> None:
        sign = r"\W*".join(map(re.escape, name.split()))
        self._patterns = [
            re.compile(pattern, re.IGNORECASE | re.DOTALL)
            for pattern in (
                rf"\W*{_GREETING}{sign}(?![\w'])\W*(.*)",
                rf"(.*\w)(?<!\bthe)\W+{sign}\W*",
            )
        ]

    def rest_of(self, text: str) -> str | None:
        """Without the call sign that opens or ends it. None if it has none."""
        matches = (pattern.fullmatch(text) for pattern in self._patterns)
        return next((match[1] for match in matches if match), None)
