"""The knowledge queries with no node, for a preview."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from sayfly.dialogue.place_resolver import Chosen, IsWanted
from sayfly.settings import Settings

if TYPE_CHECKING:
    from sayfly.knowledge import Chooser, Space


class LocalKnowledge:
    """Answers in this process, and loads the model only when it is first asked."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def choose(self, description: str, names: Sequence[str], is_wanted: IsWanted) -> Chosen:
        choice = self._chooser.choose(description, tuple(names))
        return Chosen((choice.name,) if choice.name else (*choice.candidates,), bool(choice.name))

    def relate(self, name: str, relation: str, is_wanted: IsWanted) -> str | None:
        from sayfly.knowledge import Relator

        answer = Relator(relation, space=self._space).relate(name)
        return answer.matches[0].label if answer.good_match and answer.matches else None

    @cached_property
    def _space(self) -> "Space":
        from sayfly.knowledge import open_space

        return open_space(self._settings.knowledge.model, self._settings.encoder)

    @cached_property
    def _chooser(self) -> "Chooser":
        from sayfly.knowledge import Chooser

        return Chooser(self._space)
