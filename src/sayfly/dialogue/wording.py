"""Problems and reports, in the user's units."""

import math
from collections.abc import Iterator

from sayfly.flight.drone_state import DroneState
from sayfly.flight.leg import Leg
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem
from sayfly.geometry import compass_heading, length
from sayfly.language.interpretation import Interpretation
from sayfly.language.readback import read_back, say_duration, say_heading, say_number, the
from sayfly.language.readback import say_length as say_exact_length
from sayfly.language.reading.units import FOOT
from sayfly.plan import LAND, PAUSE, STOP, Plan, Step

_PROBLEMS = {
    "on_the_ground": "I am on the ground. Say 'take off' first.",
    "ceiling": "That is {excess} above the ceiling of {limit}.",
    "floor": "That is {excess} below the floor of {limit}. To come all the way down, say 'land'.",
    "fence": "That is {excess} outside the fence {where}.",
    "obstacle": "That would take me too near {thing}.",
    "object_lost": "An object that was reported is not being avoided.",
    "no_route": "I find no way to {thing} that is clear of the objects.",
    "no_place": "I know of no {detail} here.",
    "no_fix": "I have no GPS fix, so I cannot tell where that is.",
    "holding": "Holding: {detail} is in the way.",
    "drone_in_the_way": "I held for {most} s, and {detail} is still in the way, so I give up.",
    "no_shared_frame": "I cannot see {detail}, so we do not avoid one another. "
    "Give us the same places.origin, or a GPS fix each.",
    "name_taken": "An object is already called {detail}. Choose another name.",
    "speed_limit": "That is {excess}/s over the speed limit of {limit}/s.",
    "too_slow": "That is {excess}/s under the lowest speed of {limit}/s.",
    "turn_limit": "That is {over} degrees over the limit of {most} for one turn.",
    "wait_limit": "That is {over} s over the limit of {most} s for one wait.",
    "too_many_steps": "That is {over} more than the limit of {most} steps ahead.",
    "not_finished": "I can undo only a finished move or turn.",
    "bad_step": "{detail}.",
    "not_closed": "An endless loop must end each round where it began. This one moves {rough} on.",
    "loop_too_long": "A loop that moves on with each round may have at most {most} steps in all.",
    "loop_too_quick": "An endless loop needs a move or a wait in it.",
    "never_reached": "The step before it never ends.",
    "ended_by_condition": "The condition holds, so I fly no further.",
    "never_met": "Those steps would never bring that condition about.",
    "curve_too_long": "That curve is too long. Fly fewer laps, or put one in a loop.",
    "too_many_lanes": "That is {over} lanes over the limit of {most}.",
    "no_area": "{Thing} is only a place, and has no top to survey.",
    "no_trail": "I have flown nowhere since the take-off, or since I last retraced.",
    "nothing_to_avoid": "A keep-out holds for one plan only, so give it with the moves.",
    "cannot_combine": "Only straight moves in different directions, and one turn, go together.",
    "cannot_follow": "{Thing} is a place, and I follow only objects.",
    "object_lost_from_view": "I have lost {thing}. Hovering.",
    "follow_at_fence": "I have reached the fence, and follow no further. Hovering.",
    "nothing_to_resume": "There is nothing to resume.",
    "no_battery": "The vehicle reports no battery, so I cannot go by it.",
    "no_condition": "There is no condition {most}.",
    "too_many_conditions": "At most {most} conditions can stand. Cancel one first.",
    "battery_short": "That takes about {time}, and the battery turns low in about {time_left}.",
    "no_odometry": "I have no odometry: nothing has been published on odom.",
    "stale_odometry": "The odometry has ceased, so I command zero velocity.",
    "bad_odometry": "The odometry holds NaN or no orientation, so I command zero velocity.",
    "odometry_jump": "The odometry has jumped, so I command zero velocity.",
    "frame_in_doubt": "The odometry has jumped, so home, the fence and places may have moved.",
    "type_mismatch": "{detail}.",
    "timeout": "Timeout: the vehicle made no progress for {most} s. Something holds it back, or it "
    "does not follow cmd_vel.",
    "unsettled": "I came near, but could not settle: I am {rough} off{noise}. "
    "Widen flight.arrival_m and flight.arrival_deg.",
    "touchdown_unconfirmed": "The descent has ceased, but touchdown is unconfirmed. "
    "I am still landing.",
    "not_landed": "Touchdown is still unconfirmed, so the motors may be on. I go on landing.",
    "touchdown_in_doubt": "I may be on the ground. Say 'take off' first.",
    "commander_stalled": "I was held up for {over} s, so I have dropped every plan.",
    "error": "I failed on that order. See the log.",
    "vehicle_refused": "The vehicle refused: {detail}.",
    "touched_down": "The vehicle says that it has landed.",
    "released": "You have control. Say 'you have control' to give it back.",
    "pilot": "The pilot has the sticks.",
    "failsafe": "The autopilot's failsafe has control.",
    "failsafe_active": "A failsafe is flying ({detail}).",
    "battery_too_low": "The battery is at {charge:.0%}. Take-off needs {needed:.0%}.",
    "no_camera": "There is no camera, so I took no photo.",
    "photo_failed": "I took no photo: {detail}.",
    "no_service": "No node answers for {detail}.",
    "other_drone": "That is for another drone.",
    "action_failed": "That action failed: {detail}.",
    "low_battery": "The battery is low. Returning home to land.",
    "critical_battery": "The battery is critical. Landing here.",
    "link_lost": "The operator's link is lost. Hovering.",
    "link_gone": "The operator's link is still lost. Ending the flight.",
    "fence_breach": "I am being pushed out of the fence. Turning back.",
    "blown_away": "I cannot stay inside the fence. Landing here.",
    "clock_paused": "The clock is paused. I take no order to move until it runs.",
    "clock_reset": "The clock was reset, so I have dropped the plan.",
    "encoder_stalled": "The encoder has stalled. Until it is back I can only hover or land.",
    "gpu_lost": "The GPU has failed, so I understand on the CPU.",
    "flood": "Orders are flooding in. I take no order to move from that sender until they cease.",
    "two_operators": "Two operators gave orders at once. I fly neither.",
    "taken_over": "One operator's order has replaced another's.",
    "duplicate": "Another operator has just given that order. I fly it once.",
    "microphone_lost": "The microphone is lost. I cannot hear you.",
    "restarted": "I was restarted in flight.",
    "home_guessed": "I found the drone in the air with no record of home, so home is the origin.",
    "home_not_kept": "A restart in flight would lose home. {detail}.",
    "before_stop": "Not flown: that order was given before the last halt.",
    "too_late": "Not flown: that order is too old. Give it again.",
    "overloaded": "Not flown: too many orders are waiting.",
    "shutdown": "The commander is shutting down.",
}
_HOLDERS = {
    "commander": "you have control",
    "pilot": "the pilot has the sticks",
    "failsafe": "the autopilot's failsafe has control",
}
_UNEVEN_M, _ON_A_POINT_DEG = 0.5, 2
NOTES = {
    "at_the_fence": "That is as far as I may go.",
    "not_so": "That condition does not hold, so I skip those steps.",
    "shown_rounds": "That loop has no end, so it is shown for two rounds.",
    "shown_briefly": "That has no end, so it is shown for 10 s.",
    "time_limit": "That is the time limit of an open move.",
}


def say_problem(problem: Problem, imperial: bool) -> str:
    """Nothing, for a cause that the user knows, such as their own "stop"."""
    limit = say_exact_length(problem.limit, imperial)
    return _PROBLEMS.get(problem.reason, "").format(
        excess=say_exact_length(problem.excess, imperial),
        limit=limit,
        where=f"at {problem.detail} = {limit}" if problem.detail else f"of {limit} around home",
        over=say_number(problem.excess),
        rough=say_rough_length(problem.excess, imperial, 2),
        noise=f", with {say_rough_length(problem.limit, imperial, 2)} of noise in the odometry"
        * bool(problem.limit),
        most=say_number(problem.limit),
        charge=problem.excess,
        needed=problem.limit,
        time=say_rough_time(problem.excess),
        time_left=say_rough_time(problem.limit),
        Thing=the(problem.detail)[:1].upper() + the(problem.detail)[1:],
        thing="home" if problem.detail == "home" else the(problem.detail),
        detail=problem.detail.rstrip(".") or "it gave no reason",
    )


def say_rough_time(seconds: float) -> str:
    return say_duration(round(seconds) if seconds < 120 else 30 * round(seconds / 30))


def say_failsafe(reason: str, plan: Plan) -> str:
    if reason == "low_battery" and plan[0] == LAND:
        return "The battery is low, and I cannot be sure of the way home. Landing here."
    return _PROBLEMS[reason]


def say_plan(result: Interpretation, pilot: Pilot, imperial: bool) -> str:
    """The readback, unless the plan would change nothing."""
    drone, plan = pilot.drone, result.plan
    if plan in ((STOP,), (PAUSE,)) and not pilot.engaged:
        return f"I am not flying the drone: {_HOLDERS[pilot.control]}."
    if plan in ((STOP,), (PAUSE,), (LAND,)) and not drone.airborne and not pilot.is_moving:
        return "On the ground."
    if plan in ((STOP,), (PAUSE,)) and pilot.landing and pilot.landing.may_be_down:
        return "I am too near the ground to hover."
    here = drone.situation(interrupted=True)
    is_up = here.pose.z - here.takeoff_z >= drone.settings.fence.floor_m
    if result.plan == (Step("takeoff"),) and is_up and not pilot.is_touchdown_in_doubt:
        return "Already in the air."
    if not any(step.spec.is_read_back for step in plan):
        return ""
    return result.reply if result.reason == "stop" else read_back(result.plan, imperial)


def say_remarks(legs: list[Leg], imperial: bool) -> Iterator[str]:
    """What the readback adds once the plan is planned."""
    yield from filter(None, (leg.step.spec.remark(leg, imperial) for leg in legs))
    start = legs[0].start
    if start.facing and legs[-1].end.facing == start.facing and any(leg.length_m for leg in legs):
        yield f"I keep facing {the(start.facing)}."
    faced = next((leg.start.facing for top in legs for leg in top.walk() if leg.start.facing), "")
    if faced and legs[-1].end.airborne and legs[-1].end.facing != faced:
        yield f"That ends my facing {the(faced)}."
    # Later heights are above home, which a user who sees only this ground would not expect.
    if legs[0].end.airborne and start.home and not start.airborne:
        rise = start.pose.z - start.home.z
        if abs(rise) > _UNEVEN_M:
            side = "above" if rise > 0 else "below"
            yield f"The ground here reads {say_rough_length(abs(rise), imperial)} {side} home."


def say_status(
    topic: str | None, drone: DroneState, battery: float | None, imperial: bool, now: float
) -> str:
    charge = "The vehicle reports no battery." if battery is None else f"Battery {battery:.0%}."
    if topic == "battery":
        return charge
    if fault := drone.odometry.fault(now):
        return say_problem(Problem(fault), imperial)
    pose, north = drone.odometry.pose, drone.settings.flight.north_yaw
    heading = round(compass_heading(pose.yaw, north))
    if abs(math.remainder(heading, 45)) <= _ON_A_POINT_DEG:
        heading = 45 * round(heading / 45)
    answers = {
        "height": f"Height {say_rough_length(drone.height_m, imperial)}."
        if drone.airborne
        else "On the ground.",
        "heading": f"Facing {say_heading(heading)}.",
        "position": _position(drone, imperial),
        "speed": f"Speed {say_rough_length(length(drone.odometry.velocity), imperial)}/s. "
        f"Cruise speed {say_rough_length(drone.cruise_mps, imperial)}/s.",
    }
    return answers.get(topic or "") or " ".join(
        [answers["height"], answers["heading"], answers["position"], charge]
    )


def _position(drone: DroneState, imperial: bool) -> str:
    pose, home = drone.odometry.pose, drone.home or drone.odometry.pose
    distance = math.hypot(pose.x - home.x, pose.y - home.y)
    if distance < 0.15:
        return "Above home." if drone.airborne else "At home."
    bearing = compass_heading(
        math.atan2(pose.y - home.y, pose.x - home.x), drone.settings.flight.north_yaw
    )
    return (
        f"{say_rough_length(distance, imperial)} {say_heading(45 * round(bearing / 45))} of home."
    )


def say_rough_length(metres: float, imperial: bool, digits: int = 1) -> str:
    unit = FOOT if imperial else 1
    return say_exact_length(round(metres / unit, digits) * unit, imperial)
