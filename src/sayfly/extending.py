"""What another package needs to add an action or a vehicle."""

from sayfly.flight.behaviour import Behaviour, Ending
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg
from sayfly.flight.planner import stay
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference
from sayfly.geometry import Pose, Velocity, quaternion_of, turned
from sayfly.language.readback import by_amounts
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone, nothing_to_undo
from sayfly.registry.slots import DISTANCE, Choice, Flag, Name, Number, PlaceName
from sayfly.registry.vehicle import VehicleType
from sayfly.vehicles.vehicle import Motion, Telemetry

__all__ = [
    "DISTANCE",
    "Action",
    "Behaviour",
    "Choice",
    "Ending",
    "Flag",
    "Leg",
    "Motion",
    "Name",
    "Number",
    "PlaceName",
    "Pose",
    "Problem",
    "Reference",
    "RefusalError",
    "Step",
    "Telemetry",
    "Travel",
    "VehicleType",
    "Velocity",
    "by_amounts",
    "cannot_be_undone",
    "nothing_to_undo",
    "quaternion_of",
    "stay",
    "turned",
]
