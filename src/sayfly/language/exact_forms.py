"""The lines that are taken as they stand, with no reader: typed steps, and orders on missions."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from sayfly.errors import SayflyError, excerpt
from sayfly.language.interpretation import Interpretation
from sayfly.language.json_line import OPENING, first_action, read_json_steps
from sayfly.language.labels import LIST_MISSIONS, PREVIEW_MISSION, SAVE_MISSION
from sayfly.language.readback import read_back
from sayfly.language.reading import lexicon
from sayfly.language.reflex import demands_stop, is_only_a_pause
from sayfly.language.screening import heeding_stop, stopping
from sayfly.missions.expansion import mission_step
from sayfly.missions.folder import MissionFolder
from sayfly.plan import Plan, Step, plan_of, walk, with_own_actions
from sayfly.registry.action import Action

_ON_A_MISSION = re.compile(r"(?:(?P<verb>run|save|preview) )?mission (?P<name>.+)", re.IGNORECASE)
_A_RUN = re.compile(r"(?:run|fly|start) (?:the |my )?(?P<name>.+)", re.IGNORECASE)


def read_exact_form(text: str, own_actions: Mapping[str, Action]) -> Interpretation | None:
    if OPENING.match(text):
        try:
            result = of_steps(text, plan_of(read_json_steps(text)), own_actions)
        except SayflyError as error:
            result = Interpretation(text, "refused", "bad_step", str(error))
        return result if result.plan else heeding_stop(result)
    if _plain(text).lower() == "missions":
        return Interpretation(text, "accepted", "ok", "List the missions.", intent=LIST_MISSIONS)
    if (found := _ON_A_MISSION.fullmatch(_plain(text))) is None:
        return None
    if demands_stop(text):
        return stopping(text)
    if name := name_to_save(text):
        said = lexicon.reply("none_to_save")
        return Interpretation(text, "refused", "no_history", said, intent=SAVE_MISSION, phrase=name)
    result = of_steps(text, (mission_step(name := found["name"].strip("\"'")),), own_actions)
    is_a_preview = (found["verb"] or "").lower() == "preview"
    return replace(result, intent=PREVIEW_MISSION, phrase=name) if is_a_preview else result


def read_saved_mission(text: str, own_actions: Mapping[str, Action]) -> Interpretation | None:
    """For "run the car inspection", where the name sounds like other talk."""
    with suppress(SayflyError):
        if (found := _A_RUN.fullmatch(_plain(text))) and MissionFolder().find(found["name"]):
            return of_steps(text, (mission_step(found["name"]),), own_actions)
    return None


def of_steps(text: str, plan: Plan, own_actions: Mapping[str, Action]) -> Interpretation:
    """For steps that came as data."""
    try:
        plan = with_own_actions(plan, own_actions)
    except SayflyError as error:
        return Interpretation(text, "refused", "bad_step", str(error))
    if unknown := [step.action for step in walk(plan) if not step.is_known]:
        reply = f"There is no action {excerpt(unknown[0])}."
        return Interpretation(text, "refused", "bad_step", reply)
    if OPENING.match(text) and len(plan) == 1 and plan[0].is_stop:
        return Interpretation(text, "accepted", "stop", "Hovering.", plan)
    return Interpretation(text, "accepted", "ok", read_back(plan), plan)


def opens_with_a_pause(text: str) -> bool:
    """Whether it says only "pause", or is a line of JSON whose first step does."""
    if first_action(text) is None:
        return is_only_a_pause(text)
    first = read_json_steps(text)[0]
    try:
        return "steps" not in first and Step.from_dict(first).is_pause
    except SayflyError:
        return False


def name_to_save(text: str) -> str:
    """Empty unless the text is `save mission NAME`."""
    found = _ON_A_MISSION.fullmatch(_plain(text))
    return found["name"].strip("\"'") if found and (found["verb"] or "").lower() == "save" else ""


def _plain(text: str) -> str:
    return " ".join(text.split()).rstrip(".! ")
