"""Turn what a plan calls a place into a name that the atlas has, and answer questions on things."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from sayfly.dialogue.questions import SIZE
from sayfly.errors import SayflyError, excerpt
from sayfly.language.assembly import NO_ANSWER
from sayfly.language.interpretation import Interpretation
from sayfly.language.places import HOME
from sayfly.language.questions import RELATIONS
from sayfly.language.readback import describe_plan, read_back, the
from sayfly.plan import Plan, walk
from sayfly.world.atlas import Atlas, name_key

_MAX_NAMED = 16
_ANSWERS = {
    "is-a": "{name} is probably {a_word}.",
    "found-in": "You would probably find {name} in {a_word}.",
    "used-for": "{name} is probably for {word}.",
}

IsWanted = Callable[[], bool]


@dataclass(frozen=True)
class Chosen:
    """The names that a description may mean."""

    names: tuple[str, ...]
    """The best first. None if nothing fits."""
    is_sure: bool


class Knowledge(Protocol):
    """Each raises SayflyError if no answer comes in time, or once it is no longer wanted."""

    def choose(self, description: str, names: Sequence[str], is_wanted: IsWanted) -> Chosen: ...

    def relate(self, name: str, relation: str, is_wanted: IsWanted) -> str | None: ...


class PlaceResolver:
    """Tries exact names first, and asks the knowledge node about the rest."""

    def __init__(self, knowledge: Knowledge | None) -> None:
        self._knowledge = knowledge

    def resolve(self, result: Interpretation, atlas: Atlas, is_wanted: IsWanted) -> Interpretation:
        if result.intent in (*RELATIONS, "places"):
            return self._answer(result, atlas, is_wanted)
        if result.intent in ("ask_where", SIZE):
            return self._asked_about(result, atlas, is_wanted)
        plan = result.plan or result.proposed
        if result.intent == "teach" or not any(s.place_slots or s.new_place for s in walk(plan)):
            return result
        marked: set[str] = set()
        for step in walk(plan):
            marked |= {name_key(step.new_place)} if step.new_place else set()
            for said in map(step.get, step.place_slots):
                if name_key(said) in marked:
                    continue
                try:
                    chosen = self._choose(said, atlas, is_wanted)
                except SayflyError as error:
                    reply = step.located(f"{error} {_exact_names(atlas)}")
                    return _refused(result, "no_knowledge", reply)
                plans = {name: _renamed(plan, said, name) for name in chosen.names}
                if not chosen.is_sure:
                    unsure = _unsure(result, said, plans, atlas)
                    return replace(unsure, reply=step.located(unsure.reply))
                plan = plans[chosen.names[0]]
        if result.proposed:
            reply = f"Did you mean {describe_plan(plan, bool(result.imperial))}?"
            return replace(result, proposed=plan, reply=reply)
        return replace(result, plan=plan, reply=read_back(plan, bool(result.imperial)))

    def _asked_about(
        self, result: Interpretation, atlas: Atlas, is_wanted: IsWanted
    ) -> Interpretation:
        """With no phrase, the reply stands."""
        if result.phrase in ("", HOME):
            return result
        try:
            chosen = self._choose(result.phrase, atlas, is_wanted)
        except SayflyError:
            chosen = Chosen((), is_sure=False)
        if chosen.is_sure:
            return replace(result, reason=NO_ANSWER, phrase=chosen.names[0])
        said = f"I know of no {excerpt(result.phrase)} here. {_exact_names(atlas)}"
        return replace(result, phrase="", reply=said)

    def _choose(self, said: str, atlas: Atlas, is_wanted: IsWanted) -> Chosen:
        if name := atlas.name_for(said):
            return Chosen((name,), is_sure=True)
        if not atlas.names:
            return Chosen((), is_sure=False)
        return self._known().choose(said, atlas.names, is_wanted)

    def _answer(self, result: Interpretation, atlas: Atlas, is_wanted: IsWanted) -> Interpretation:
        if result.intent == "places":
            return replace(result, reply=_exact_names(atlas))
        try:
            word = self._known().relate(result.phrase, result.intent, is_wanted)
        except SayflyError as error:
            return _refused(result, NO_ANSWER, str(error))
        if word is None:
            return _refused(
                result, NO_ANSWER, f"I do not know that about {excerpt(result.phrase)}."
            )
        reply = _ANSWERS[result.intent].format(name=_a(result.phrase), word=word, a_word=_a(word))
        return replace(result, reply=f"{reply[0].upper()}{reply[1:]}")

    def _known(self) -> Knowledge:
        if self._knowledge is None:
            raise SayflyError("The knowledge node is not running.")
        return self._knowledge


def picked_option(text: str, question: Interpretation) -> Plan | None:
    """Of an answer to "the car or the van?"."""
    said = name_key(text.lower().replace("please", "").removeprefix("i mean"))
    for (name, plan), ordinal in zip(question.options, ("first", "second", "third"), strict=False):
        if said in (name_key(name), ordinal, f"{ordinal}1"):
            return plan
    return None


def _renamed(plan: Plan, said: str, name: str) -> Plan:
    return tuple(
        replace(step, steps=_renamed(step.steps, said, name)).changed(
            **{slot: name for slot in step.place_slots if step.get(slot) == said}
        )
        for step in plan
    )


def _unsure(
    result: Interpretation, said: str, plans: dict[str, Plan], atlas: Atlas
) -> Interpretation:
    if not plans:
        return _refused(
            result, "no_place", f"I know of no {excerpt(said)} here. {_exact_names(atlas)}"
        )
    options = tuple(plans.items())[:3]
    reply = f"Do you mean {' or '.join(the(name) for name, _ in options)}?"
    proposed = options[0][1] if len(options) == 1 else ()
    return replace(
        result,
        status="ask",
        reason="which_place",
        reply=reply,
        plan=(),
        proposed=proposed,
        options=options,
    )


def _refused(result: Interpretation, reason: str, reply: str) -> Interpretation:
    """What was refused is kept, since "no, the shed" may mend it."""
    refused = result.plan or result.proposed
    return replace(result, status="refused", reason=reason, reply=reply, plan=(), proposed=refused)


def _exact_names(atlas: Atlas) -> str:
    if not atlas.names:
        return "I know no objects or places."
    more = len(atlas.names) - _MAX_NAMED
    return (
        f"I know: {', '.join(atlas.names[:_MAX_NAMED])}{f', and {more} more' if more > 0 else ''}."
    )


def _a(noun: str) -> str:
    is_plural = noun.endswith("s") and not noun.endswith(("ss", "us", "is"))
    return noun if is_plural else f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
