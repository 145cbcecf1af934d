"""The actions that the encoder was trained on, grouped as the reader needs them."""

from sayfly.plan import QUANTITIES
from sayfly.registry.action import installed_actions

_ORDER = """takeoff land return_home stop wait forward backward left right up down north east
    south west altitude turn_left turn_right turn_around face faster slower set_speed photo
    status""".split()
"""As the shipped adapter had them. Training and the batches of phrases both depend on it."""

_TRAINED = {
    name: spec
    for name in dict.fromkeys([*_ORDER, *installed_actions()])
    if (spec := installed_actions()[name]).is_trained
}

ACTIONS = {name: tuple(filter(spec.slot, QUANTITIES)) for name, spec in _TRAINED.items()}
"""The quantities that each may carry."""
MOVES, TURNS, SPEED_CHANGES = (
    tuple(name for name, spec in _TRAINED.items() if spec.family == family)
    for family in ("move", "turn", "speed")
)
OPPOSITES = {name: spec.opposite for name, spec in _TRAINED.items() if spec.opposite}
HARMLESS = tuple(name for name, spec in _TRAINED.items() if spec.risk == "harmless")
