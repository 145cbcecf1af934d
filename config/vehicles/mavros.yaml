# One file for MAVROS and for the commander, joined by their topics. See docs/vehicles.md.
/**/setpoint_velocity:
  ros__parameters:
    # MAVROS ignores frame_id. Left at LOCAL_NED, it would fly "forward" to the east.
    mav_frame: BODY_NED

/**/commander:
  ros__parameters:
    fence:  # Make this your own.
      radius_m: 5.0
      ceiling_m: 3.0
    limits:
      confirm_takeoff: true
      max_speed_mps: 1.5
      stopping_s: 1.6
    flight:
      arrival_m: 0.15
      arrival_deg: 3.0
      # Time for the pilot to choose Offboard and to arm, which PX4 allows only once we stream.
      stall_timeout_s: 15.0
