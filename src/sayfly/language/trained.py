"""The actions that the encoder was trained on, grouped as the reader needs them."""

from sayfly.registry.action import installed_actions

_TRAINED = {name: spec for name, spec in installed_actions().items() if spec.is_trained}

ACTIONS = {name: tuple(slot.name for slot in spec.slots) for name, spec in _TRAINED.items()}
"""The quantities that each may carry."""
MOVES, TURNS, SPEED_CHANGES = (
    tuple(name for name, spec in _TRAINED.items() if spec.family == family)
    for family in ("move", "turn", "speed")
)
OPPOSITES = {name: spec.opposite for name, spec in _TRAINED.items() if spec.opposite}
HARMLESS = tuple(name for name, spec in _TRAINED.items() if spec.risk == "harmless")
RISKY = tuple(name for name, spec in _TRAINED.items() if spec.risk == "risky")
