"""Save the next frame of a camera, with the drone's pose and the photo's subject."""

from dataclasses import replace

from sayfly.flight.behaviour import Ending
from sayfly.flight.behaviours.service_call import ServiceCall
from sayfly.flight.planner import stay
from sayfly.flight.shot import Shot
from sayfly.geometry import LOOKS, Pose
from sayfly.language.readback import the
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import Choice, Name


class TakePhoto(ServiceCall):
    """A lost photo fails the plan, but the landing after it is still flown."""

    no_service, failed = "no_camera", "photo_failed"

    def start(self, now: float) -> None:
        step = self.leg.step
        shot = Shot(step.get("subject", ""), step.get("look", "ahead"), self._locate)
        self._call = self.drone.services.take_photo(shot)

    def tick(self, now: float) -> Ending | None:
        ending = super().tick(now)
        return replace(ending, goes_on=True) if ending else None

    def end(self, now: float, finished: bool) -> None:
        if self._call:
            self._call.is_wanted = False

    def remainder(self, now: float) -> Plan:
        return (self.leg.step,)

    def _locate(self) -> Pose | None:
        odometry = self.drone.odometry
        return odometry.pose if odometry.has_pose else None


def _describe(step: Step, imperial: bool) -> str:
    subject = f" of {the(step.get('subject'))}" if step.get("subject") else ""
    return f"take a photo{subject}{', looking down' * (step.get('look') == 'down')}"


ACTIONS = [
    Action(
        name="photo",
        risk="harmless",
        takes="nothing",
        slots=(Name("subject"), Choice("look", options=LOOKS)),
        describe=_describe,
        plan=stay,
        behaviour=TakePhoto,
        reverse=nothing_to_undo,
        direction=None,
        is_trained=True,
        is_core=True,
    )
]
