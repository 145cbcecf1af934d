# A gimbal, a light and a recorder. Name this file in the setting language.actions.
actions:
  tilt_camera:
    phrases:
      - tilt the camera {way} {angle}
      - tilt the camera {angle} {way}
      - point the camera {way} {angle}
      - gimbal {way} {angle}
    arguments:
      way: {choices: {down: 1, up: -1}}
      angle: {unit: degrees, min: 0, max: 90, send_in: radians}
    topic: gimbal/pitch
    type: std_msgs/msg/Float64
    message: {data: "{way} * {angle}"}

  aim_gimbal_at:
    phrases:
      - aim the gimbal at {target}
      - lock the gimbal on {target}
    arguments:
      target: {place: true}
    topic: gimbal/target
    type: geometry_msgs/msg/PointStamped
    message:
      header: {frame_id: "{target.frame}"}
      point: {x: "{target.x}", y: "{target.y}", z: "{target.z}"}

  lights:
    phrases:
      - lights to {level}
      - set the lights to {level}
      - set the brightness to {level}
    arguments:
      level: {unit: percent, min: 0, max: 100}
    topic: lights/level
    type: std_msgs/msg/Float32
    message: {data: "{level} * 0.01"}

  start_recording:
    phrases: [start recording, record a video, start the video]
    service: recorder/record
    type: std_srvs/srv/SetBool
    message: {data: true}

  # The drone brakes at the word "stop", says so, and then makes this call.
  stop_recording:
    phrases: [stop recording, end the recording, stop the video]
    service: recorder/record
    type: std_srvs/srv/SetBool
    message: {data: false}
