"""Other wordings of a lab's actions, in the stock space: the adapted one would refuse them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from sayfly.embedding.loading import open_encoder
from sayfly.errors import excerpt
from sayfly.language.doubt import UNSURE, Doubt
from sayfly.language.lab_arguments import Filling, choice_words, example_of, filling
from sayfly.language.labels import NEGATED
from sayfly.language.matching import Candidate
from sayfly.language.reading.lexicon import PUNCTUATION, reply, section, words
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reading.spelling import FLIGHT_WORDS
from sayfly.language.reading.tidying import without_courtesies
from sayfly.language.reading.tokens import Tokens, word_set
from sayfly.language.reflex import STOP_WORDS
from sayfly.language.verdict import Verdict
from sayfly.plan import STOP, Step
from sayfly.registry.action import Action
from sayfly.registry.endpoint import REFERENCE, Measure, Option
from sayfly.registry.slots import Slot
from sayfly.settings.schema import EncoderSettings

SURE_COSINE = 0.8
LIKELY_COSINE = 0.65
_TOO_CLOSE = 0.9
_MARGIN = 0.05

_POLES = [tuple(map(word_set, pair)) for pair in section("words", "poles").items()]
"""Opposites, which a stock encoder puts side by side."""


@dataclass(frozen=True)
class _Phrase:
    action: Action
    text: str
    masked: str


class LabMatcher:
    """Finds which of a lab's own actions a part asks for, by its nearest phrase."""

    def __init__(self, actions: Sequence[Action], settings: EncoderSettings) -> None:
        self._encoder, self._actions = open_encoder(settings), actions
        self._phrases = [
            _Phrase(action, text, " ".join(read_phrase_key(example_of(action, text))))
            for action in actions
            for text in action.phrases
        ]
        self._vectors = self._encoder.encode([phrase.masked for phrase in self._phrases])
        common = FLIGHT_WORDS | STOP_WORDS | words("glue", "articles", "links")
        said = {word for p in self._phrases for word in read_phrase_key(p.text)}
        self._own_words = said - common | said & words("gear")
        with_arguments = [action for action in actions if action.endpoint and action.slots]
        self._choices = {word for action in with_arguments for word in choice_words(action)}
        named = (REFERENCE.sub("", t) for a in with_arguments for t in (a.name, *a.phrases))
        plain = common.union(words("gear", "verbs"), *(end for pair in _POLES for end in pair))
        self._gear = set(read_phrase_key(" ".join(named))) - plain

    def checked(self, verdicts: list[Verdict]) -> list[Verdict]:
        """Words for the gear must not move the drone, as "winch down" might."""
        has_its_own = any(verdict.label == "own" for verdict in verdicts)

        def is_suspect(verdict: Verdict) -> bool:
            said = set(verdict.part.words) - words("links") - PUNCTUATION
            is_a_choice = has_its_own and said <= self._choices
            moves = verdict.label != "own" and any(step.moves for step in verdict.plan)
            return moves and not verdict.doubt and bool(is_a_choice or said & self._gear)

        return [replace(each, doubt=UNSURE) if is_suspect(each) else each for each in verdicts]

    def verdict(self, read: Verdict, text: str) -> Verdict:
        """It replaces a doubt. It replaces an order only if that names the lab's own gear."""
        part = replace(read.part, roles=("",) * len(read.part.tokens))
        tokens = [t for t in without_courtesies(part.tokens) if t.text not in ("and", "then")]
        says_stop = not STOP_WORDS.isdisjoint(part.words)
        may_be_misread = (says_stop or read.plan != (STOP,)) and self._own_words & {*part.words}
        is_qualified = part.has("negators", "narrative", "conditions", "provisos", "stating")
        if read.label == NEGATED or is_qualified or not (read.doubt or may_be_misread):
            return read
        if (nearest := self._nearest(tokens, text)) is None:
            return read
        candidate, filled = nearest
        is_sure, has_arguments = candidate.score >= SURE_COSINE, bool(filled.step.spec.slots)
        if not read.doubt and not (is_sure if says_stop else has_arguments):
            return read
        if not is_sure and (read.is_ignored or not (read.doubt or any(s.moves for s in read.plan))):
            return read
        plan: tuple[Step, ...] = (*[STOP] * says_stop, filled.step)
        doubt = None if is_sure else UNSURE
        if filled.missing:
            if not (read.doubt and is_sure):
                return read
            plan, doubt = (), _question(filled.missing[0], part.span[1])
        plain = replace(part, chances=dict.fromkeys(part.chances, 0.0))
        candidates = (candidate, *read.candidates[:2])
        return Verdict(plain, "own", plan, doubt, candidate.score, SURE_COSINE, candidates)

    def clashes(self) -> list[str]:
        cosines = self._vectors @ self._vectors.T
        return [
            f"{excerpt(a.text)} ({a.action.name}) is too close to {excerpt(b.text)} "
            f"({b.action.name})."
            for (i, a), (j, b) in combinations(enumerate(self._phrases), 2)
            if a.action is not b.action
            and cosines[i, j] > _TOO_CLOSE
            and not _opposed(a.masked, b.masked)
        ]

    def _nearest(self, tokens: Tokens, text: str) -> tuple[Candidate, Filling] | None:
        """With a score of less than SURE_COSINE if a second action is about as near."""
        fillings = {a: filling(a if a.endpoint else _bare(a), tokens, text) for a in self._actions}
        masked = {a: " ".join(f.words) for a, f in fillings.items() if not f.has_a_spare}
        texts = sorted(set(masked.values()))
        vectors = dict(zip(texts, self._encoder.encode(texts), strict=True)) if texts else {}
        scores = {
            phrase: float(vector @ vectors[masked[phrase.action]])
            for phrase, vector in zip(self._phrases, self._vectors, strict=True)
            if phrase.action in masked and not _opposed(masked[phrase.action], phrase.masked)
        }
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or (score := scores[best]) < LIKELY_COSINE:
            return None
        rival = max((s for p, s in scores.items() if p.action is not best.action), default=-1)
        if score - rival < _MARGIN or _differ(masked[best.action], best):
            score = min(score, LIKELY_COSINE)
        filled = fillings[best.action]
        filled.step = replace(filled.step, own_action=best.action)
        return Candidate(best.action.name, best.text, round(score, 4)), filled


def _bare(action: Action) -> Action:
    """An installed action takes its amounts only in its own phrases."""
    return replace(action, slots=())


def _question(slot: Slot, at: int) -> Doubt:
    if isinstance(slot, Measure):
        wording = "how_many" if slot.unit else "how_much"
        return Doubt("ask", "missing", reply(wording, unit=slot.unit), (at, at))
    if isinstance(slot, Option):
        options = ", ".join(option.replace("_", " ") for option in slot.options)
        return Doubt("refused", "missing", reply("with_a_choice", options=options))
    return Doubt("refused", "missing", reply("with_a_place"))


def _differ(said: str, phrase: _Phrase) -> bool:
    """In a small word that the encoder barely sees, and that changes the sense."""
    ours, theirs = _poles(said), _poles(phrase.masked)
    links = [{"to", "by"}.intersection(text.split()) for text in (said, phrase.masked)]
    if not STOP_WORDS.isdisjoint(said.split()) and ours != theirs:
        return True
    is_relative = "to" in links[1] - links[0] and (links[0] or ours - theirs)
    is_directed = "by" in links[1] or (choice_words(phrase.action) and not links[1])
    is_absolute = is_directed and "to" in links[0] - links[1]
    return bool(theirs - ours or (phrase.action.slots and (is_relative or is_absolute)))


def _poles(masked: str) -> set[tuple[int, int]]:
    said = ["stop" if word in STOP_WORDS else word for word in masked.split()]
    return {
        (axis, end)
        for axis, pair in enumerate(_POLES)
        for end in (0, 1)
        if not pair[end].isdisjoint(said)
    }


def _opposed(first: str, second: str) -> bool:
    ours, theirs = _poles(first), _poles(second)
    return any((axis, 1 - end) in theirs - ours for axis, end in ours - theirs)
