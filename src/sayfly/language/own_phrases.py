"""The user's own wording: taught phrases, and the phrases of a lab's actions."""

import logging
from collections.abc import Callable

from sayfly.errors import SayflyError, excerpt
from sayfly.language.lab_actions import LabActions
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reading.tokens import Token, Tokens, Wordings
from sayfly.language.taught import TaughtPhrases
from sayfly.plan import Plan, Step

_log = logging.getLogger(__name__)

_JOIN = "_"
"""No word of a text holds it, so a folded phrase cannot be forged or split."""


class OwnPhrases:
    """Finds taught phrases and those of a lab's actions in a sentence, and gives their plans."""

    def __init__(
        self, taught: TaughtPhrases, lab: LabActions, means_stop: Callable[[str], bool]
    ) -> None:
        self._taught, self._actions, self._means_stop = taught, lab.spoken, means_stop
        self._names = list(lab.by_name)
        self._stamp: object = ()
        self._plans: dict[str, Plan] = {}
        self._wordings = Wordings({})
        self.words: frozenset[str] = frozenset()
        self.faults: list[str] = []
        """Which taught phrases are not in use, and why."""

    def refresh(self) -> None:
        """Pick up a change that another process or an editor made."""
        stamp = self._taught.stamp()
        if stamp == self._stamp:
            return
        self._stamp = stamp
        phrases: dict[str, Plan] = {
            text: (Step(a.name, own_action=a),) for a in self._actions for text in a.phrases
        }
        try:
            usable, self.faults = self._taught.sift(self._names)
            phrases |= usable
        except SayflyError as error:
            self.faults = [
                f"{error} Taught phrases are off until the file is mended; it is left as it is."
            ]
        for fault in self.faults:
            _log.warning("%s", fault)
        keys = {
            read_phrase_key(text): plan
            for text, plan in phrases.items()
            if not self._shadows_stop(text, plan)
        }
        self._plans = {_JOIN + _JOIN.join(key): plan for key, plan in keys.items()}
        self._wordings = Wordings({" ".join(key): _JOIN + _JOIN.join(key) for key in keys})
        self.words = frozenset(word for key in keys for word in key)

    def fold(self, tokens: Tokens) -> list[Token]:
        """Make each phrase one token. One that is the whole text may have commas in it."""
        whole = self._wordings.rewrite([token for token in tokens if token.text != ","])
        if len(whole) == 1 and self.plan_of(whole[0].text):
            return whole
        return self._wordings.rewrite(tokens)

    def has(self, text: str) -> bool:
        """Whether the whole text is one of them."""
        self.refresh()
        return _JOIN + _JOIN.join(read_phrase_key(text)) in self._plans

    def plan_of(self, word: str) -> Plan | None:
        return self._plans.get(word)

    def _shadows_stop(self, phrase: str, plan: Plan) -> bool:
        shadows = plan != (Step("stop"),) and self._means_stop(phrase)
        if shadows:
            _log.warning("The phrase %s is not used, because it means 'stop'.", excerpt(phrase))
        return shadows
