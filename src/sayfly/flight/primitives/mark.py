"""Remember where the drone is."""

from sayfly.atlas import Place
from sayfly.flight.primitive import Ending, Primitive


class Mark(Primitive):
    moves = False

    def tick(self, now: float) -> Ending | None:
        craft = self._craft
        craft.atlas = craft.atlas.with_place(Place(self.leg.step.place or "", craft.tracker.pose))
        return Ending()
