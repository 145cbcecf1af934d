uint8 COMMANDER=0
uint8 PILOT=1
uint8 FAILSAFE=2

bool armed
bool landed
uint8 control  # Who is flying the vehicle.
