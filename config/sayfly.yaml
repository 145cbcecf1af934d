# The defaults. Put the keys that you change in a file of your own and pass it with
# `--params-file` or `params_file:=`. docs/configuration.md explains each key.
encoder:
  model: sentence-transformers/all-MiniLM-L6-v2
  device: auto
  precision: int8
  threads: 2

language:
  method: adapted
  labels: ""
  phrases: ""
  adapter: ""
  actions: ""
  min_similarity: 0.5
  harmless_confidence: 0.6
  motion_confidence: 0.7
  risky_confidence: 0.8
  ask_confidence: 0.4
  stop_confidence: 0.3

fence:  # A radius or an edge in your own file holds whatever the shape, so copy only those you mean.
  shape: cylinder
  radius_m: 30
  x_min_m: -30
  x_max_m: 30
  y_min_m: -30
  y_max_m: 30
  floor_m: 0.3
  ceiling_m: 20

limits:
  max_speed_mps: 3
  max_acceleration_mps2: 1.5
  stopping_s: 0.5
  confirm_over_m: 10
  confirm_plan_m: 100
  confirm_plan_s: 120
  confirm_takeoff: false
  max_turn_deg: 720
  max_wait_s: 300
  open_move_s: 30

flight:
  cruise_speed_mps: 1
  turn_rate_dps: 60
  landing_speed_mps: 0.5
  takeoff_altitude_m: 1.5
  step_m: 1
  step_deg: 90
  wait_s: 3
  arrival_m: 0.04
  arrival_deg: 1
  touchdown_m: 0.3
  stall_timeout_s: 5
  odometry_timeout_s: 0.5
  odometry_jump_m: 0.5
  north_yaw: 1.5707963267948966

dialogue:
  units: auto
  question_timeout_s: 15
  max_delay_s: 2
  max_heard_age_s: 40
  min_heard_confidence: 0.5
  photo_folder: ""

speech:
  engine: moonshine
  model: ""
  microphone: ""
  addressing: auto
  call_sign: drone
  min_confidence: 0.8
  replies: true
  loudspeaker: ""
  voice: en-us

places:
  stand_off_m: 1
  clearance_m: 0.4
  object_lifetime_s: 0
  file: ""
  origin: ""

fleet:
  separation_m: 1.4
  hold_timeout_s: 20

knowledge:
  model: ""
  timeout_s: 1.5

failsafe:
  low_battery: 0.2
  critical_battery: 0.1
  flight_minutes: 25
  battery_for_s: 2
  speed_mps: 1
  link_timeout_s: 2
  link_action: return
  link_action_after_s: 20
  fence_margin_m: 0.5
  fence_land_m: 3

console:
  port: 8700
  address: 127.0.0.1
  names: ""
  token_file: ""
  certificate: ""
  key: ""

log:
  enabled: true
  folder: ""
  keep_days: 90
  keep_mb: 200
  audio: false

ros:
  stamped_cmd_vel: true
  odom_frame: odom
  base_frame: base_link
  publish_tf: true
  realtime: true

sim:
  lag_s: 0.25
  wind_mps: 1
  wind_from_deg: 225
  battery_minutes: 30
  seed: 0
  gps_origin: ""

gazebo:
  camera: true

mavlink:
  connect: ""
  system_id: 0
  rate_hz: 25
  liftoff_m: 0.5
  connect_timeout_s: 20
  link_timeout_s: 1
