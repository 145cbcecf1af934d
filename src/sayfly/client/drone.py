"""A client of one running drone or fleet."""

import atexit
import math
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any

from sayfly.bringup.description import check_namespace
from sayfly.bringup.interfaces import ensure_interfaces
from sayfly.client.records import Object, Outcome, Progress, State
from sayfly.errors import SayflyError
from sayfly.plan import plan_of

if TYPE_CHECKING:
    from sayfly.nodes.drone_link import DroneLink
    from sayfly.nodes.fly_client import FlyClient

Order = str | Mapping[str, Any] | Sequence[Mapping[str, Any]]
"""Words, one step, or a list of steps."""

_BRAKING_S = 3.0


class Flight:
    """An order that has been given, and may still be under way."""

    def __init__(self, client: "FlyClient", order: Order, **flags: bool) -> None:
        self._client = client
        self.progress: Progress | None = None
        """The latest. None until the plan has begun."""
        steps = [order] if isinstance(order, Mapping) else order
        given = order if isinstance(order, str) else plan_of(steps)
        self._handle, self._result = client.send(given, self._on_feedback, **flags)

    @property
    def is_over(self) -> bool:
        return bool(self._result.done())

    def wait(
        self,
        timeout_s: float | None = None,
        on_progress: Callable[[Progress], object] = lambda _: None,
    ) -> Outcome:
        """Raises TimeoutError if it has not ended in time. The order then goes on."""
        from sayfly.nodes.conversions import step_data

        shown = None

        def has_ended() -> bool:
            nonlocal shown
            if (latest := self.progress) and latest != shown:
                on_progress(shown := latest)
            return self.is_over

        if not self._client.follow(has_ended, timeout_s):
            raise TimeoutError(f"The order has not ended in {timeout_s} s.")
        self._client.note_an_end()
        ended = self._result.result().result.outcome
        steps = list(map(step_data, ended.interpretation.steps))
        return Outcome(
            **_fields_of(Outcome, ended, status=ended.interpretation.status, steps=steps)
        )

    def cancel(self) -> None:
        """If it is under way, the drone brakes."""
        if not self.is_over:
            self._client.request(self._handle.cancel_goal_async)

    def _on_feedback(self, message: Any) -> None:
        self.progress = Progress(**_fields_of(Progress, message.feedback))


class Drone:
    """Commands a drone that is already running. Any thread may use it, a node's callback too."""

    def __init__(
        self, namespace: str = "", timeout_s: float = 30, name: str = "", is_agent: bool = False
    ) -> None:
        """It waits for the drone so long. Clients of one `name` count as one operator."""
        check_namespace(namespace)
        ensure_interfaces()
        from sayfly.nodes.drone_link import DroneLink

        sender = name or f"client-{uuid.uuid4().hex[:8]}"
        self._link: DroneLink | None = DroneLink(f"/{namespace.strip('/')}", sender, timeout_s)
        self._is_agent = is_agent
        self._flights: list[Flight] = []
        atexit.register(self.close)

    def __enter__(self) -> "Drone":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def state(self) -> State:
        client = self._open.client
        client.follow(lambda: client.has_fresh_state)
        state: Any = client.state
        battery = None if math.isnan(state.battery) else state.battery
        return State(**_fields_of(State, state, battery=battery, drones=list(state.drones)))

    def objects(self) -> list[Object]:
        """With the places."""
        return [Object(**each) for each in self._open.atlas()["objects"]]

    def fly(
        self,
        order: Order,
        confirm: bool = False,
        on_progress: Callable[[Progress], object] = lambda _: None,
    ) -> Outcome:
        """To its end. `confirm` says yes beforehand. An exception meanwhile brakes the drone."""
        flight = self.start(order, confirm)
        try:
            return flight.wait(on_progress=on_progress)
        finally:
            flight.cancel()

    def start(self, order: Order, confirm: bool = False) -> Flight:
        """As `fly`, without waiting."""
        flight = Flight(self._open.client, order, confirm=confirm, is_agent=self._is_agent)
        self._flights = [*(other for other in self._flights if not other.is_over), flight]
        return flight

    def preview(self, order: Order) -> Outcome:
        """What the order would do from here, with the pose at which it would end."""
        return Flight(self._open.client, order, preview=True).wait()

    def photo(self, look: str = "ahead") -> bytes:
        """A JPEG. The commander also saves the whole picture. `look` may be `down`."""
        with self._open.photos() as taken:
            if not (outcome := self.fly({"action": "photo", "look": look})):
                raise SayflyError(outcome.reply)
            if not self._open.client.wait(lambda: taken, 5):
                raise SayflyError(f"No picture came here. {outcome.reply}")
            return taken[-1]

    def stop(self) -> Outcome:
        """Brake, whoever gave the order under way, and wait until the drone is at rest."""
        return self.start("stop").wait()

    def close(self) -> None:
        """Any order of this client's that is under way is cancelled."""
        if link := self._link:
            for flight in self._flights:
                flight.cancel()
            link.client.wait(lambda: all(flight.is_over for flight in self._flights), _BRAKING_S)
            self._link = None
            link.close()
            atexit.unregister(self.close)

    @property
    def _open(self) -> "DroneLink":
        if self._link is None:
            raise SayflyError("This client has been closed.")
        return self._link


def _fields_of(record: type, message: Any, **others: Any) -> dict[str, Any]:
    names = (field.name for field in fields(record) if field.name not in others)
    return {name: getattr(message, name) for name in names} | others
