# One step of a plan. A quantity of zero was not stated, except the heading of "face".
string action
float64 distance_m
float64 duration_s
float64 speed_mps
float64 altitude_m
float64 angle_deg
float64 heading_deg  # Compass: north 0, east 90.
string extent  # A vague amount: small, large, open, or empty.
string topic  # Of "status": battery, height, heading, position, speed, or empty for all.
bool slowly
string place  # Of "goto" and "mark".
string more  # A JSON object of the slots that have no field here, and of a composite's "steps".
