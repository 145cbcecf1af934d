"""Give each mission in a plan the steps of its file, and take them out again for storing."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from sayfly.errors import SayflyError, excerpt
from sayfly.missions.file import MissionFile, check_known
from sayfly.missions.folder import MissionFolder
from sayfly.plan import MAX_DEPTH, MAX_TREE_STEPS, Plan, Step, walk, with_own_actions
from sayfly.registry.action import Action


def mission_step(name: str) -> Step:
    return Step.of("mission", name=name)


def has_missions(plan: Plan) -> bool:
    return any(map(_is_a_mission, walk(plan)))


def expanded(
    plan: Plan, folder: MissionFolder, own_actions: Mapping[str, Action], saved_as: str = ""
) -> Plan:
    """Raises SayflyError at the first step that is unknown, past a limit, or within itself.

    A plan that is to be `saved_as` a name must not include the mission of that name.
    """
    # The mission that is asked for is not counted, so that any plan can be saved and run.
    is_one_mission = len(plan) == 1 and _is_a_mission(plan[0]) and not saved_as
    first = 0 if is_one_mission else 1
    count, find = itertools.count(first), cache(folder.path_of)
    read = cache(lambda path: MissionFile(path).read())

    def expand(steps: Plan, depth: int, within: tuple[Path | None, ...]) -> Iterator[Step]:
        for step in with_own_actions(steps, own_actions):
            inner, path = step.steps, None
            try:
                _check(step, next(count), depth)
                if _is_a_mission(step):
                    path = find(step.get("name"))
                    if path in within:
                        raise SayflyError(
                            f"The mission {excerpt(step.get('name'))} includes itself."
                        )
                    inner = read(path).plan
            except SayflyError as error:
                raise SayflyError(step.located(str(error))) from error
            yield replace(step, steps=tuple(expand(inner, depth + 1, (*within, path))))

    return tuple(expand(plan, first, (folder.find(saved_as),) if saved_as else ()))


def collapsed(plan: Plan) -> Plan:
    """With each mission by its name alone, so that it follows later edits of its file."""
    return tuple(
        replace(step, steps=() if _is_a_mission(step) else collapsed(step.steps)) for step in plan
    )


def _is_a_mission(step: Step) -> bool:
    return step.is_known and step.spec.has_stored_steps


def _check(step: Step, number: int, depth: int) -> None:
    if number > MAX_TREE_STEPS:
        raise SayflyError(f"A plan has at most {MAX_TREE_STEPS} steps, with its missions.")
    if depth > MAX_DEPTH:
        raise SayflyError(f"Steps lie at most {MAX_DEPTH} deep, with their missions.")
    check_known(step)
    if step == Step(step.action):  # Reading lets a bare name through, in case it is a lab's.
        step.check()
    if _is_a_mission(step) and step.steps:
        raise SayflyError("A mission takes its steps from its file. Give only its name.")
