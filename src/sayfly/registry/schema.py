"""A JSON Schema of steps, made from what each action declares."""

import math
from collections.abc import Iterable
from typing import Any

from sayfly.registry.action import Action
from sayfly.registry.endpoint import Measure
from sayfly.registry.slots import Choice, Flag, Number, PlaceName, Slot

STEPS = {"type": "array", "minItems": 1, "items": {"$ref": "#/$defs/step"}}


def definitions(actions: Iterable[Action]) -> dict[str, Any]:
    """The `$defs` that STEPS refers to."""
    return {"step": {"anyOf": [_of_action(action) for action in actions]}}


def _of_action(action: Action) -> dict[str, Any]:
    inner = {"steps": STEPS} if action.has_steps else {}
    slots = {slot.name: _of_slot(slot) for slot in action.slots}
    return {
        "type": "object",
        "properties": {"action": {"const": action.name}, **slots, **inner},
        "required": ["action", *(slot.name for slot in action.slots if slot.required), *inner],
        "additionalProperties": False,
        **({"description": f"As in: {action.phrases[0]}"} if action.phrases else {}),
    }


def _of_slot(slot: Slot) -> dict[str, Any]:
    if isinstance(slot, Number):
        low = {"exclusiveMinimum": 0} if slot.low is None else {"minimum": slot.low}
        bounds = {k: v for k, v in {**low, "maximum": slot.high}.items() if math.isfinite(v)}
        unit = {"description": f"In {slot.unit}"} if isinstance(slot, Measure) and slot.unit else {}
        return {"type": "integer" if slot.whole else "number", **bounds, **unit}
    if isinstance(slot, Choice):
        return {"enum": list(slot.options)}
    if isinstance(slot, PlaceName):
        return {"type": "string", "description": "An object or a place"}
    return {"type": "boolean" if isinstance(slot, Flag) else "string"}
