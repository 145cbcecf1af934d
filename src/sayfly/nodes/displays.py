"""What the commander shows: its state, its path, the fence, the objects and diagnostics."""

import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from geometry_msgs.msg import Point, PoseStamped, Vector3
from nav_msgs.msg import Path
from rclpy.node import Node
from rclpy.publisher import Publisher
from sayfly_msgs.msg import State
from std_msgs.msg import ColorRGBA, Header
from std_srvs.srv import Trigger
from visualization_msgs.msg import Marker, MarkerArray

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.memory import time_to_answer
from sayfly.dialogue.wording import say_problem
from sayfly.flight.leg import Leg
from sayfly.flight.odometry import ODOMETRY_FAULTS
from sayfly.geometry import Pose, compass_heading, length, pose_fields
from sayfly.nodes.agenda import Agenda
from sayfly.nodes.conversions import LATCHED, pose_message, step_message
from sayfly.settings import Settings
from sayfly.storage.textfile import compact_json
from sayfly.world.atlas import Atlas, Box

_FENCE_COLOUR = ColorRGBA(r=1.0, g=0.5, b=0.1, a=0.8)
_ERRORS = {*ODOMETRY_FAULTS, "type_mismatch", "clock_paused", "encoder_stalled"}
"""The faults in which no order to move is taken."""
_MAX_MARKED = 50
_MAX_DRAWN = 1000
_OBJECT_COLOUR = ColorRGBA(r=0.6, g=0.6, b=0.7, a=0.6)
_HOME_COLOUR = ColorRGBA(r=0.2, g=0.8, b=0.3, a=1.0)


class Displays:
    """Publishes `state`, `plan`, `proposed_plan`, `markers`, `/diagnostics` and the agenda."""

    def __init__(self, node: Node, conversation: Conversation, settings: Settings) -> None:
        self._node, self._conversation, self._settings = node, conversation, settings
        self._pilot = conversation.pilot
        self.frame = settings.ros.odom_frame
        self._state = node.create_publisher(State, "state", LATCHED)
        self._path = node.create_publisher(Path, "plan", LATCHED)
        self._proposal = node.create_publisher(Path, "proposed_plan", LATCHED)
        self._agenda = Agenda(node, conversation, settings.dialogue.units == "imperial")
        self._markers = node.create_publisher(MarkerArray, "markers", LATCHED)
        self._diagnostics = node.create_publisher(DiagnosticArray, "/diagnostics", 1)
        node.create_service(Trigger, "atlas", self._on_atlas)
        self._shown_paths: dict[Publisher, list[Leg]] = {}
        self._drawer = ThreadPoolExecutor(1, "path")
        self._shown_fence: object = None
        self._has_shown = False

    def show_state(self, now: float, tick: int) -> None:
        drone, job, memory = self._pilot.drone, self._pilot.job, self._conversation
        battery = self._conversation.failsafes.battery
        is_open = now - memory.asked_at <= time_to_answer(memory.question, self._settings.dialogue)
        state = State(
            header=self._header(),
            tick=tick,
            phase=self._pilot.phase(now),
            engaged=self._pilot.engaged,
            airborne=drone.airborne,
            **pose_fields(drone.odometry.pose),
            height_m=drone.height_m,
            heading_deg=compass_heading(drone.odometry.pose.yaw, self._settings.flight.north_yaw),
            speed_mps=length(drone.odometry.velocity),
            cruise_speed_mps=float(drone.cruise_mps),
            battery=math.nan if battery is None else battery,
            failsafe=self._conversation.failsafes.active,
            question=memory.question.reply if memory.question and is_open else "",
            answers=memory.question.answers if memory.question and is_open else [],
        )
        if job:
            state.step, state.steps = job.index, list(map(step_message, job.plan))
            state.id = self._conversation.label_of(job.id)
            state.progress = float(job.current.progress) if job.current else 0.0
        self._state.publish(state)

    def show_course(self) -> None:
        """Only when it has changed. A long path is slow to build, so another thread does that."""
        for publisher, legs in (
            (self._path, self._pilot.legs_ahead()),
            (self._proposal, list(self._conversation.proposed_legs)),
        ):
            if legs != self._shown_paths.get(publisher):
                self._shown_paths[publisher] = legs
                self._drawer.submit(self._draw, publisher, legs, self._header())
        self._agenda.show()
        home = self._pilot.drone.home or Pose()
        atlas = self._pilot.drone.atlas
        if (home, self.frame, atlas) != self._shown_fence:
            self._shown_fence = home, self.frame, atlas
            markers = [*self._fence_markers(home), *self._atlas_markers(atlas)]
            clear = Marker(header=self._header(), action=Marker.DELETEALL)
            self._markers.publish(
                MarkerArray(markers=[clear, *markers] if self._has_shown else markers)
            )
            self._has_shown = True

    def show_health(self, now: float, backend: str) -> None:
        troubles = self._conversation.troubles(now)
        reasons = [problem.reason for problem in troubles]
        level = DiagnosticStatus.WARN if _ERRORS.isdisjoint(reasons) else DiagnosticStatus.ERROR
        message = " ".join(say_problem(problem, imperial=False) for problem in troubles)
        status = DiagnosticStatus(
            level=level if troubles else DiagnosticStatus.OK,
            name=f"{self._node.get_fully_qualified_name()}: flight",
            hardware_id=self._node.get_namespace(),
            message=message or self._pilot.phase(now),
            values=[
                KeyValue(key="encoder", value=backend),
                KeyValue(key="control", value=self._pilot.control),
                KeyValue(key="faults", value=" ".join(reasons)),
            ],
        )
        self._diagnostics.publish(DiagnosticArray(header=self._header(), status=[status]))

    def close(self) -> None:
        self._drawer.shutdown(cancel_futures=True)
        self._agenda.close()

    def _on_atlas(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        """All of it, as JSON for Sayfly's own client. The markers hold only so many."""
        atlas = self._pilot.drone.atlas
        places = (atlas.located(place) for place in atlas.places)
        boxes = [
            *atlas.boxes.values(),
            *(Box.around(p.name, p.pose.position, (0, 0, 0)) for p in places),
        ]
        objects = [
            {
                "name": box.name,
                "centre": box.centre.tolist(),
                "size": np.subtract(box.high, box.low).tolist(),
            }
            for box in boxes
        ]
        response.success, response.message = True, compact_json({"objects": objects}, digits=3)
        return response

    def _draw(self, publisher: Publisher, legs: list[Leg], header: Header) -> None:
        poses = [leg.start.pose for leg in legs[:1]]
        for leg in (leg for top in legs for leg in top.walk() if not leg.children):
            poses += [*leg.reference.poses()][1:] if leg.reference else [leg.end.pose]
        every = len(poses) // _MAX_DRAWN + 1
        poses = poses[:-1:every] + poses[-1:]
        stamped = [PoseStamped(header=header, pose=pose_message(pose)) for pose in poses]
        publisher.publish(Path(header=header, poses=stamped))

    def _header(self) -> Header:
        return Header(stamp=self._node.get_clock().now().to_msg(), frame_id=self.frame)

    def _atlas_markers(self, atlas: Atlas) -> Iterator[Marker]:
        """Of so many, since building them holds up the flight loop."""
        header, boxes = self._header(), list(atlas.boxes.values())[:_MAX_MARKED]
        labels = [(place.name, atlas.located(place).pose) for place in atlas.places[:_MAX_MARKED]]
        for id, box in enumerate(boxes):
            x, y, z = box.centre.tolist()
            labels.append((box.name, Pose(x, y, box.high[2] + 0.3)))
            sizes = (max(0.01, high - low) for low, high in zip(box.low, box.high, strict=True))
            scale, pose = (
                Vector3(**dict(zip("xyz", sizes, strict=True))),
                pose_message(Pose(x, y, z)),
            )
            yield Marker(
                header=header,
                ns="objects",
                id=id,
                type=Marker.CUBE,
                pose=pose,
                scale=scale,
                color=_OBJECT_COLOUR,
            )
        for id, (name, at) in enumerate(labels):
            yield Marker(
                header=header,
                ns="names",
                id=id,
                type=Marker.TEXT_VIEW_FACING,
                text=name,
                pose=pose_message(at),
                scale=Vector3(z=0.3),
                color=_HOME_COLOUR,
            )

    def _fence_markers(self, home: Pose) -> list[Marker]:
        fence = self._settings.fence
        xs, ys = (fence.x_min_m, fence.x_max_m), (fence.y_min_m, fence.y_max_m)
        outline = [(xs[i], ys[j]) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
        if fence.shape != "box":
            angles = (math.tau * i / 48 for i in range(49))
            outline = [
                (home.x + fence.radius_m * math.cos(a), home.y + fence.radius_m * math.sin(a))
                for a in angles
            ]
        if fence.shape == "both":
            outline = [(sorted((x, *xs))[1], sorted((y, *ys))[1]) for x, y in outline]
        markers = [
            Marker(
                header=self._header(),
                ns="home",
                type=Marker.SPHERE,
                pose=pose_message(home),
                color=_HOME_COLOUR,
            )
        ]
        for index, height in enumerate((fence.floor_m, fence.ceiling_m)):
            points = [Point(x=x, y=y, z=home.z + height) for x, y in outline]
            markers.append(
                Marker(
                    header=self._header(),
                    ns="fence",
                    id=index,
                    type=Marker.LINE_STRIP,
                    points=points,
                    color=_FENCE_COLOUR,
                )
            )
        for marker in markers:
            marker.scale.x = marker.scale.y = marker.scale.z = 0.3 if marker.ns == "home" else 0.05
        return markers
