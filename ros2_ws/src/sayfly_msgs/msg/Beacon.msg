# Where one drone of a fleet is, for the others to keep clear of it.
string drone
string origin  # Drones that give the same name share the odometry's frame.
geometry_msgs/Point position  # In that frame.
geometry_msgs/Vector3 velocity  # East, north and up, in m/s.
float64 stopping_s  # Its stopping distance, divided by its speed.
bool has_fix  # Whether the last three fields hold its position on the earth.
float64 latitude_deg
float64 longitude_deg
float64 altitude_m
