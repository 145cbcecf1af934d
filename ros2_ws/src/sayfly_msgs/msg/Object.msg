# A named box.
string name
string id  # It replaces the object of this id. Empty for the name.
geometry_msgs/Point centre
geometry_msgs/Vector3 size
float64 yaw  # In radians.
