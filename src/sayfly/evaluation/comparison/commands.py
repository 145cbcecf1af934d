"""Drone commands in an encoder's own space: no adapter, no rules, and only the action is scored."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from sayfly.errors import SayflyError
from sayfly.evaluation.commands import Command
from sayfly.evaluation.space import Space
from sayfly.language.phrases import load_phrases, read_labelled
from sayfly.language.trained import ACTIONS
from sayfly.storage.paths import config_dir

NEAREST_LABEL = "nearest_label"
EXAMPLES_AN_ACTION = 40


@dataclass(frozen=True)
class CommandTask:
    """A test of how often an encoder alone picks the right action for a command."""

    name: str
    known: Sequence[tuple[str, str]]
    """Each an action and a text that stands for it."""
    commands: Sequence[Command]

    def score(self, space: Space) -> float:
        vectors = space.encode([command.text for command in self.commands])
        nearest = (vectors @ space.encode([text for _, text in self.known]).T).argmax(axis=1)
        right = sum(
            self.known[i][0] in _actions(command)
            for i, command in zip(nearest.tolist(), self.commands, strict=True)
        )
        return right / len(self.commands)


def command_tasks(commands: Sequence[Command], seed: int) -> list[CommandTask]:
    """Each takes the commands that are one step of an action that it knows."""
    phrases, chance = load_phrases(), random.Random(seed)
    examples = [
        (action, text)
        for action in ACTIONS
        for texts in [[phrase.text for phrase in phrases if phrase.label == action]]
        for text in chance.sample(texts, min(EXAMPLES_AN_ACTION, len(texts)))
    ]
    labels = read_labelled(config_dir() / "labels/nine.yaml", list(ACTIONS))
    tasks = []
    for name, known in ((NEAREST_LABEL, labels), ("nearest_example", examples)):
        actions = {action for action, _ in known}
        own = [c for c in commands if len(c.plans[0]) == 1 and c.plans[0][0]["action"] in actions]
        if own:
            tasks.append(CommandTask(name, known, own))
    if not tasks:
        raise SayflyError("No command is a single step, and only those can be compared.")
    return tasks


def _actions(command: Command) -> set[str]:
    return {plan[0]["action"] for plan in command.plans if len(plan) == 1}
