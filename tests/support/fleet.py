"""Two rigs in one simulated world and time, which exchange beacons as commanders do."""

import math

from sayfly.dialogue.fleet_keeper import FleetKeeper
from sayfly.geometry import Pose
from tests.support.simulation import TICK, Rig


class Pair:
    """Alpha starts at the origin, and bravo where it is put. Each beacon arrives 0.1 s late."""

    def __init__(self, x=0, y=2, yaw_deg=0, origins=("hall", "hall"), **settings):
        self.rigs = self.alpha, self.bravo = Rig(**settings), Rig(**settings)
        self.bravo.vehicle._motion = None
        self.bravo.vehicle._start = Pose(x, y, 0, math.radians(yaw_deg))
        self.bravo.restart()
        self.keepers = [
            FleetKeeper(rig.conversation, name, origin)
            for rig, name, origin in zip(self.rigs, ("alpha", "bravo"), origins, strict=True)
        ]
        self.nearest_m, self.is_linked, self._on_the_air = math.inf, True, []
        self.run(0.3)

    def run(self, seconds):
        for _ in range(round(seconds / 0.1)):
            for _ in range(round(0.1 / TICK)):
                for rig in self.rigs:
                    rig.run(TICK)
                self.nearest_m = min(self.nearest_m, self.alpha.pose.distance_to(self.bravo.pose))
            now = self.alpha.now
            for keeper in self.keepers:
                for beacon in filter(None, self._on_the_air * self.is_linked):
                    keeper.observe(beacon, now)
                keeper.keep(now)
            self._on_the_air = [keeper.beacon(now) for keeper in self.keepers]

    def fly(self, alphas=(), bravos=()):
        """Gives each its steps, and returns the reasons with which they end."""
        plans = zip(self.rigs, (alphas, bravos), strict=True)
        orders = [(rig, rig.start(*steps, confirm=True)) for rig, steps in plans if steps]
        for _ in range(900):
            if all(id in rig.finished for rig, id in orders):
                return [rig.finished[id].reason for rig, id in orders]
            self.run(0.1)
        raise AssertionError("the orders never ended")

    def airborne(self):
        assert self.fly(["takeoff"], ["takeoff"]) == ["ok", "ok"]
        return self
