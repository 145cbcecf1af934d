"""The entry point of the language layer."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from sayfly.embedding.encoder import Backend
from sayfly.errors import SayflyError, excerpt
from sayfly.language.adapted import AdaptedMethod
from sayfly.language.exact_forms import read_exact_form, read_saved_mission
from sayfly.language.interpretation import Interpretation
from sayfly.language.json_line import OPENING
from sayfly.language.lab_actions import read_lab_actions
from sayfly.language.lessons import ASKS_FOR_THE_LIST, Lesson, read_forgetting, read_lesson
from sayfly.language.nearest_label import NearestLabelMethod
from sayfly.language.questions import read_question
from sayfly.language.readback import describe_plan
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.screening import heeding_stop, screen
from sayfly.language.taught import TaughtPhrases, check_lesson, check_phrase
from sayfly.plan import Plan, Step, with_own_actions
from sayfly.settings import Settings, load_settings


class Interpreter:
    """Turns English into a plan, knowing no drone or history. Use it from one thread at a time."""

    def __init__(self, settings: Settings | None = None) -> None:
        settings = settings or load_settings()
        self.taught, self.risky_confidence = TaughtPhrases(), settings.language.risky_confidence
        self._lab = read_lab_actions(settings.language.actions)
        self.lab_actions = self._lab.spoken
        """The actions that are known by their own phrases, and not by the encoder's training."""
        self.own_actions = self._lab.by_name
        self._method: AdaptedMethod | NearestLabelMethod
        if settings.language.method == "nearest-label":
            self._method = NearestLabelMethod(settings)
        else:
            self._method = AdaptedMethod(settings, self.taught, self._lab)

    @property
    def encoder(self) -> Backend:
        return self._method.encoder

    @property
    def backend(self) -> str:
        return self.encoder.backend

    @property
    def warnings(self) -> list[str]:
        """What was wrong with the user's own phrases at load."""
        return self._method.warnings if isinstance(self._method, AdaptedMethod) else []

    def interpret(self, text: str, names: Sequence[str] = (), it: str = "") -> Interpretation:
        """`names` are the world's, and outrank other senses of their words. `it` is one of them."""
        screened = screen(text)
        if not screened and (exact := self._exact_form(text)):
            return exact
        if isinstance(self._method, NearestLabelMethod):
            return screened or heeding_stop(self._method.interpret(text))
        result = screened or self._about_phrases(text, names)
        result = result or self._method.interpret(text, names, it)
        if not screened and result.status == "ignored" and not result.intent:
            result = read_saved_mission(text, self.own_actions) or result
        # "What is a battery for?" asks for no report, but a phrase that was taught keeps its sense.
        if not screened and result.reason != "stop" and (not result.plan or result.candidates):
            result = read_question(text) or result
        if own := self.own_actions:
            plan, proposed = (with_own_actions(p, own) for p in (result.plan, result.proposed))
            result = replace(result, plan=plan, proposed=proposed)
        return result if screened else heeding_stop(result)

    def propose_lesson(
        self, text: str, lesson: Lesson, names: Sequence[str] = ()
    ) -> Interpretation:
        """A question, whose "yes" should store `phrase` as `proposed`."""
        try:
            check_phrase(lesson.phrase)
            if not isinstance(self._method, AdaptedMethod):
                raise SayflyError("The nearest-label method uses no taught phrases.")
            meant = (
                screen(lesson.meaning)
                or self._exact_form(lesson.meaning)
                or heeding_stop(self._method.interpret(lesson.meaning, names))
            )
            if not meant.plan:
                why = (lesson.meaning and meant.reply) or "Say: when I say PHRASE, ORDER."
                raise SayflyError(f"I cannot learn that. {why}")
            check_lesson(lesson.phrase, meant.plan)
            replaced = self._present_meaning(lesson.phrase, meant.plan)
        except SayflyError as error:
            return Interpretation(text, "refused", "cannot_teach", str(error))
        meaning = describe_plan(meant.plan, bool(meant.imperial))
        reply = (
            f"When you say {excerpt(lesson.phrase)}: {meaning}. {replaced}Shall I remember that?"
        )
        return replace(
            meant,
            text=text,
            status="ask",
            reason="teach",
            reply=reply,
            plan=(),
            proposed=meant.plan,
            intent="teach",
            phrase=lesson.phrase,
            values=(),
        )

    def _exact_form(self, text: str) -> Interpretation | None:
        """A phrase of the user's own, such as "mission one", keeps its meaning."""
        result = read_exact_form(text, self.own_actions)
        if result and isinstance(self._method, AdaptedMethod) and not OPENING.match(text):
            return None if self._method.is_own_phrase(text) else result
        return result

    def _present_meaning(self, phrase: str, plan: Plan) -> str:
        assert isinstance(self._method, AdaptedMethod)
        self.taught.read()  # A damaged file is reported now, not after the yes.
        if self._method.means_stop(phrase) and plan != (Step("stop"),):
            raise SayflyError(
                f"{excerpt(phrase)} must always mean that I hover. Choose other words."
            )
        present = self._method.interpret(phrase)
        if (
            present.intent in ("yes", "no", "release")
            and len(read_phrase_key(phrase)) <= 3
            and present.confidence > 0.99
        ):
            raise SayflyError(f"I need {excerpt(phrase)} for our dialogue. Choose other words.")
        return (
            f"It now means {describe_plan(present.plan)}. "
            if present.plan not in ((), plan)
            else ""
        )

    def _about_phrases(self, text: str, names: Sequence[str]) -> Interpretation | None:
        if lesson := read_lesson(text):
            return self.propose_lesson(text, lesson, names)
        if ASKS_FOR_THE_LIST.match(text.strip()):
            return self.list_phrases(text)
        with suppress(SayflyError):  # "Forget it" takes an order back, unless "it" was taught.
            phrase = read_forgetting(text)
            if phrase and read_phrase_key(phrase) in map(read_phrase_key, self.taught.read()):
                said = f"Forgetting {excerpt(phrase)}."
                return Interpretation(text, "accepted", "ok", said, intent="forget", phrase=phrase)
        return None

    def list_phrases(self, text: str) -> Interpretation:
        try:
            known = self.taught.read()
        except SayflyError as error:
            return Interpretation(text, "refused", "cannot_teach", str(error))
        said = " ".join(f"{excerpt(key)}: {describe_plan(plan)}." for key, plan in known.items())
        return Interpretation(text, "accepted", "ok", said or "Nothing is taught yet.")
