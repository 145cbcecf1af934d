"""Publishes a vehicle's camera frames, and passes on the requests for them."""

import array
from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.time import Time
from sensor_msgs.msg import Image
from std_msgs.msg import Empty, Header

from sayfly.geometry import Look
from sayfly.nodes.camera_feed import CAMERAS
from sayfly.vehicles.vehicle import Frame, Photographer, Vehicle


class VehicleCameras:
    """Only a camera that exists has a publisher, which is how the commander knows of it."""

    def __init__(self, node: Node, vehicle: Vehicle) -> None:
        self._node = node
        self._publishers: dict[Look, Any] = {}
        if isinstance(vehicle, Photographer):
            for look in vehicle.looks:
                self._publisher(look)
                expose = partial(self._expose, vehicle, look)
                node.create_subscription(Empty, f"{CAMERAS[look]}/trigger", expose, 1)

    def publish(self, frame: Frame, header: Header) -> None:
        if frame.time is not None:
            stamp = Time(nanoseconds=round(frame.time * 1e9)).to_msg()
            header = Header(stamp=stamp, frame_id=header.frame_id)
        image = Image(header=header, height=frame.height, width=frame.width, encoding="rgb8")
        image.step, image.data = 3 * frame.width, array.array("B", frame.rgb)
        self._publisher(frame.look).publish(image)

    def _expose(self, vehicle: Photographer, look: Look, _: Empty) -> None:
        """A simulated camera gives way to one that its user has put on the same topic."""
        if self._node.count_publishers(self._publisher(look).topic_name) < 2:
            vehicle.expose(look)

    def _publisher(self, look: Look) -> Any:
        if look not in self._publishers:
            self._publishers[look] = self._node.create_publisher(Image, f"{CAMERAS[look]}/image", 1)
        return self._publishers[look]
