"""The action that an entry of a lab's file becomes."""

from collections.abc import Iterator

from sayfly.flight.behaviour import Ending
from sayfly.flight.behaviours.service_call import ServiceCall
from sayfly.flight.drone_state import Call
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner, stay
from sayfly.flight.problem import Problem, RefusalError
from sayfly.language.places import HOME
from sayfly.language.readback import say_number, the
from sayfly.plan import Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.endpoint import Endpoint, Measure, Option
from sayfly.registry.slots import Slot


class Send(ServiceCall):
    """Sends the step's values to its endpoint, and waits for the answer if there is one."""

    def request(self) -> Call | None:
        step = self.leg.step
        assert step.spec.endpoint
        self.answer_timeout_s = step.spec.endpoint.timeout_s
        return self.drone.services.send(step.action, dict(self._values(step)))

    def tick(self, now: float) -> Ending | None:
        if self._call is None and (endpoint := self.leg.step.spec.endpoint):
            where = f"{self.leg.step.action}, the {endpoint.kind} {endpoint.name}"
            return Ending(Problem(self.no_service, detail=where))
        return super().tick(now)

    def end(self, now: float, finished: bool) -> None:
        if self._call and self._call.succeeded is None:
            self._call.cancel()

    def _values(self, step: Step) -> Iterator[tuple[str, float | str]]:
        for slot in step.spec.slots:
            value = _value_of(step, slot)
            if isinstance(slot, Measure):
                yield slot.name, float(value) * slot.factor
            elif isinstance(slot, Option):
                yield slot.name, slot.sent[slot.options.index(str(value))]
            else:
                position = _position_of(str(value), self.drone.situation())
                yield slot.name, value
                yield from zip((f"{slot.name}.{axis}" for axis in "xyz"), position, strict=True)


def lab_action(
    name: str, endpoint: Endpoint, phrases: tuple[str, ...], slots: tuple[Slot, ...]
) -> Action:
    return Action(
        name=name,
        risk="motion",
        takes="nothing",
        describe=_describe,
        plan=_plan,
        behaviour=Send,
        reverse=nothing_to_undo,
        slots=slots,
        phrases=phrases,
        service=endpoint.name if endpoint.kind == "service" else "",
        endpoint=endpoint,
    )


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    for slot in step.place_slots:
        _position_of(step.get(slot), start)
    return stay(step, start, planner)


def _describe(step: Step, imperial: bool) -> str:
    words = [step.action.replace("_", " ")]
    for slot in step.spec.slots:
        value = _value_of(step, slot)
        if isinstance(slot, Measure):
            words.append(f"{say_number(float(value))} {slot.unit}".strip())
        else:
            is_a_place = not isinstance(slot, Option) and value != HOME
            words.append(the(str(value)) if is_a_place else str(value).replace("_", " "))
    return " ".join(words)


def _value_of(step: Step, slot: Slot) -> float | str:
    value: float | str = step.get(slot.name, getattr(slot, "default", None))
    return value


def _position_of(name: str, start: Situation) -> list[float]:
    """The centre of an object."""
    if box := start.atlas.nearest(name, start.pose):
        return [float(value) for value in box.centre]
    if name != HOME:
        raise RefusalError(Problem("no_place", detail=name))
    return [float(value) for value in (start.home or start.pose).position]
