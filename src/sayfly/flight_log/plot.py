"""A flight from above, its height and speed, and where each order was given."""

import io
import warnings
from collections import deque
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from sayfly.errors import SayflyError, printable
from sayfly.flight_log.reading import Outcome, Track, Understood, read_log
from sayfly.storage.textfile import write_atomically

FORMATS = (".png", ".svg", ".pdf")

_MAX_ORDERS = 24
_TRACK, _SPEED = "#0b6bcb", "#8793a1"
_COLOURS = {"done": "#187a45", "stopped": "#a85d00", "refused": "#66707c", "failed": "#c62828"}


def plot_flight(log: Path, path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise SayflyError(f"{path}: a plot's name ends in {', '.join(FORMATS)}.")
    track, orders, outcomes = _read(log)
    t, x, y, height, speed = track.T
    figure = Figure(figsize=(11, 7), layout="constrained")
    figure.suptitle(printable(log.stem), parse_math=False)
    axes = figure.subplot_mosaic("ml;hh", height_ratios=(5, 2), width_ratios=(3, 2))
    above, profile, legend = axes["m"], axes["h"], axes["l"]
    above.plot(x, y, color=_TRACK)
    above.plot(x[:1], y[:1], "s", color="black", fillstyle="none", markersize=14)
    above.set(xlabel="x (m)", ylabel="y (m)")
    above.set_aspect("equal", "datalim")
    profile.plot(t, height, color=_TRACK, label="height (m)")
    profile.plot(t, speed, color=_SPEED, linewidth=1, label="speed (m/s)")
    profile.set(xlabel="Time (s)")
    profile.legend(loc="upper left")
    legend.set_axis_off()
    for each in (above, profile):
        each.grid(alpha=0.3)
        each.margins(0.08)
    for row, (number, order) in enumerate(orders):
        outcome = outcomes.get(order.id, "unfinished")
        colour = _COLOURS.get(outcome, "black")
        _mark(above, np.interp(order.t, t, x), np.interp(order.t, t, y), number, colour)
        _mark(profile, order.t, np.interp(order.t, t, height), number, colour)
        words = printable(order.text or ", ".join(str(step.get("action")) for step in order.steps))
        line = f"{number}. {words[:44]}{'…' * (len(words) > 44)}  [{printable(outcome[:12])}]"
        legend.text(0, 1 - row / _MAX_ORDERS, line, color=colour, size=8.5, parse_math=False)
    image = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # Of a script that the font lacks.
        figure.savefig(image, format=path.suffix.lower()[1:], dpi=110)
    write_atomically(path, image.getvalue())


def _read(log: Path) -> tuple[NDArray[np.float64], deque[tuple[int, Understood]], dict[str, str]]:
    points, outcomes = [], {}
    orders: deque[tuple[int, Understood]] = deque(maxlen=_MAX_ORDERS)
    for record in read_log(log):
        if isinstance(record, Track):
            points.append((record.t, record.x, record.y, record.height_m, record.speed_mps or 0))
        elif isinstance(record, Understood) and record.status != "ignored":
            orders.append((orders[-1][0] + 1 if orders else 1, record))
        elif isinstance(record, Outcome):
            outcomes[record.id] = record.outcome
    if not points:
        raise SayflyError(f"{log} holds no track: the drone had no odometry.")
    return np.array(sorted(points)), orders, outcomes


def _mark(axes: Axes, x: float, y: float, number: int, colour: str) -> None:
    """Orders that were given at one spot fan out around it."""
    offset = 13 * np.cos(2.4 * number), 13 * np.sin(2.4 * number)
    axes.plot(x, y, "o", color=colour, markersize=4)
    axes.annotate(
        str(number), (x, y), offset, textcoords="offset points", color=colour, size=8.5
    ).set(ha="center", va="center")
