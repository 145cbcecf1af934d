"""A lab's own actions. The adapted space would call them unsupported, so the stock one is used."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from pydantic import Field

from sayfly.embedding.loading import open_encoder
from sayfly.errors import SayflyError, excerpt
from sayfly.language.labels import LABELS
from sayfly.language.matching import Candidate
from sayfly.language.reading.sentence import read_phrase
from sayfly.language.reading.tokens import word_set
from sayfly.language.reserved import clash
from sayfly.language.taught import check_phrase
from sayfly.settings.schema import EncoderSettings
from sayfly.yamlfile import Section, read_yaml

_log = logging.getLogger(__name__)

SURE_COSINE = 0.8
LIKELY_COSINE = 0.65
_TOO_CLOSE = 0.9
_MARGIN = 0.05

_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
_SERVICE = re.compile(r"(~?/)?[A-Za-z]\w*(/[A-Za-z]\w*)*", re.ASCII)
_POLES = [
    (word_set(one), word_set(other))
    for one, other in (
        ("on enable activate start begin", "off out disable deactivate end finish kill stop"),
        ("open release drop unlock", "close shut grab lock"),
        ("up raise retract", "down lower extend"),
        ("left", "right"),
        ("in", "out"),
        ("arm", "disarm"),
    )
]
"""Opposites, which a stock encoder puts side by side."""


class _Entry(Section):
    phrases: list[str] = Field(min_length=1, max_length=200)
    service: str


class _File(Section):
    actions: dict[str, _Entry] = Field(default={}, max_length=200)


@dataclass(frozen=True)
class LabAction:
    name: str
    phrases: tuple[str, ...]
    service: str
    """A `std_srvs/Trigger`."""
    faults: tuple[str, ...] = ()
    """Why each of its other phrases is not used."""


def read_lab_actions(path: str) -> list[LabAction]:
    if not path:
        return []
    file = read_yaml(Path(path).expanduser())
    actions = []
    for name, entry in file.parse(_File).actions.items():
        where = file.where(("actions", name))
        if not _NAME.fullmatch(name) or name in (*LABELS, "goto", "mark"):
            raise SayflyError(
                f"{where}: {excerpt(name)} is built in, or is not a name like lights_on."
            )
        if not _SERVICE.fullmatch(entry.service) or len(entry.service) > 200:
            raise SayflyError(f"{where}: {excerpt(entry.service)} is not a ROS service name.")
        phrases, faults = [], []
        for index, phrase in enumerate(entry.phrases):
            where = file.where(("actions", name, "phrases", index))
            try:
                check_phrase(phrase)
            except SayflyError as error:
                raise SayflyError(f"{where}: {error}") from error
            if fault := clash(phrase, [name]):
                faults.append(f"{where}: {fault} It does not call {name}; choose other words.")
                _log.warning("%s", faults[-1])
            else:
                phrases.append(phrase)
        actions.append(LabAction(name, tuple(phrases), entry.service, tuple(faults)))
    return actions


class LabMatcher:
    def __init__(self, actions: Sequence[LabAction], settings: EncoderSettings) -> None:
        self._encoder = open_encoder(settings)
        self._phrases = [(action.name, text) for action in actions for text in action.phrases]
        self._masked = [read_phrase(text).masked for _, text in self._phrases]
        self._vectors = self._encoder.encode(self._masked)

    def nearest(self, masked: str) -> Candidate | None:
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
