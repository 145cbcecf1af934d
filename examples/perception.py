"""A perception node. It tells the drone of what it sees, and sends the drone to look at it.

python examples/perception.py [--ros-args -r __ns:=/alpha]
"""

from sayfly import Drone
from sayfly.bringup.interfaces import ensure_interfaces

ensure_interfaces()  # Builds sayfly_msgs, where colcon has not.

import rclpy
from geometry_msgs.msg import Point, Vector3
from rclpy.node import Node
from sayfly_msgs.msg import Object, Objects


class Detector(Node):
    def __init__(self):
        super().__init__("detector")
        self.objects = self.create_publisher(Objects, "objects", 10)
        self.drone = Drone(self.get_namespace())
        self.flight = None
        self.create_timer(0.2, self.detect)

    def detect(self):
        # Your detector goes here. A box is in the odometry's frame.
        centre, size = Point(x=0.0, y=-3.0, z=0.4), Vector3(x=0.5, y=0.5, z=0.8)
        self.objects.publish(Objects(objects=[Object(name="parcel", centre=centre, size=size)]))
        if self.flight is None and any(each.name == "parcel" for each in self.drone.objects()):
            self.flight = self.drone.start("take off, then look at the parcel")


rclpy.init()
node = Detector()
while not (node.flight and node.flight.is_over):
    rclpy.spin_once(node)
print(node.flight.wait().reply)
