"""For programs that command a running drone."""

from sayfly.client.drone import Drone, Flight
from sayfly.client.records import Object, Outcome, Progress, State

__all__ = ["Drone", "Flight", "Object", "Outcome", "Progress", "State"]
