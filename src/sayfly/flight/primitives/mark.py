"""Remember where the drone is."""

from sayfly.flight.primitive import Ending, Primitive
from sayfly.world.atlas import Place


class Mark(Primitive):
    moves = False

    def tick(self, now: float) -> Ending | None:
        drone = self._drone
        drone.atlas = drone.atlas.with_place(Place(self.leg.step.place or "", drone.odometry.pose))
        return Ending()
