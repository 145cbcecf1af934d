"""Units by name, with their sizes in metres, seconds and degrees."""

from collections.abc import Sequence
from dataclasses import dataclass

from sayfly.language.reading.lexicon import section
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

UNITS = {
    name: Unit(kind, float(size), bool(imperial))
    for names, (kind, size, *imperial) in section("words", "units").items()
    for name in names.split()
}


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
