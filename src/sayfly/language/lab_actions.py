"""A lab's own actions, beside the installed ones that bring phrases of their own."""

from dataclasses import dataclass
from pathlib import Path

from sayfly.language.lab_file import LabFile
from sayfly.registry.action import Action, installed_actions


@dataclass(frozen=True)
class LabActions:
    """What a lab's file of actions holds."""

    actions: tuple[Action, ...] = ()
    faults: tuple[str, ...] = ()
    """Why each phrase that is left out is not used."""

    @property
    def by_name(self) -> dict[str, Action]:
        return {action.name: action for action in self.actions}

    @property
    def spoken(self) -> list[Action]:
        """These, and the installed actions that bring phrases of their own."""
        return [a for a in (dict(installed_actions()) | self.by_name).values() if a.phrases]


def read_lab_actions(path: str) -> LabActions:
    if not path:
        return LabActions()
    file = LabFile(Path(path).expanduser())
    return LabActions(tuple(file.actions), tuple(file.faults))
