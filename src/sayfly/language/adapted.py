"""The default method: the reader finds the orders, and the user's own phrases are fitted in."""

import logging
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from sayfly.embedding.word_encoder import MAX_WORDS
from sayfly.errors import excerpt
from sayfly.language.assembly import assemble
from sayfly.language.doubt import UNSURE
from sayfly.language.interpretation import Interpretation
from sayfly.language.lab_actions import LabActions
from sayfly.language.lab_arguments import example_of
from sayfly.language.lab_matcher import LabMatcher
from sayfly.language.order import Context
from sayfly.language.own_phrases import OwnPhrases
from sayfly.language.part import in_context
from sayfly.language.places import fold_names
from sayfly.language.reader import Reader
from sayfly.language.reading.lexicon import reply
from sayfly.language.reading.quantities import fold_quantities
from sayfly.language.reading.sentence import read_words
from sayfly.language.reading.spelling import FLIGHT_WORDS
from sayfly.language.reading.tokens import Tokens
from sayfly.language.taught import TaughtPhrases
from sayfly.language.verdict import Judge, Verdict
from sayfly.registry.action import Action
from sayfly.settings import Settings
from sayfly.world.atlas import name_key

_log = logging.getLogger(__name__)


class AdaptedMethod:
    """The default interpreter: one pass of the encoder, then each part's steps, then the plan."""

    def __init__(self, settings: Settings, taught: TaughtPhrases, lab: LabActions) -> None:
        actions = lab.spoken
        self.reader = Reader(settings)
        self.encoder = self.reader.encoder
        self._judge = Judge(settings.language)
        self._own = OwnPhrases(taught, lab, self.means_stop)
        self._lab = None
        self.warnings: list[str] = []
        """What was wrong with the user's own phrases at load."""
        if any(action.phrases for action in actions):
            matcher = LabMatcher(actions, settings.encoder)
            self.warnings = [*matcher.clashes(), *self._clashes_with_orders(actions)]
            self._lab = matcher
        for warning in self.warnings:
            _log.warning("%s: %s", settings.language.actions or "An installed action", warning)
        self._own.refresh()
        self.warnings += [*lab.faults, *self._own.faults]

    def interpret(self, text: str, names: Sequence[str] = (), it: str = "") -> Interpretation:
        self._own.refresh()
        words = read_words(text, self._own.words | _words_of((*names,)))
        tokens, folded = _with_amounts(words, names), self._own.fold(words)
        own = self._own.fill(tokens if folded == words else _with_amounts(folded, names), text)
        # Inside a longer order, the words of a taught phrase keep their usual meaning.
        result = self._read(text, own, names, it) if any(token.own for token in own) else None
        return result or self._read(text, tokens, names, it) or _chatter(text)

    def interpret_plainly(self, text: str) -> Interpretation:
        """As if nothing had been taught."""
        return self._read(text, _with_amounts(read_words(text))) or _chatter(text)

    def is_own_phrase(self, text: str) -> bool:
        return self._own.has(text)

    def means_stop(self, phrase: str) -> bool:
        result = self.interpret_plainly(phrase)
        return result.reason == "stop" and result.confidence > 0.5

    def _read(
        self, text: str, tokens: Tokens, names: Sequence[str] = (), it: str = ""
    ) -> Interpretation | None:
        """None if there are no words, or if a folded phrase is no order of its own."""
        if len(tokens) > MAX_WORDS:
            return Interpretation(
                text, "refused", "too_long", reply("too_many_words", limit=MAX_WORDS)
            )
        if any(_is_of_another_script(t.text) for t in tokens if t.text not in _words_of((*names,))):
            return Interpretation(text, "refused", "foreign", reply("foreign"))
        context = Context(text, tokens, frozenset(map(name_key, names)), it=it)
        verdicts: list[Verdict] = []
        for part in in_context(self.reader.read(tokens)) if tokens else ():
            verdict = self._judge.decide(part, context)
            if any(token.own for token in part.tokens):
                if (own := self._own.verdict(verdict, context)) is None:
                    return None
                verdict = own
            elif self._lab:
                verdict = self._lab.verdict(verdict, text)
            verdicts.append(verdict)
            context = replace(context, earlier=context.earlier + verdict.plan)
        verdicts = self._lab.checked(verdicts) if self._lab else verdicts
        if len(verdicts) == 1 and self._is_a_stray_word(text, verdicts[0]):
            verdicts = [replace(verdicts[0], doubt=UNSURE)]
        return assemble(context, verdicts) if verdicts else None

    def _is_a_stray_word(self, text: str, verdict: Verdict) -> bool:
        """Alone, a word that is only like an order may be anything that was said in the room."""
        token, *others = verdict.part.tokens
        is_familiar = token.text in FLIGHT_WORDS or token.text in self.reader.lone_words
        is_alone = not (others or token.own or token.quantity) and len(text.split()) == 1
        return (
            is_alone and not (is_familiar or verdict.doubt) and any(s.moves for s in verdict.plan)
        )

    def _clashes_with_orders(self, actions: Sequence[Action]) -> list[str]:
        results = [
            (action, self.interpret_plainly(example_of(action, text)))
            for action in actions
            for text in action.phrases
        ]
        return [
            f"{excerpt(result.text)} ({action.name}) is too close to the built-in action "
            f"{result.plan[0].action}."
            for action, result in results
            if result.plan and result.reason != "stop"
        ]


def _with_amounts(words: Tokens, names: Sequence[str] = ()) -> Tokens:
    return fold_quantities(fold_names(words, names))


def _chatter(text: str) -> Interpretation:
    return Interpretation(text, "ignored", "chatter")


def _is_of_another_script(word: str) -> bool:
    return not word.isascii() and len(word) > 1 and "LATIN" not in unicodedata.name(word[0], "")


@lru_cache(4)
def _words_of(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for name in names for word in name.lower().split())
