"""A lab's own actions. The adapted space would call them unsupported, so the stock one is used."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

from pydantic import Field

from sayfly.embedding.loading import open_encoder
from sayfly.errors import SayflyError, excerpt
from sayfly.language.doubt import UNSURE
from sayfly.language.labels import FIRST_LABELS, NEGATED
from sayfly.language.matching import Candidate
from sayfly.language.phrases import Phrase
from sayfly.language.reading.lexicon import section
from sayfly.language.reading.tidying import without_courtesies
from sayfly.language.reading.tokens import word_set
from sayfly.language.reserved import clash
from sayfly.language.taught import STORED_WORDS, check_phrase
from sayfly.language.verdict import Verdict
from sayfly.plan import Step
from sayfly.registry.action import NAME, Action, installed_actions, service_action
from sayfly.settings.schema import EncoderSettings
from sayfly.storage.yamlfile import Section, read_yaml

_log = logging.getLogger(__name__)

SURE_COSINE = 0.8
LIKELY_COSINE = 0.65
_TOO_CLOSE = 0.9
_MARGIN = 0.05

_SERVICE = re.compile(r"(~?/)?[A-Za-z]\w*(/[A-Za-z]\w*)*", re.ASCII)
_POLES = [tuple(map(word_set, pair)) for pair in section("words", "poles").items()]
"""Opposites, which a stock encoder puts side by side."""


class _Entry(Section):
    phrases: list[str] = Field(min_length=1, max_length=200)
    service: str


class _File(Section):
    actions: dict[str, _Entry] = Field(default={}, max_length=200)


@dataclass(frozen=True)
class LabActions:
    """What a lab's file of actions holds."""

    actions: tuple[Action, ...] = ()
    faults: tuple[str, ...] = ()
    """Why each phrase that is left out is not used."""

    @property
    def by_name(self) -> dict[str, Action]:
        return {action.name: action for action in self.actions}

    @property
    def spoken(self) -> list[Action]:
        """These, and the installed actions that bring phrases of their own."""
        return [a for a in (dict(installed_actions()) | self.by_name).values() if a.phrases]


def read_lab_actions(path: str) -> LabActions:
    if not path:
        return LabActions()
    file = read_yaml(Path(path).expanduser())
    actions, faults = [], []
    for name, entry in file.parse(_File).actions.items():
        where = file.where(("actions", name))
        built_in = installed_actions().get(name)
        if not NAME.fullmatch(name) or name in FIRST_LABELS or (built_in and built_in.is_core):
            raise SayflyError(
                f"{where}: {excerpt(name)} is built in, or is not a name like lights_on."
            )
        if not _SERVICE.fullmatch(entry.service) or len(entry.service) > 200:
            raise SayflyError(f"{where}: {excerpt(entry.service)} is not a ROS service name.")
        phrases = []
        for index, phrase in enumerate(entry.phrases):
            where = file.where(("actions", name, "phrases", index))
            try:
                check_phrase(phrase, STORED_WORDS)
            except SayflyError as error:
                raise SayflyError(f"{where}: {error}") from error
            if fault := clash(phrase, [name]):
                faults.append(f"{where}: {fault} It does not call {name}; choose other words.")
                _log.warning("%s", faults[-1])
            else:
                phrases.append(phrase)
        actions.append(service_action(name, entry.service, phrases))
    return LabActions(tuple(actions), tuple(faults))


class LabMatcher:
    """Finds which of a lab's own actions a part asks for, by its nearest phrase."""

    def __init__(self, actions: Sequence[Action], settings: EncoderSettings) -> None:
        self._encoder = open_encoder(settings)
        self._phrases = [(action.name, text) for action in actions for text in action.phrases]
        self._actions = {action.name: action for action in actions}
        self._masked = [Phrase.of("", text).masked for _, text in self._phrases]
        self._vectors = self._encoder.encode(self._masked)

    def verdict(self, doubted: Verdict) -> Verdict:
        """For a part that the reader made no order of."""
        part = replace(doubted.part, roles=("",) * len(doubted.part.tokens))
        is_qualified = part.has("negators", "narrative", "conditions", "provisos")
        if doubted.label == NEGATED or is_qualified or any(t.quantity for t in part.tokens):
            return doubted
        said = [t.text for t in without_courtesies(part.tokens) if t.text not in ("and", "then")]
        nearest = self._nearest(" ".join(said))
        if nearest is None or (doubted.is_ignored and nearest.score < SURE_COSINE):
            return doubted
        doubt = None if nearest.score >= SURE_COSINE else UNSURE
        candidates = (nearest, *doubted.candidates[:2])
        plain = replace(part, chances=dict.fromkeys(part.chances, 0.0))
        plan = (Step(nearest.action, own_action=self._actions[nearest.action]),)
        return Verdict(plain, "own", plan, doubt, nearest.score, SURE_COSINE, candidates)

    def _nearest(self, masked: str) -> Candidate | None:
        """With a score of less than SURE_COSINE if a second action is about as near."""
        cosines = self._vectors @ self._encoder.encode([masked])[0]
        ranked = [i for i in cosines.argsort()[::-1] if not _opposed(masked, self._masked[i])]
        if not ranked or cosines[ranked[0]] < LIKELY_COSINE:
            return None
        (name, phrase), score = self._phrases[ranked[0]], float(cosines[ranked[0]])
        rival = next((cosines[i] for i in ranked if self._phrases[i][0] != name), -1)
        is_tied = score - rival < _MARGIN or _poles(self._masked[ranked[0]]) - _poles(masked)
        return Candidate(name, phrase, round(min(score, LIKELY_COSINE) if is_tied else score, 4))

    def clashes(self) -> list[str]:
        cosines = self._vectors @ self._vectors.T
        return [
            f"{excerpt(a[1])} ({a[0]}) is too close to {excerpt(b[1])} ({b[0]})."
            for (i, a), (j, b) in combinations(enumerate(self._phrases), 2)
            if a[0] != b[0]
            and cosines[i, j] > _TOO_CLOSE
            and not _opposed(self._masked[i], self._masked[j])
        ]


def _poles(masked: str) -> set[tuple[int, int]]:
    words = masked.split()
    return {
        (axis, end)
        for axis, pair in enumerate(_POLES)
        for end in (0, 1)
        if not pair[end].isdisjoint(words)
    }


def _opposed(first: str, second: str) -> bool:
    ours, theirs = _poles(first), _poles(second)
    return any((axis, 1 - end) in theirs - ours for axis, end in ours - theirs)
