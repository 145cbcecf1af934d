"""The picture of previewed orders."""

from pathlib import Path

import numpy as np

from sayfly.flight_log.chart import MAX_ORDERS, Chart
from sayfly.geometry import Vector
from sayfly.language.readback import describe_plan
from sayfly.preview.previewer import Previewer
from sayfly.preview.result import Preview, summary_of


class PreviewPlot:
    """Draws orders that follow one another as one track, and any others as a track each."""

    def __init__(self, path: Path, previewer: Previewer, in_turn: bool) -> None:
        self._chart, self._previewer, self._in_turn = Chart(path), previewer, in_turn
        self._previews: list[Preview] = []

    def add(self, preview: Preview) -> None:
        self._previews.append(preview)

    def save(self) -> None:
        chart, previewer, previews = self._chart, self._previewer, self._previews
        tracks, photos, began = [], [], 0.0
        for number, preview in enumerate(previews, 1):
            track = _track_of(preview, began)
            tracks += [track] if preview.path else []
            photos += [(began + t, p.pose.z, p) for t, p in preview.photos if p.pose]
            began += preview.duration_s * self._in_turn
            if number > len(previews) - MAX_ORDERS:
                result = preview.finished.result
                words = result.text or describe_plan(result.plan or result.proposed)
                outcome = "asks" if result.status == "ask" else preview.finished.outcome
                at = track[0].tolist() if preview.path and len(previews) > 1 else ()
                chart.list_order(number, words, outcome, at)
        for track in [np.vstack(tracks)] if self._in_turn and tracks else tracks:
            chart.draw_track(track)
        chart.draw_photos(photos)
        ids = previewer.world.atlas().boxes
        colours = {id: thing.colour for id, thing in zip(ids, previewer.world.objects, strict=True)}
        chart.draw_surroundings(previewer.atlas, previewer.settings.fence, previewer.home, colours)
        chart.save(f"Preview: {summary_of(previews)}")


def _track_of(preview: Preview, began: float) -> Vector:
    """The ground of a preview is at zero, so z is the height."""
    rows = [(began + t, pose.x, pose.y, pose.z, pose.yaw, 0.0) for t, pose in preview.path]
    track = np.array(rows).reshape(-1, 6)
    steps = np.diff(track, axis=0)
    track[1:, 5] = np.linalg.norm(steps[:, 1:4], axis=1) / steps[:, 0]
    return track
