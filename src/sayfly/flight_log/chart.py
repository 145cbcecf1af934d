"""The picture of a flight, from above and in height. Logs and previews are both drawn with it."""

import io
import itertools
import math
import textwrap
import warnings
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PatchCollection
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle

from sayfly.errors import SayflyError, printable
from sayfly.flight.shot import Photo
from sayfly.geometry import Pose, Vector
from sayfly.settings.schema import FenceSettings
from sayfly.storage.textfile import check_writable, write_atomically
from sayfly.world.atlas import Atlas

FORMATS = (".png", ".svg", ".pdf")
MAX_ORDERS = 24

_MAX_NAMES, _MAX_PHOTO_NUMBERS, _HEADINGS = 60, 24, 36
_AROUND_M, _LEAST_HALF_M, _BESIDE_M = 2.5, 6.0, 0.5
_TRACK, _HEADING, _SPEED, _PHOTO = "#0b6bcb", "#17324d", "#8793a1", "#d9480f"
_FENCE, _PLACE, _OBJECT, _INK = "#c62828", "#6f42c1", "#b4bcc6", "#333b45"
_OUTCOMES = {"done": "#187a45", "stopped": "#a85d00", "refused": "#66707c", "failed": "#c62828"}


class Chart:
    """Draw the tracks, photos and orders first, then the surroundings, and then save it.

    A track has a row for each pose: time, x, y, height, yaw and speed.
    """

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() not in FORMATS:
            raise SayflyError(f"{path}: a plot's name ends in {', '.join(FORMATS)}.")
        check_writable(path)
        self._path = path
        self._orders: list[tuple[str, str, str]] = []
        self._figure = Figure(figsize=(11.5, 8.5), layout="constrained")
        axes = self._figure.subplot_mosaic(
            "mll;mok;hhh", height_ratios=(9, 4, 4), width_ratios=(7, 2, 2.4)
        )
        self._overview, self._key = axes["o"], axes["k"]
        self._tracks: list[Vector] = []
        self._above, self._profile, self._list = axes["m"], axes["h"], axes["l"]
        self._above.set(xlabel="x (m)", ylabel="y (m)")
        self._profile.set(xlabel="Time (s)", ylabel="Height (m), speed (m/s)")
        for each in (self._list, self._overview, self._key):
            each.set_axis_off()
        for each in (self._above, self._profile):
            each.grid(alpha=0.25)
            each.set_axisbelow(True)

    def draw_track(self, track: Vector) -> None:
        t, x, y, height, yaw, speed = track.T
        self._tracks.append(track)
        self._overview.plot(x, y, color=_TRACK, linewidth=1)
        self._above.plot(x, y, color=_TRACK, linewidth=1.8, label="path")
        self._above.plot(x[0], y[0], "ks", fillstyle="none", markersize=11, label="start")
        self._above.plot(x[-1], y[-1], "kx", markersize=7, label="end", zorder=4)
        self._profile.plot(t, height, color=_TRACK, label="height")
        self._profile.plot(t, speed, color=_SPEED, linewidth=1, label="speed")
        # Evenly along the way, where a turn on the spot counts as a short stretch.
        steps = np.hypot(np.diff(x), np.diff(y)) + np.abs(np.diff(np.unwrap(yaw)))
        way = np.concatenate([[0], np.cumsum(steps)])
        marks = np.linspace(0, way[-1], min(_HEADINGS, 1 + round(way[-1])))
        at = np.searchsorted(way, marks)
        self._arrows(x[at], y[at], yaw[at], _HEADING, 0.2)

    def draw_photos(self, photos: Sequence[tuple[float, float, Photo]]) -> None:
        """Each comes with its time and its height."""
        for number, (t, height, photo) in enumerate(photos, 1):
            if (pose := photo.pose) and len(photos) <= _MAX_PHOTO_NUMBERS:
                aside = -15 * math.cos(pose.yaw + 1), -15 * math.sin(pose.yaw + 1)
                _label(self._above, (pose.x, pose.y), f"P{number}", _PHOTO, aside)
                _label(self._profile, (t, height), f"P{number}", _PHOTO, (0, 24))
        for look, marker, label in (("ahead", "o", "photo"), ("down", "s", "photo, looking down")):
            rows = [
                (t, height, photo.pose.x, photo.pose.y, photo.pose.yaw)
                for t, height, photo in photos
                if photo.pose and photo.look == look
            ]
            if not rows:
                continue
            times, heights, x, y, yaw = np.array(rows).T
            self._above.plot(x, y, marker, color=_PHOTO, mec="white", label=label, zorder=5)
            self._profile.plot(times, heights, marker, color=_PHOTO, mec="white")
            if look == "ahead":
                self._arrows(x, y, yaw, _PHOTO, 0.38)

    def list_order(self, number: int, words: str, outcome: str, at: Sequence[float] = ()) -> None:
        """`at` is the row of the track at which it was given."""
        colour = _OUTCOMES.get(outcome, "black")
        self._orders.append((f"{number}. {printable(words[:2000])}", _cut(outcome, 12), colour))
        if len(at):
            # Orders that were given at one spot fan out around it.
            offset = 14 * math.cos(2.4 * number), 14 * math.sin(2.4 * number)
            for axes, point in ((self._above, (at[1], at[2])), (self._profile, (at[0], at[3]))):
                axes.plot(*point, "o", color=colour, markersize=4)
                _label(axes, point, str(number), colour, offset)

    def draw_surroundings(
        self, atlas: Atlas, fence: FenceSettings | None, home: Pose, colours: Mapping[str, str]
    ) -> None:
        """`colours` are by an object's id. The view stays on what was flown."""
        above = self._above
        left, right, bottom, top = self._frame(atlas, home)
        boxes = {
            id: box
            for id, box in atlas.boxes.items()
            if box.low[0] < right
            and box.high[0] > left
            and box.low[1] < top
            and box.high[1] > bottom
        }
        shapes = [
            Rectangle(b.low[:2], b.high[0] - b.low[0], b.high[1] - b.low[1]) for b in boxes.values()
        ]
        fills = [colours.get(id, _OBJECT) for id in boxes]
        above.add_collection(PatchCollection(shapes, fc=fills, ec=_INK, lw=0.6, alpha=0.7))
        # Neighbours have their names on opposite sides.
        for index, box in enumerate(sorted(boxes.values(), key=lambda b: b.low)[:_MAX_NAMES]):
            name = f"{_cut(box.name, 20)}\n{box.high[2] - home.z:.2g} m"
            y, offset = (box.high[1], 12) if index % 2 else (box.low[1], -13)
            _label(above, (box.centre[0], y), name, _INK, (0, offset))
        places = [p for p in atlas.places if left < p.pose.x < right and bottom < p.pose.y < top]
        if places:
            spots = np.array([(place.pose.x, place.pose.y) for place in places])
            above.plot(*spots.T, "D", color=_PLACE, markersize=5, label="place")
        for place in places[:_MAX_NAMES]:
            _label(above, (place.pose.x, place.pose.y), _cut(place.name, 20), _PLACE, (0, -11))
        self._draw_what_is_below(Atlas(boxes), home, colours)
        self._overview.set(aspect="equal", visible=bool(fence))
        if fence:
            self._draw_fence(fence, home)
            view = Rectangle((left, bottom), right - left, top - bottom, fill=False, color=_SPEED)
            self._overview.add_patch(view)
            self._overview.set_title("This view, in the fence", size=8, color=_INK)
            self._overview.autoscale()
        above.set(xlim=(left, right), ylim=(bottom, top), aspect="equal")

    def save(self, title: str) -> None:
        self._figure.suptitle(_cut(title, 110), parse_math=False)
        self._write_the_orders()
        self._profile.axhline(0, color=_INK, linewidth=0.6)
        self._profile.margins(0.02, 0.25)
        handles, labels = self._above.get_legend_handles_labels()
        more, more_labels = self._profile.get_legend_handles_labels()
        key = dict(zip(labels + more_labels, handles + more, strict=True))
        if key:
            self._key.legend(key.values(), key.keys(), loc="center left", fontsize=8, frameon=False)
        image = io.BytesIO()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph")  # Of a script that the font lacks.
            self._figure.savefig(image, format=self._path.suffix.lower()[1:], dpi=110)
        write_atomically(self._path, image.getvalue())

    def _write_the_orders(self) -> None:
        """The fewer there are, the more lines each may take."""
        row, most = 0, MAX_ORDERS // max(1, len(self._orders))
        for words, outcome, colour in self._orders:
            lines = textwrap.wrap(words, 50, subsequent_indent="    ")
            lines = [*lines[: most - 1], lines[most - 1] + "…"] if len(lines) > most else lines
            lines[-1] += f"  [{outcome}]"
            for line in lines:
                row += 1
                text = self._list.text(0, 1 - row / MAX_ORDERS, line, parse_math=False)
                text.set(color=colour, size=8.5, in_layout=False)

    def _draw_what_is_below(self, atlas: Atlas, home: Pose, colours: Mapping[str, str]) -> None:
        """In the profile, each object while the drone is over it or close beside it."""
        for (id, box), track in itertools.product(atlas.boxes.items(), self._tracks):
            where = track[:, 1:3]
            gaps = np.linalg.norm(where - np.clip(where, box.low[:2], box.high[:2]), axis=1)
            if (is_near := gaps < _BESIDE_M).any():
                low, high = box.low[2] - home.z, box.high[2] - home.z
                shape = self._profile.fill_between(track[:, 0], low, high, where=is_near)
                shape.set(color=colours.get(id, _OBJECT), alpha=0.45, linewidth=0)
                middle = track[np.argmin(gaps), 0], (low + high) / 2
                _label(self._profile, middle, _cut(box.name, 20), _INK, (0, 0))

    def _frame(self, atlas: Atlas, home: Pose) -> tuple[float, float, float, float]:
        """A square around the tracks and the things near them: left, right, bottom and top."""
        flown = self._above.dataLim.get_points()
        flown = flown if np.isfinite(flown).all() else np.array([[home.x, home.y]] * 2)
        things = [np.array([box.low[:2], box.high[:2]]) for box in atlas.boxes.values()]
        things += [np.array([place.pose.position[:2]] * 2) for place in atlas.places]
        reach = max(2 * _LEAST_HALF_M, *(flown[1] - flown[0]) / 2)
        near = [t for t in things if max(*(flown[0] - t[0]), *(t[1] - flown[1])) < reach]
        points = np.vstack([flown, *near])
        low, high = points.min(axis=0), points.max(axis=0)
        (x, y), half = (low + high) / 2, max(_LEAST_HALF_M, *(high - low) / 2 + _AROUND_M)
        return x - half, x + half, y - half, y + half

    def _draw_fence(self, fence: FenceSettings, home: Pose) -> None:
        outlines: list[Circle | Rectangle] = []
        if fence.shape != "box":
            outlines.append(Circle((home.x, home.y), fence.radius_m))
        if fence.shape != "cylinder":
            size = fence.x_max_m - fence.x_min_m, fence.y_max_m - fence.y_min_m
            outlines.append(Rectangle((fence.x_min_m, fence.y_min_m), *size))
        for outline in outlines:
            outline.set(fill=False, color=_FENCE, linestyle="--", linewidth=1)
            self._overview.add_patch(copy(outline))
            self._above.add_patch(outline)
        line = f"fence, {fence.floor_m:g} to {fence.ceiling_m:g} m up"
        self._above.plot([], [], "--", color=_FENCE, linewidth=1, label=line)
        # A ceiling far overhead would flatten the profile.
        for height in (fence.floor_m, fence.ceiling_m):
            if height <= 3 * max(1.0, self._profile.dataLim.ymax):
                self._profile.axhline(height, color=_FENCE, linestyle="--", linewidth=1)

    def _arrows(self, x: Vector, y: Vector, yaw: Vector, colour: str, inches: float) -> None:
        self._above.quiver(
            *(x, y, np.cos(yaw), np.sin(yaw)),
            color=colour,
            units="inches",
            scale=1 / inches,
            width=inches / 16,
            headwidth=4.5,
            zorder=3,
        )
        if colour == _HEADING:
            self._above.plot(
                [], [], color=colour, ls="", marker=r"$\rightarrow$", ms=11, label="nose"
            )


def _label(
    axes: Axes, at: tuple[float, float], text: str, colour: str, offset: tuple[float, float]
) -> None:
    label = axes.annotate(text, at, offset, textcoords="offset points", parse_math=False)
    label.set(color=colour, size=8, ha="center", va="center", in_layout=False)
    label.set_zorder(7 if colour == _PHOTO else 6)
    label.set_bbox({"fc": "white", "lw": 0, "pad": 0.5, "alpha": 0.65})


def _cut(text: str, most: int) -> str:
    text = printable(text)
    return text[:most] + "…" * (len(text) > most)
