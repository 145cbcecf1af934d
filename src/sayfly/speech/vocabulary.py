"""The user's own words, which the recogniser should expect."""

from collections.abc import Sequence
from contextlib import suppress

from sayfly.errors import SayflyError
from sayfly.language.interpreter import Interpreter
from sayfly.language.lab_arguments import example_of
from sayfly.language.readback import the
from sayfly.missions.folder import MissionFolder
from sayfly.speech.addressing import EVERYONE

_BEFORE_A_NAME = ("go to", "fly to", "circle", "orbit", "look at", "photograph", "land next to")
_BEFORE_A_MISSION = ("run", "run the", "mission", "run mission", "preview")
_FEW_NAMES = 100
"""Past so many, each comes in one sentence only."""


def own_sentences(
    interpreter: Interpreter, call_sign: str, names: Sequence[str], drones: Sequence[str] = ()
) -> list[str]:
    """With call signs, the world's names, missions, taught phrases and a lab's actions."""
    verbs = _BEFORE_A_NAME if len(names) <= _FEW_NAMES else _BEFORE_A_NAME[:1]
    own = [call_sign, *drones, *[EVERYONE] * bool(drones), "go to the thing that"]
    own += [example_of(a, text) for a in interpreter.lab_actions for text in a.phrases]
    own += [f"{verb} {the(name)}" for name in names for verb in verbs]
    # The commander has said what is wrong with these files.
    with suppress(SayflyError):
        own += interpreter.taught.read()
    with suppress(SayflyError):
        own += [f"{verb} {name}" for name in mission_names() for verb in _BEFORE_A_MISSION]
    return own


def mission_names() -> list[str]:
    return [path.stem.replace("-", " ").replace("_", " ") for path in MissionFolder().files()]
