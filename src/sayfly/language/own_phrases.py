"""The user's own wording: taught phrases, and the phrases of a lab's actions."""

import logging
from collections.abc import Callable
from dataclasses import replace

from sayfly.errors import SayflyError, excerpt
from sayfly.language.amounts import UNITS
from sayfly.language.binding import looped
from sayfly.language.doubt import DoubtError, refusal
from sayfly.language.lab_actions import LabActions
from sayfly.language.lab_arguments import Template, find_all
from sayfly.language.order import Context, Order
from sayfly.language.part import SET_ASIDE
from sayfly.language.reading import lexicon
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reading.tidying import without_courtesies
from sayfly.language.reading.tokens import Token, Tokens, Wordings
from sayfly.language.reserved import has_a_stop_word
from sayfly.language.taught import TaughtPhrases
from sayfly.language.verdict import Verdict
from sayfly.plan import STOP, Plan, Step
from sayfly.registry.action import Action

_log = logging.getLogger(__name__)

_JOIN = "_"
"""No word of a text holds it, so a folded phrase cannot be forged or split."""
_STAND_IN, _ITS_LABEL = "take a photo", "photo"
"""The reader sees each phrase as this order, and so finds its place in the sentence."""


class OwnPhrases:
    """Finds taught phrases and those of a lab's actions in a sentence, and gives their plans."""

    def __init__(
        self, taught: TaughtPhrases, lab: LabActions, means_stop: Callable[[str], bool]
    ) -> None:
        self._taught, self._actions, self._means_stop = taught, lab.spoken, means_stop
        self._lab = lab.by_name
        self._templates = [
            Template(a, text) for a in self._actions if _takes_arguments(a) for text in a.phrases
        ]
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
            text: _braked(text, Step(action.name, own_action=action))
            for action in self._actions
            for text in action.phrases
            if not _takes_arguments(action)
        }
        try:
            usable, self.faults = self._taught.sift(self._lab)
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
        self.words = frozenset(word for key in keys for word in key).union(
            *(template.words for template in self._templates)
        )

    def fold(self, tokens: Tokens) -> list[Token]:
        """Make each phrase one token. One that is the whole text may have commas in it."""
        whole = self._wordings.rewrite(without_courtesies(tokens))
        is_whole = len(whole) == 1 and whole[0].text in self._plans
        return [
            replace(token, text=_STAND_IN, own=plan)
            if (plan := self._plans.get(token.text))
            else token
            for token in (whole if is_whole else self._wordings.rewrite(tokens))
        ]

    def fill(self, tokens: Tokens, text: str) -> Tokens:
        """Make each phrase that has arguments one token, once the amounts have been read."""
        result = list(tokens)
        for found in reversed(find_all(self._templates, tokens, text)):
            start, end = tokens[found.start].start, tokens[found.end - 1].end
            plan = _braked(found.phrase, found.step)
            result[found.start : found.end] = [Token(_STAND_IN, start, end, own=plan)]
        return result

    def verdict(self, verdict: Verdict, context: Context) -> Verdict | None:
        """For a part that holds a folded phrase. None if the phrase is only some of its words."""
        # The reader has judged the amounts for the stand-in, which takes none.
        roles = (r if r in SET_ASIDE or not t.quantity else "" for t, r in verdict.part.marked)
        part = replace(verdict.part, roles=tuple(roles))
        own, *more = (token.own for token in part.tokens if token.own)
        if verdict.label == "negated":
            return verdict
        plain = lexicon.words("glue", "links", "leads", "endless") | lexicon.PUNCTUATION
        others = [t.text for t in part.having("") if not (t.own or t.quantity)]
        is_taken_back = not any(token.own for token in part.having(""))
        if more or is_taken_back or part.having("odd") or not plain.issuperset(others):
            return None
        if others and verdict.label != _ITS_LABEL:
            return None
        is_timed = any(t.quantity and t.quantity.kind == "duration" for t in context.tokens)
        if is_timed and own[-1].own_action and not part.has("looping"):
            part = replace(part, chances={**part.chances, "loop": 0})  # "For 3 s" repeats nothing.
        order = Order(_ITS_LABEL, part, context)
        try:
            plan = looped(tuple(_with_amounts(step, order) for step in own), order)
            order.amounts.finish()
        except DoubtError:
            if not own[-1].own_action or not own[-1].spec.slots:
                return None
            # Read plainly, it might be some other order.
            return Verdict(part, "own", doubt=refusal("stray_number", "own_amount").doubt)
        return Verdict(part, "own", plan, values=(*order.amounts.values,))

    def has(self, text: str) -> bool:
        """Whether the whole text is one of them."""
        self.refresh()
        return _JOIN + _JOIN.join(read_phrase_key(text)) in self._plans

    def _shadows_stop(self, phrase: str, plan: Plan) -> bool:
        shadows = plan[0] != STOP and self._means_stop(phrase)
        if shadows:
            _log.warning("The phrase %s is not used, because it means 'stop'.", excerpt(phrase))
        return shadows


def _takes_arguments(action: Action) -> bool:
    return bool(action.endpoint and action.slots)


def _braked(phrase: str, step: Step) -> Plan:
    """The drone brakes at the word in "stop recording", and only then calls the action."""
    return (STOP, step) if has_a_stop_word(phrase) and not step.takes_over else (step,)


def _with_amounts(step: Step, order: Order) -> Step:
    """An action's own phrase takes an amount for each slot whose unit no other slot has."""
    names = (
        [slot.name for slot in step.spec.slots]
        if step.own_action and not step.spec.endpoint
        else []
    )
    units = [name.rpartition("_")[2] for name in names]
    usable = (
        n for n, unit in zip(names, units, strict=True) if unit in UNITS and units.count(unit) == 1
    )
    return step.changed(**{name: order.amounts.take(name) for name in usable})
