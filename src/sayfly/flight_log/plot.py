"""A logged flight as a picture, with its orders, its photos and what stood around it."""

import math
from collections import deque
from pathlib import Path

import numpy as np

from sayfly.errors import SayflyError
from sayfly.flight_log.chart import MAX_ORDERS, Chart
from sayfly.flight_log.reading import Outcome, PhotoTaken, SceneSeen, Track, Understood, read_log
from sayfly.geometry import Pose
from sayfly.world.atlas import Atlas


def plot_flight(log: Path, path: Path) -> None:
    chart, points, photos, outcomes, scene = Chart(path), [], [], {}, None
    orders: deque[tuple[int, Understood]] = deque(maxlen=MAX_ORDERS)
    for record in read_log(log):
        if isinstance(record, Track):
            yaw, speed = math.radians(record.yaw_deg), record.speed_mps or 0
            points.append((record.t, record.x, record.y, record.height_m, yaw, speed))
        elif isinstance(record, Understood) and record.status != "ignored":
            orders.append((orders[-1][0] + 1 if orders else 1, record))
        elif isinstance(record, Outcome):
            outcomes[record.id] = record.outcome
        elif isinstance(record, PhotoTaken):
            photos.append(record)
        elif isinstance(record, SceneSeen):
            scene = record
    if not points:
        raise SayflyError(f"{log} holds no track: the drone had no odometry.")
    track = np.array(sorted(points))

    def row_at(t: float) -> list[float]:
        return [t, *(float(np.interp(t, track[:, 0], column)) for column in track.T[1:4])]

    chart.draw_track(track)
    chart.draw_photos([(taken.t, row_at(taken.t)[3], taken.photo()) for taken in photos])
    for number, order in orders:
        words = order.text or ", ".join(str(step.get("action")) for step in order.steps)
        chart.list_order(number, words, outcomes.get(order.id, "unfinished"), row_at(order.t))
    home = Pose(*scene.home) if scene and scene.home else Pose(*track[0, 1:3])
    chart.draw_surroundings(
        scene.atlas() if scene else Atlas(), scene.fence if scene else None, home, {}
    )
    chart.save(log.stem)
