"""How long a preview of a one-minute plan takes, once loaded: python benchmarks/preview.py"""

import statistics
import time

from sayfly.geometry import Pose
from sayfly.plan import plan_of
from sayfly.preview.previewer import Previewer
from sayfly.settings import load_settings

RUNS = 7
PLANS = {
    "routes": [
        {"action": "goto", "place": "shed"},
        {"action": "photo"},
        {"action": "goto", "place": "car"},
        {"action": "goto", "place": "sofa"},
        {"action": "return_home"},
        {"action": "land"},
    ],
}


def main() -> None:
    previewer = Previewer(load_settings(), start=Pose(0, 0, 2))
    print("plan       flown   median  processor  processor for a minute")
    for name, steps in PLANS.items():
        wall, processor = [], []
        for _ in range(RUNS):
            began = time.perf_counter(), time.process_time()
            previewer.start_afresh()
            row = previewer.fly(plan_of(steps), confirm=True).to_dict()
            wall.append(time.perf_counter() - began[0])
            processor.append(time.process_time() - began[1])
        assert row["outcome"] == "done", row["reply"]
        flown, used = row["duration_s"], statistics.median(processor)
        print(
            f"{name:<9}{flown:5.0f} s {statistics.median(wall):6.2f} s {used:8.2f} s "
            f"{60 * used / flown:8.2f} s"
        )


if __name__ == "__main__":
    main()
