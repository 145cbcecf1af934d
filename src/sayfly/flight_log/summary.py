"""One flight in one row."""

import math
from collections import Counter
from pathlib import Path
from typing import Any

from sayfly.flight_log.reading import Header, Outcome, PhotoTaken, SceneSeen, Track, read_log


def summarise(path: Path) -> dict[str, Any]:
    records = read_log(path)
    header = next(records)
    assert isinstance(header, Header)
    outcomes: Counter[str] = Counter()
    began: float | None = 0.0 if header.part == 1 else None
    ended = distance = height = 0.0
    position, last_type, photos = None, "", []
    for record in records:
        if isinstance(record, SceneSeen):  # That which opens a part is from the part before.
            last_type = record.type
            continue
        began = record.t if began is None else began
        ended, last_type = max(ended, record.t), record.type
        if isinstance(record, Outcome):
            outcomes[record.outcome] += 1
        elif isinstance(record, PhotoTaken):
            photos.append({"file": record.file, "time": record.time, **record.photo().to_dict()})
        elif isinstance(record, Track):
            here = record.x, record.y, record.z
            distance += math.dist(position or here, here)
            position, height = here, max(height, record.height_m)
    return {
        "flight": path.stem,
        "file": str(path),
        "started": header.started.isoformat(timespec="seconds"),
        "drone": header.drone,
        "vehicle": header.vehicle,
        "duration_s": round(ended - (began or 0), 1),
        "distance_m": round(distance, 1),
        "max_height_m": round(height, 1),
        "orders": outcomes.total(),
        **{name: outcomes[name] for name in ("done", "stopped", "refused", "failed")},
        "photos": photos,
        "ended": last_type == "end",
    }
