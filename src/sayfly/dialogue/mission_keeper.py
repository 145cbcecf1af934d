"""Read, list and save missions for a conversation. It runs on the thread that interprets."""

from dataclasses import replace
from itertools import islice

from sayfly.errors import SayflyError, excerpt
from sayfly.language.interpretation import Interpretation
from sayfly.language.interpreter import Interpreter
from sayfly.language.labels import DESCRIBE_MISSION, LIST_MISSIONS, PREVIEW_MISSION, RUN_MISSION
from sayfly.language.readback import describe_plan, read_back
from sayfly.missions.expansion import collapsed, expanded, has_missions, mission_step
from sayfly.missions.file import Mission
from sayfly.missions.folder import MissionFolder
from sayfly.plan import Plan

REPLACE_MISSION = "replace_mission"
"""The intent of a question whose "yes" stores `proposed`, and flies nothing."""

_MAX_NAMED = 30


class MissionKeeper:
    """Gives a plan the steps of its missions, and saves, lists and describes them."""

    def __init__(self, folder: MissionFolder, interpreter: Interpreter) -> None:
        self._folder, self._interpreter = folder, interpreter
        self._last_named = ""
        """The mission that "it" means."""

    def read(self, result: Interpretation) -> Interpretation:
        """Only for a new order. An answer or a follow-up keeps the steps that were read."""
        try:
            if result.intent == LIST_MISSIONS:
                return replace(result, status="accepted", reason="ok", reply=self._listing())
            if result.intent in (RUN_MISSION, PREVIEW_MISSION, DESCRIBE_MISSION):
                result = self._about_one(result)
            if result.intent == "teach" or not has_missions(result.plan or result.proposed):
                return result
            plan, proposed = (
                expanded(plan, self._folder, self._interpreter.own_actions)
                for plan in (result.plan, result.proposed)
            )
        except SayflyError as error:
            return _refused(result, "bad_mission", error)
        if len(plan) == 1:
            self._last_named = plan[0].get("name") or self._last_named
        return replace(result, plan=plan, proposed=proposed)

    def save(self, result: Interpretation, plan: Plan, may_replace: bool = False) -> Interpretation:
        """Under the name in `result.phrase`. It asks before it replaces another plan."""
        name, plan = result.phrase, collapsed(plan)
        what = describe_plan(plan)
        try:
            old = self._folder.replaced_by(name)
            expanded(plan, self._folder, self._interpreter.own_actions, saved_as=name)
            if old and old.plan != plan and not may_replace:
                return replace(
                    result,
                    status="ask",
                    reason=REPLACE_MISSION,
                    reply=f"There is already a mission {excerpt(name)}. Replace it with: {what}?",
                    intent=REPLACE_MISSION,
                    proposed=plan,
                )
            self._folder.save(Mission(name, plan), may_replace)
        except SayflyError as error:
            return _refused(result, "cannot_save", error)
        self._last_named = name
        reply = f"Saved the mission {excerpt(name)}: {what}."
        return replace(result, status="accepted", reason="ok", reply=reply)

    def _about_one(self, result: Interpretation) -> Interpretation:
        """A preview has the mission as its plan, which the conversation checks and does not fly."""
        if not (name := result.phrase or self._last_named):
            raise SayflyError("Which mission? Say its name too.")
        steps, self._last_named = self._folder.read(name).plan, name
        result = replace(result, status="accepted", reason="ok")
        if result.intent == DESCRIBE_MISSION:
            return replace(result, reply=f"The mission {excerpt(name)}: {describe_plan(steps)}.")
        plan = (mission_step(name),)
        return replace(result, plan=plan, reply=read_back(plan))

    def _listing(self) -> str:
        names = [
            mission.name if isinstance(mission, Mission) else f"{path.stem} (unreadable)"
            for path, mission in islice(self._folder.entries(), _MAX_NAMED + 1)
        ]
        if not names:
            return "There are no missions yet. Fly a plan, and say: save that as NAME."
        more = ", and more" if len(names) > _MAX_NAMED else ""
        return f"Missions: {', '.join(names[:_MAX_NAMED])}{more}."


def _refused(result: Interpretation, reason: str, error: SayflyError) -> Interpretation:
    return replace(result, status="refused", reason=reason, reply=str(error), plan=(), proposed=())
