"""Commands that are acknowledged and repeated, as generators that yield until the next tick."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.vehicles.mavlink.link import Link
from sayfly.vehicles.mavlink.status import Status

Procedure = Iterator[None]

_ATTEMPTS = 4
_ACK_S = 0.8
_EFFECT_S = 2.5
_IN_PROGRESS_S = 6.0
_LOOK_S = 3.0
_REASON_S = 0.6
"""The words come apart from the refusal, and often after it."""
_RESULTS = {
    mav.MAV_RESULT_TEMPORARILY_REJECTED: "rejected for now",
    mav.MAV_RESULT_DENIED: "denied",
    mav.MAV_RESULT_UNSUPPORTED: "unsupported",
}


class DeniedError(Exception):
    """Its message is the reason."""


@dataclass(frozen=True)
class Command:
    """One MAVLink command, and how to tell that it has worked."""

    purpose: str
    """It completes "the autopilot would not"."""
    id: int
    fields: Sequence[float]
    has_worked: Callable[[], bool]
    """By the autopilot's state, since an acknowledgement can be lost, or be followed by nothing."""
    before_sending: Callable[[], None] = lambda: None
    """It may raise DeniedError."""
    needs_effect: bool = True
    ask_why: Callable[[], None] = lambda: None
    """Called on a refusal, to make the autopilot say its reasons."""


class Commands:
    """Sends a command until it is acknowledged or has worked."""

    def __init__(self, link: Link, status: Status, name: str) -> None:
        self._link, self._status, self._name = link, status, name

    def wait(self, condition: Callable[[], object], seconds: float) -> Generator[None, None, bool]:
        """Whether it came true."""
        deadline = self._link.now + seconds
        while not condition():
            if self._link.now >= deadline:
                return False
            yield
        return True

    def look(self) -> Procedure:
        """Wait for a new heartbeat, since the last may be from before the pilot took over."""
        asked_at = self._link.now
        self._link.command(mav.MAV_CMD_REQUEST_MESSAGE, mav.MAVLINK_MSG_ID_HEARTBEAT)
        if not (yield from self.wait(lambda: self._status.since("HEARTBEAT", asked_at), _LOOK_S)):
            raise DeniedError(f"{self._name} sends no heartbeat")

    def run(self, command: Command) -> Procedure:
        """Raises DeniedError, with the autopilot's own words if it has any."""
        link, status = self._link, self._status
        began_at = link.now

        def result() -> int | None:
            ack = status.since(command.id, began_at)
            return int(ack.result) if ack else None

        for attempt in range(_ATTEMPTS):
            yield from self.look()
            if command.has_worked():
                return
            command.before_sending()
            began_at = began_at if attempt else link.now
            link.command(command.id, *command.fields, attempt=attempt)
            if (yield from self.wait(lambda: command.has_worked() or result() is not None, _ACK_S)):
                break
        yield from self.wait(
            lambda: command.has_worked() or result() != mav.MAV_RESULT_IN_PROGRESS, _IN_PROGRESS_S
        )
        is_accepted = result() == mav.MAV_RESULT_ACCEPTED
        if is_accepted and not command.needs_effect:
            return
        if not (is_accepted or command.has_worked()):
            command.ask_why()
        if not (yield from self.wait(command.has_worked, _EFFECT_S if is_accepted else _REASON_S)):
            reasons = ". ".join(status.status_text.take(began_at, link.now)) or _outcome(result())
            raise DeniedError(f"{self._name} would not {command.purpose}: {reasons}")


def _outcome(result: int | None) -> str:
    if result is None:
        return f"it answered none of {_ATTEMPTS} requests"
    if result in (mav.MAV_RESULT_ACCEPTED, mav.MAV_RESULT_IN_PROGRESS):
        return "it agreed, and then did nothing"
    return f"{_RESULTS.get(result, 'failed')}, with no reason given. A ground station may show one"
