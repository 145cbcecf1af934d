"""Each setting's meaning and range. The defaults are in `config/sayfly.yaml`."""

import math
import re
from typing import Any, Literal

from pydantic import Field, field_validator, model_validator

from sayfly.storage.yamlfile import Section

FARTHEST_M = 1e7
"""The range of the box's edges."""


def _within(low: float, high: float, description: str) -> Any:
    return Field(ge=low, le=high, description=description)


def _is_numbers(text: str) -> bool:
    return all(re.fullmatch(r"[-+]?\d+(\.\d*)?", word) for word in text.replace(",", " ").split())


class EncoderSettings(Section):
    """Which model turns sentences into vectors, and how it is run."""

    model: str = Field(min_length=1, description="A sentence-transformers hub name or folder.")
    device: Literal["auto", "cpu", "cuda", "reference"] = Field(
        description="cpu is ONNX Runtime; reference is plain sentence-transformers."
    )
    precision: Literal["int8", "float32"] = Field(description="Of the weights, on the CPU.")
    threads: int = _within(1, 64, "CPU threads for one sentence.")


class LanguageSettings(Section):
    """Which phrases the interpreter knows, and how sure it must be before it acts."""

    method: Literal["adapted", "nearest-label"] = Field(description="How an action is chosen.")
    labels: str = Field(description="The label file of nearest-label; empty for the nine labels.")
    phrases: str = Field(description="A file or folder of phrases to add to the built-in ones.")
    adapter: str = Field(description="A file from `sayfly adapt`; empty finds one; none for none.")
    actions: str = Field(description="A file of your own actions; empty for none.")
    min_similarity: float = _within(0, 1, "The cosine under which nothing is accepted.")
    harmless_confidence: float = _within(0, 1, "To accept a wait, photo, status or slowing.")
    motion_confidence: float = _within(0, 1, "To accept a move or a turn.")
    risky_confidence: float = _within(0, 1, "To accept take-off, landing, home, speed or a job.")
    ask_confidence: float = _within(0, 1, "To ask 'did you mean' rather than refuse.")
    stop_confidence: float = _within(0, 1, "To stop, whatever else may have been meant.")


class FenceSettings(Section):
    """The volume that the drone must stay inside."""

    shape: Literal["cylinder", "box", "both"] = Field(
        description="A radius or an edge that you set holds, whatever the shape."
    )
    radius_m: float = _within(0.5, 10_000, "Of the cylinder, around home.")
    x_min_m: float = _within(-FARTHEST_M, FARTHEST_M, "Of the box, in the odometry's frame.")
    x_max_m: float = _within(-FARTHEST_M, FARTHEST_M, "Of the box, in the odometry's frame.")
    y_min_m: float = _within(-FARTHEST_M, FARTHEST_M, "Of the box, in the odometry's frame.")
    y_max_m: float = _within(-FARTHEST_M, FARTHEST_M, "Of the box, in the odometry's frame.")
    floor_m: float = _within(0.1, 1000, "The lowest height in flight, above home.")
    ceiling_m: float = _within(0.2, 1000, "The greatest height, above home.")

    @model_validator(mode="after")
    def _has_room(self) -> "FenceSettings":
        for low, high in (("x_min_m", "x_max_m"), ("y_min_m", "y_max_m"), ("floor_m", "ceiling_m")):
            if getattr(self, low) >= getattr(self, high):
                raise ValueError(f"{low} must be less than {high}")
        return self


class LimitSettings(Section):
    """The most that an order may ask for, and when it must be confirmed."""

    max_speed_mps: float = _within(0.1, 30, "No faster order is accepted.")
    max_acceleration_mps2: float = _within(0.2, 10, "Of the commanded velocity, except on stop.")
    stopping_s: float = _within(0.1, 5, "The vehicle's stopping distance, divided by its speed.")
    confirm_over_m: float = _within(0.1, 10_000, "A longer single move asks first.")
    confirm_plan_m: float = _within(1, 1e6, "A job with a longer path asks first.")
    confirm_plan_s: float = _within(1, 1e6, "A job that takes longer asks first.")
    confirm_takeoff: bool = Field(description="Whether a take-off asks first; mavlink always does.")
    max_turn_deg: float = _within(180, 3600, "The largest single turn.")
    max_wait_s: float = _within(1, 3600, "The longest single wait.")
    open_move_s: float = _within(1, 600, "The time limit of an open move ('keep going').")


class FlightSettings(Section):
    """The default speeds and amounts of steps, and the tolerances of flying them."""

    cruise_speed_mps: float = _within(0.05, 30, "Until an order changes it.")
    turn_rate_dps: float = _within(5, 180, "The greatest yaw rate.")
    landing_speed_mps: float = _within(0.1, 2, "The rate of descent in a landing.")
    takeoff_altitude_m: float = _within(0.2, 100, "Of a take-off with no height stated.")
    step_m: float = _within(0.05, 10, "Of a move with no amount stated.")
    step_deg: float = _within(1, 180, "Of a turn with no amount stated.")
    wait_s: float = _within(0.1, 60, "Of a wait with no time stated.")
    arrival_m: float = _within(0.01, 5, "How near the target counts as arrived.")
    arrival_deg: float = _within(0.2, 30, "How near the heading counts as arrived.")
    touchdown_m: float = _within(
        0.05, 1000, "With no landed state, how high above known ground it may land."
    )
    stall_timeout_s: float = _within(1, 60, "A step that makes no progress for this long fails.")
    odometry_timeout_s: float = _within(0.1, 5, "Older odometry counts as lost.")
    odometry_jump_m: float = _within(0.1, 100, "A step this far beyond any flight is a jump.")
    north_yaw: float = _within(-math.tau, math.tau, "The odometry's yaw of north, in radians.")


class DialogueSettings(Section):
    """The units of replies, and how long questions and orders stay valid."""

    units: Literal["auto", "metric", "imperial"] = Field(
        description="Of replies; auto follows the last unit that the user said."
    )
    question_timeout_s: float = _within(1, 300, "How long a question waits for its answer.")
    max_delay_s: float = _within(0.1, 60, "An order not understood within this time is dropped.")
    max_heard_age_s: float = _within(1, 120, "A `heard` message begun longer ago is dropped.")
    min_heard_confidence: float = _within(0, 1, "A less sure `heard` message leads to a question.")
    photo_folder: str = Field(description="Empty for `photos` in the user's data folder.")


class SpeechSettings(Section):
    """How the drone listens, how it is addressed, and how it speaks."""

    engine: Literal["moonshine", "vosk"] = Field(description="The recogniser.")
    model: str = Field(description="Its model, by name or folder; empty for the engine's default.")
    microphone: str = Field(description="Any part of its name; empty for the default; or none.")
    addressing: Literal["auto", "open", "call_sign", "push_to_talk"] = Field(
        description="auto is open for a simulated vehicle, and call_sign for any other."
    )
    call_sign: str = Field(
        pattern=r"^[A-Za-z]+( [A-Za-z]+){0,2}$",
        description="One to three words that name the drone.",
    )
    min_confidence: float = _within(0, 1, "Speech that is heard less surely leads to a question.")
    replies: bool = Field(description="Whether a drone that listens also speaks.")
    loudspeaker: str = Field(description="Any part of its name; empty for the default.")
    voice: str = Field(pattern=r"^\w[\w+/-]*$", description="An eSpeak NG voice.")


class PlaceSettings(Section):
    """How near the drone may come to objects, and where marked places are kept."""

    stand_off_m: float = _within(0.2, 50, "How far from an object a flight to it ends.")
    clearance_m: float = _within(0.05, 20, "How near to an object any move may pass.")
    object_lifetime_s: float = _within(0, 86_400, "Of an object not reported again; 0 for ever.")
    file: str = Field(description="Of marked places; empty for places.yaml in the data folder.")
    origin: str = Field(
        max_length=100, description="A name for the odometry's origin, if it is the same every run."
    )


class FleetSettings(Section):
    """How far the drones of a fleet keep from one another."""

    separation_m: float = _within(0.2, 100, "A drone holds rather than come nearer to another.")
    hold_timeout_s: float = _within(1, 600, "A plan that is held for this long fails.")


class KnowledgeSettings(Section):
    """Which model answers questions about objects, and how long to wait for it."""

    model: str = Field(description="The encoder of the knowledge node. Empty for the trained one.")
    timeout_s: float = _within(0.1, 30, "How long the commander waits for that node.")


class FailsafeSettings(Section):
    """What the drone does on a low battery, a lost link or a breach of the fence."""

    low_battery: float = _within(0, 1, "The charge at which the drone returns home and lands.")
    critical_battery: float = _within(0, 1, "The charge at which it lands where it is.")
    flight_minutes: float = _within(0.5, 10_000, "On a full battery, until readings show better.")
    battery_for_s: float = _within(0.1, 60, "How long a low reading must last.")
    speed_mps: float = _within(0.1, 30, "Of a return, unless the cruise speed that is set is more.")
    link_timeout_s: float = _within(0.2, 60, "Heartbeat silence after which it hovers.")
    link_action: Literal["return", "land", "hover"] = Field(description="If the silence lasts.")
    link_action_after_s: float = _within(0, 600, "How long it hovers before that.")
    fence_margin_m: float = _within(0.1, 100, "Pushed this far out of the fence, it turns back.")
    fence_land_m: float = _within(0.2, 10_000, "Pushed this far out, it lands.")


class ConsoleSettings(Section):
    """Where the web console listens, and how it is secured."""

    port: int = _within(0, 65_535, "Zero takes any that is free. `--console` sets it.")
    address: str = Field(description="To listen on. Any but loopback needs a token.")
    names: str = Field(description="Further host names that the page may be opened by.")
    token_file: str = Field(description="Empty for none on loopback, and else one that is made.")
    certificate: str = Field(description="A PEM file, to serve over TLS; empty for none.")
    key: str = Field(description="The certificate's key, if it is in a file of its own.")


class LogSettings(Section):
    """Whether flights are logged, where, and how much is kept."""

    enabled: bool = Field(description="Whether each run writes a flight log.")
    folder: str = Field(description="Empty for `flights` in the user's data folder.")
    keep_days: float = _within(0.01, 36_500, "Older logs and recordings are deleted.")
    keep_mb: float = _within(0.1, 1e6, "Beyond this in all, the oldest are deleted.")
    audio: bool = Field(description="Whether the audio of each utterance is kept too.")


class RosSettings(Section):
    """The frames, the velocity message and the scheduling that the nodes use."""

    stamped_cmd_vel: bool = Field(description="TwistStamped on cmd_vel; false sends Twist.")
    odom_frame: str = Field(min_length=1, description="The fixed frame of simulated vehicles.")
    base_frame: str = Field(min_length=1, description="The frame_id of cmd_vel.")
    publish_tf: bool = Field(description="Sayfly's vehicles also publish their pose on /tf.")
    realtime: bool = Field(description="Fly at real-time priority, where the system allows it.")


class SimSettings(Section):
    """The lag, wind and battery of the built-in simulated drone."""

    lag_s: float = _within(0.02, 1, "The time constant of the embedded drone's velocity.")
    wind_mps: float = _within(0, 10, "The mean wind; a twentieth of it shows as drift.")
    wind_from_deg: float = _within(0, 360, "Where the wind comes from: +y is 0, +x is 90.")
    battery_minutes: float = _within(0.05, 10_000, "Hover time on a full battery.")
    seed: int = _within(0, 2**31 - 1, "Of the gusts.")
    gps_origin: str = Field(
        description="The origin's latitude, longitude and altitude; empty for no fix."
    )

    @property
    def gps_numbers(self) -> tuple[float, ...]:
        """The three of `gps_origin`, or none. The altitude may be left out."""
        numbers = tuple(map(float, self.gps_origin.replace(",", " ").split()))
        return (*numbers, 0.0) if len(numbers) == 2 else numbers

    @field_validator("gps_origin")
    @classmethod
    def _is_on_the_earth(cls, text: str) -> str:
        numbers = cls.model_construct(gps_origin=text).gps_numbers if _is_numbers(text) else ()
        limits = zip(numbers, (90, 180, 10_000), strict=False)
        if text and not (len(numbers) == 3 and all(abs(n) <= most for n, most in limits)):
            raise ValueError(
                "give a latitude, a longitude and an altitude, as 47.3977, 8.5456, 488"
            )
        return text


class GazeboSettings(Section):
    """What the drone that is simulated in Gazebo carries."""

    camera: bool = Field(description="Whether the drone carries a camera, which needs OpenGL.")


class MavlinkSettings(Section):
    """How Sayfly connects and talks to a PX4 or ArduPilot autopilot."""

    connect: str = Field(description="The autopilot's serial device, or UDP or TCP address.")
    system_id: int = _within(0, 255, "The autopilot's MAVLink system; 0 for the first one heard.")
    rate_hz: float = _within(10, 50, "Of the position that is asked for, and of the setpoints.")
    liftoff_m: float = _within(0.2, 5, "How high ArduCopter climbs by itself in a take-off.")
    connect_timeout_s: float = _within(1, 3600, "How long to wait for the first heartbeat.")
    link_timeout_s: float = _within(0.5, 10, "The autopilot's silence after which Sayfly lets go.")


class Settings(Section):
    """The whole checked configuration of one drone, a section for each subject."""

    encoder: EncoderSettings
    language: LanguageSettings
    fence: FenceSettings
    limits: LimitSettings
    flight: FlightSettings
    dialogue: DialogueSettings
    speech: SpeechSettings
    places: PlaceSettings
    fleet: FleetSettings
    knowledge: KnowledgeSettings
    failsafe: FailsafeSettings
    console: ConsoleSettings
    log: LogSettings
    ros: RosSettings
    sim: SimSettings
    gazebo: GazeboSettings
    mavlink: MavlinkSettings
