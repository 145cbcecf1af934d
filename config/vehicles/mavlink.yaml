# The defaults that differ with `--vehicle mavlink`. Your own settings still come first.
limits:
  confirm_takeoff: true

flight:
  # A drone on GPS and a barometer does not stand still to 4 cm.
  arrival_m: 0.15
  arrival_deg: 3
  # PX4 takes up to 4 s to spin up its motors and leave the ground.
  stall_timeout_s: 8
