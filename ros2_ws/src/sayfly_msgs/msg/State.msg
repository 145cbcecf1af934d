std_msgs/Header header
uint64 tick  # Rises ten times a second, and at every stop.
string phase  # landed, taking_off, hovering, moving, landing, released or no_odometry.
bool engaged
bool airborne
float64 x
float64 y
float64 z
float64 yaw_deg
float64 height_m  # Above home.
float64 heading_deg  # Compass.
float64 speed_mps
float64 cruise_speed_mps
float64 battery  # From 0 to 1. NaN if the vehicle reports none.
string failsafe  # The reason of the failsafe that is flying, if one is.
string question  # The question that waits for an answer, if one does.
string id  # Of the order under way.
Step[] steps
uint32 step  # The index of the step under way.
float64 progress  # Of that step, from 0 to 1.
string[] drones  # The call signs of a fleet, whose phase is fleet. Each has a state of its own.
string[] answers  # To the question, where it has set ones.
