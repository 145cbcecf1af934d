# The defaults that differ with `--vehicle mavlink`. Your own settings still come first.
limits:
  confirm_takeoff: true
  # In SITL, PX4 took up to 4.6 m to stop from 2.9 m/s. Measure your own aircraft.
  stopping_s: 1.6

flight:
  # A drone on GPS and a barometer does not stand still to 4 cm.
  arrival_m: 0.15
  arrival_deg: 3
  # PX4 takes up to 4 s to spin up its motors and leave the ground.
  stall_timeout_s: 8
