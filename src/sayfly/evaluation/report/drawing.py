"""Where each dot, tick and label of a plot goes. The template turns that into SVG."""

import colorsys
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sayfly.evaluation.report.document import Plot

_WIDTH = 560
_HEIGHTS = {"groups": 520, "names": 420, "line": 220}
_LETTER, _LINE = 6.4, 13
_GOLDEN = 0.618034


class Mark(NamedTuple):
    """A dot, tick or label at its position in a drawing."""

    x: float
    y: float
    text: str
    group: int = 0


class Key(NamedTuple):
    """One entry of a plot's legend."""

    name: str
    size: int
    colour: str


@dataclass(frozen=True)
class Drawing:
    """A plot that is laid out, ready for the template to write as SVG."""

    width: int
    height: int
    frame: tuple[int, int, int, int]
    """Left, top, right and bottom."""
    dots: list[Mark]
    labels: list[Mark]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    keys: list[Key]


def draw(plot: Plot) -> Drawing:
    height, is_map = _HEIGHTS[plot.kind], plot.kind == "groups"
    frame = (1, 1, _WIDTH - 1, height - 1) if is_map else (58, 6, _WIDTH - 6, height - 42)
    xs, x_ticks = _scale([point.x for point in plot.points], frame[0], frame[2])
    ys, y_ticks = _scale([point.y for point in plot.points], frame[3], frame[1])
    counts = Counter(point.group for point in plot.points)
    numbers = {name: number for number, name in enumerate(counts)}
    dots = [
        Mark(x, y, point.text, numbers[point.group])
        for x, y, point in zip(xs, ys, plot.points, strict=True)
    ]
    keys = [Key(name, count, _colour(numbers[name])) for name, count in counts.items()]
    if is_map:
        labels = _spread([_middle(dots, number) for number in numbers.values()], frame)
        return Drawing(_WIDTH, height, frame, dots, labels, [], [], keys)
    labels = _spread(dots, frame) if plot.kind == "names" else []
    return Drawing(_WIDTH, height, frame, dots, labels, x_ticks, y_ticks, keys)


def _scale(
    values: Sequence[float], start: int, end: int
) -> tuple[list[float], list[tuple[float, str]]]:
    """Positions, and ticks at round values."""
    margin = 0.07 * (max(values) - min(values)) or 0.5
    low, high = min(values) - margin, max(values) + margin
    power = 10 ** math.floor(math.log10((high - low) / 7))
    step = next(power * factor for factor in (1, 2, 5, 10) if (high - low) / (power * factor) <= 7)

    def place(value: float) -> float:
        return round(start + (value - low) / (high - low) * (end - start), 1)

    ticks = [i * step for i in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return list(map(place, values)), [(place(tick), f"{tick:g}") for tick in ticks]


def _colour(number: int) -> str:
    """Neighbours in the legend are far apart in hue."""
    lightness = (0.42, 0.55, 0.33)[number % 3]
    parts = colorsys.hls_to_rgb((0.58 + number * _GOLDEN) % 1, lightness, 0.75)
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)


def _middle(dots: Sequence[Mark], group: int) -> Mark:
    """A real dot, since the mean of a scattered group may lie where it has none."""
    own = np.array([dot[:2] for dot in dots if dot.group == group])
    x, y = own[np.abs(own - np.median(own, axis=0)).sum(axis=1).argmin()].tolist()
    return Mark(x, y, str(group + 1), group)


def _spread(marks: Sequence[Mark], frame: tuple[int, int, int, int]) -> list[Mark]:
    """Put each label beside its mark, in the first place that is free. If none is, leave it out."""
    taken = [(mark.x - 3, mark.y - 3, mark.x + 3, mark.y + 3) for mark in marks]
    labels = []
    for mark in marks:
        text = mark.text if len(mark.text) <= 32 else f"{mark.text[:29]}..."
        width = _LETTER * len(text)
        sides = (6, -6 - width)
        places = [(dx, dy) for dy in (4, -4, 12) for dx in sides]
        for dx, dy in (*places, (-width / 2, -7), (-width / 2, 16)):
            x, y = mark.x + dx, mark.y + dy
            box = (x, y - _LINE + 3, x + width, y + 2)
            inside = frame[0] < x and box[2] < frame[2] and frame[1] < box[1] and box[3] < frame[3]
            if inside and not any(_overlap(box, other) for other in taken):
                taken.append(box)
                labels.append(Mark(round(x, 1), round(y, 1), text, mark.group))
                break
    return labels


def _overlap(one: Sequence[float], other: Sequence[float]) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
