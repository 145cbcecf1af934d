"""Units by name, with their sizes in metres, seconds and degrees."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from sayfly.language.reading.tokens import Kind, word_at

FOOT = 0.3048


@dataclass(frozen=True)
class Unit:
    """What a word such as "feet" measures, and its size in metres, seconds or degrees."""

    kind: Kind
    size: float
    imperial: bool = False


METRE, INCH = Unit("distance", 1), Unit("distance", 0.0254, True)
REVOLUTION = Unit("angle", 360)

_NAMES = {
    "m meter meters metre metres mtr mtrs": METRE,
    "cm cms centimeter centimeters centimetre centimetres": Unit("distance", 0.01),
    "mm mil mils millimeter millimeters millimetre millimetres": Unit("distance", 0.001),
    "dm decimeter decimeters decimetre decimetres": Unit("distance", 0.1),
    "km kilometer kilometers kilometre kilometres klick klicks": Unit("distance", 1000),
    "ft foot feet foots": Unit("distance", FOOT, True),
    "inch inches": INCH,
    "yd yds yard yards": Unit("distance", 3 * FOOT, True),
    "fathom fathoms": Unit("distance", 6 * FOOT, True),
    "mi mile miles": Unit("distance", 5280 * FOOT, True),
    "ms millisecond milliseconds": Unit("duration", 0.001),
    "s sec secs second seconds": Unit("duration", 1),
    "min mins minute minutes": Unit("duration", 60),
    "h hr hrs hour hours": Unit("duration", 3600),
    "deg degs degree degrees": Unit("angle", 1),
    "rad rads radian radians": Unit("angle", math.degrees(1)),
    "revolution revolutions": REVOLUTION,
    "mps": Unit("speed", 1),
    "kph kmh kmph": Unit("speed", 1 / 3.6),
    "fps": Unit("speed", FOOT, True),
    "mph": Unit("speed", 5280 * FOOT / 3600, True),
    "kt kts knot knots": Unit("speed", 1852 / 3600),
    "oclock": Unit("clock", 1),
    "x times": Unit("times", 1),
}
UNITS = {name: unit for names, unit in _NAMES.items() for name in names.split()}


def read_unit(words: Sequence[str], start: int) -> tuple[Unit, int] | None:
    """The unit that starts here, and the index of the word after it."""
    unit = UNITS.get(word_at(words, start))
    if unit is None:
        return None
    per = UNITS.get(word_at(words, start + 2))
    if (
        unit.kind == "distance"
        and word_at(words, start + 1) in ("per", "a", "an", "/", "each", "every")
        and per
        and per.kind == "duration"
    ):
        return Unit("speed", unit.size / per.size, unit.imperial), start + 3
    return unit, start + 1
