"""The entry point of previews: text or steps in, and the flight that they would make out."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.order import Order
from sayfly.dialogue.place_keeper import PlaceKeeper
from sayfly.dialogue.understanding import Understanding
from sayfly.flight.drone_state import NoServices
from sayfly.geometry import Pose
from sayfly.language.interpreter import Interpreter
from sayfly.language.lab_actions import read_lab_actions
from sayfly.plan import Plan
from sayfly.preview.local_knowledge import LocalKnowledge
from sayfly.preview.rehearsal import Rehearsal
from sayfly.preview.result import Preview
from sayfly.preview.scratch_missions import ScratchMissions
from sayfly.settings import Settings
from sayfly.vehicles.sim_receiver import with_origin_of
from sayfly.world.atlas import Atlas
from sayfly.world.description import DEFAULT_WORLD, load_world
from sayfly.world.saved_places import SavedPlaces, simulated_origin

_ORIGIN = Pose()


class Previewer:
    """Previews orders one after another, in a world with the user's places and phrases."""

    def __init__(
        self, settings: Settings, world: str = DEFAULT_WORLD, start: Pose = _ORIGIN
    ) -> None:
        self.settings, self.start, self.world = settings, start, load_world(world)
        self.world.warn(settings.flight.north_yaw)
        self._atlas = _with_saved_places(self.world.atlas(), settings, world)
        self._interpreter = _LateInterpreter(settings)
        self._missions = ScratchMissions()
        self._understanding = Understanding(
            cast(Interpreter, self._interpreter),
            settings.dialogue,
            LocalKnowledge(settings),
            self._missions,
        )
        self.start_afresh()

    def start_afresh(self) -> None:
        """Go back to the start, and forget what was flown, marked, taught and saved."""
        self._interpreter.forget_lessons()
        self._missions.forget_saved()
        settings = with_origin_of(self.world, self.settings)
        self._rehearsal = Rehearsal(settings, self._atlas, self.start, self._understanding)

    def fly(
        self, order: str | Plan, confirm: bool = False, seconds: float | None = None
    ) -> Preview:
        """A plan that asks first is flown only with `confirm`, or after a "yes".

        With `seconds`, it returns after that long, and the plan goes on under the next order.
        """
        text, plan = (order, ()) if isinstance(order, str) else ("", order)
        return self._rehearsal.fly(Order("", text, plan, confirm, is_typed=True), seconds)

    @property
    def atlas(self) -> Atlas:
        """With the places that have been marked since the start."""
        return self._rehearsal.drone.atlas

    @property
    def plan_under_way(self) -> str:
        return self._rehearsal.plan_under_way

    @property
    def home(self) -> Pose:
        return self._rehearsal.drone.home or replace(self.start, z=0.0)


class _LateInterpreter:
    """Stands for an interpreter, and loads it only when there are words to read."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.own_actions = read_lab_actions(settings.language.actions).by_name

    def forget_lessons(self) -> None:
        if "_loaded" in vars(self):
            self._loaded.taught.divert(Path(self._scratch.name))

    @cached_property
    def _loaded(self) -> Interpreter:
        interpreter = Interpreter(self._settings)
        self._scratch = TemporaryDirectory(prefix="sayfly-preview-")
        interpreter.taught.divert(Path(self._scratch.name))
        return interpreter

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loaded, name)


def _with_saved_places(atlas: Atlas, settings: Settings, world: str) -> Atlas:
    """As the commander of the embedded drone would know them."""
    conversation = Conversation(settings, NoServices())
    conversation.pilot.drone.atlas = atlas
    origin = settings.places.origin or simulated_origin(world, settings.sim.gps_numbers)
    saved = SavedPlaces(settings.places.file, origin)
    PlaceKeeper(conversation, saved, atlas, lambda unlocked: unlocked).observe_frame(
        settings.ros.odom_frame
    )
    return conversation.pilot.drone.atlas
