"""The default method: structure by rule, and each action by cosine in the adapted space."""

import logging
from collections.abc import Sequence
from dataclasses import replace

from sayfly.errors import excerpt
from sayfly.language import labels
from sayfly.language.assembly import assemble
from sayfly.language.doubt import Doubt, DoubtError
from sayfly.language.guards import Guards, check_conditions
from sayfly.language.interpretation import Interpretation
from sayfly.language.lab_actions import SURE_COSINE, LabActions, LabMatcher, with_amounts
from sayfly.language.matching import Match
from sayfly.language.own_phrases import OwnPhrases
from sayfly.language.phrases import load_phrases
from sayfly.language.places import Places, fold_places, is_a_place, is_taken, place_step
from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import FLIGHT_WORDS, NARRATIVE
from sayfly.language.reading.sentence import Sentence, read_sentence, read_words
from sayfly.language.reading.tokens import Tokens
from sayfly.language.reflex import demands_stop
from sayfly.language.runs import as_one, last_step, read_run
from sayfly.language.space import open_space
from sayfly.language.taught import TaughtPhrases
from sayfly.language.verdict import Judge, Verdict
from sayfly.plan import MAX_STEPS, Step
from sayfly.registry.action import Action
from sayfly.settings import Settings
from sayfly.world.atlas import name_key

_log = logging.getLogger(__name__)

_NO_PLACES: Places = {}


class AdaptedMethod:
    """The default interpreter: rules find the clauses, and the encoder picks each action."""

    def __init__(self, settings: Settings, taught: TaughtPhrases, lab: LabActions) -> None:
        actions = lab.spoken
        phrases = load_phrases(settings.language.phrases)
        self.encoder, self._index = open_space(settings, phrases)
        self._judge = Judge(settings.language, Guards(phrases))
        self._lone_words = FLIGHT_WORDS.union(
            p.text.lower().strip(".!") for p in phrases if " " not in p.text
        )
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

    def interpret(self, text: str, names: Sequence[str] = ()) -> Interpretation:
        if indent := len(text) - len(text.lstrip()):  # Some rules ask what opens the text.
            return self.interpret(text[indent:], names).within(text, indent)
        self._own.refresh()
        words = read_words(text, self._own.words)
        folded = self._own.fold(words)
        if folded != words:
            sentence = read_sentence(folded)
            # Inside a longer order, the words of a taught phrase keep their usual meaning.
            clauses = [clause for run in sentence.runs for clause in run]
            if all(
                self._own_verdict(c) or not any(map(self._own.plan_of, c.words)) for c in clauses
            ):
                return self._with_places(text, folded, self._interpret(text, sentence), names)
        return self._with_places(text, words, self._read(text, words), names)

    def interpret_plainly(self, text: str) -> Interpretation:
        """As if nothing had been taught."""
        return self._read(text, read_words(text))

    def is_own_phrase(self, text: str) -> bool:
        return self._own.has(text)

    def means_stop(self, phrase: str) -> bool:
        result = self.interpret_plainly(phrase)
        return result.reason == "stop" and result.confidence > 0.5

    def _read(self, text: str, words: Tokens) -> Interpretation:
        if not words:
            return Interpretation(text, "ignored", "chatter")
        return self._interpret(text, read_sentence(words))

    def _with_places(
        self, text: str, words: Tokens, plain: Interpretation, names: Sequence[str]
    ) -> Interpretation:
        """'Go back to the start' needs no place, unless the world has one of that name."""
        known = set(map(name_key, names))
        folded, places = fold_places(words, text, known)
        is_surely_a_place = any(is_a_place(step, known) for step in places.values())
        if not places or demands_stop(text) or (plain.plan and not is_surely_a_place):
            return plain
        if taken := [
            s.place for s in places.values() if s.action == "mark" and is_taken(s.place or "")
        ]:
            reply = f"{excerpt(taken[0])} already has a meaning. Choose another name."
            return Interpretation(text, "refused", "name_taken", reply)
        sentence = read_sentence(folded)
        clauses = [clause for run in sentence.runs for clause in run]
        touched = [c for c in clauses if any((t.start, t.end) in places for t in c.tokens)]
        if touched and all(place_step(clause, places) for clause in touched):
            return self._interpret(text, sentence, places)
        if not plain.plan and (not touched or any(clause.negated for clause in touched)):
            return Interpretation(text, "refused", "negated", "Understood: I will not go there.")
        if plain.plan and plain.reason != "stop":  # It has taken a name for something else.
            reply = "Name the place in a step of its own, with 'then' before and after."
            return Interpretation(text, "refused", "landmark", reply)
        return plain

    def _interpret(
        self, text: str, sentence: Sentence, places: Places = _NO_PLACES
    ) -> Interpretation:
        clauses = [clause for run in sentence.runs for clause in run]
        if len(clauses) > MAX_STEPS:
            return Interpretation(text, "refused", "too_long", f"The limit is {MAX_STEPS} steps.")
        wholes = [as_one(run) for run in sentence.runs if len(run) > 1]
        texts = list(dict.fromkeys(clause.masked for clause in (*clauses, *wholes)))
        vectors = dict(zip(texts, self.encoder.encode(texts), strict=True))

        def decide(clause: Clause, previous: Step | None) -> Verdict:
            if step := place_step(clause, places):
                return Verdict(clause, labels.CUSTOM, (step,))
            return self._own_verdict(clause) or self._verdict(
                clause, self._index.match(vectors[clause.masked]), previous
            )

        verdicts: list[Verdict] = []
        for run in sentence.runs:
            verdicts += read_run(run, decide, last_step(verdicts))
        if len(verdicts) == 1 and self._is_a_stray_word(text, verdicts[0]):
            verdicts = [replace(verdicts[0], doubt=Doubt("ask", "unsure", "", verdicts[0].plan[0]))]
        return assemble(text, sentence, verdicts)

    def _is_a_stray_word(self, text: str, verdict: Verdict) -> bool:
        """Alone, a word that is only like an order may be anything that was said in the room."""
        words = verdict.clause.words
        return (
            len(text.split()) == len(words) == 1
            and words[0] not in self._lone_words
            and verdict.label != labels.CUSTOM
            and not (verdict.doubt or verdict.clause.amounts)
            and any(step.flies and step.action != "wait" for step in verdict.plan)
        )

    def _own_verdict(self, clause: Clause) -> Verdict | None:
        found = [word for word in clause.words if self._own.plan_of(word)]
        rest = [
            word for word in clause.masked.split() if word not in (*found, "now", "again", "first")
        ]
        if len(found) != 1 or clause.negated:
            return None
        plan = self._own.plan_of(found[0]) or ()
        if filled := with_amounts(plan, clause) if rest else plan:
            return Verdict(clause, labels.CUSTOM, filled)
        takes_amounts = len(plan) == 1 and plan[0].own_action and plan[0].spec.slots
        if takes_amounts and clause.amounts:  # Read plainly, it might be some other order.
            doubt = Doubt("refused", "stray_number", "That action does not take that amount.")
            return Verdict(clause, labels.CUSTOM, doubt=doubt)
        return None

    def _verdict(self, clause: Clause, match: Match, previous: Step | None) -> Verdict:
        verdict = self._judge.decide(clause, match, previous)
        if (
            self._lab is None
            or not verdict.doubt
            or clause.negated
            or clause.amounts
            or clause.has(NARRATIVE)
        ):
            return verdict
        nearest = self._lab.nearest(clause.masked)
        if nearest is None or (verdict.is_ignored and nearest.score < SURE_COSINE):
            return verdict
        step = Step(nearest.action)
        doubt = None if nearest.score >= SURE_COSINE else Doubt("ask", "unsure", "", step)
        try:
            check_conditions(clause)
        except DoubtError as error:
            doubt = error.doubt
        plan = (step,) if doubt is None or doubt.proposal else ()
        return Verdict(
            clause,
            labels.CUSTOM,
            plan,
            doubt,
            nearest.score,
            SURE_COSINE,
            (nearest, *match.candidates[:2]),
        )

    def _clashes_with_orders(self, actions: Sequence[Action]) -> list[str]:
        results = [
            (action, self.interpret_plainly(text)) for action in actions for text in action.phrases
        ]
        return [
            f"{excerpt(result.text)} ({action.name}) is too close to the built-in action "
            f"{result.plan[0].action}."
            for action, result in results
            if result.plan
        ]
