uint8 COMMANDER=0
uint8 PILOT=1
uint8 FAILSAFE=2

bool armed
bool landed
uint8 control  # Who is flying the vehicle.
bool confirm_takeoff  # Whether a take-off needs a person's yes, as on a real aircraft.
string[] warnings  # What that person should hear first.
