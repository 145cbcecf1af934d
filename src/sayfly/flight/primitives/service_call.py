"""A photo or a lab's action: something else does the work."""

from sayfly.flight.primitive import Ending, Primitive
from sayfly.flight.problem import Problem


class ServiceCall(Primitive):
    needs_odometry = moves = False

    def _start(self, now: float) -> None:
        self._call = self._drone.services.call(self.leg.step.action)

    def tick(self, now: float) -> Ending | None:
        is_a_photo = self.leg.step.action == "photo"
        if self._call is None:
            return Ending(
                Problem("no_camera" if is_a_photo else "no_service", detail=self.leg.step.action)
            )
        if self._call.succeeded:
            return Ending(note=self._call.message)
        return self._failure_of(self._call, now, "photo_failed" if is_a_photo else "action_failed")
