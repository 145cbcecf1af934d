# Examples by topic. A question that holds one of a topic's words gets that topic.
# {one} and {other} stand for names of the world. An example is left out where there are none.
topics:
  moves:
    words: move moves moving turn turns turning speed height units basics
    examples: [take off, go forward 3 feet, climb to 2 meters, turn left 45 degrees, slow down, come home, land]
  stopping:
    words: stop stopping emergency panic land landing
    examples: [stop, pause, resume, land, come home then land, I have control]
  places:
    words: place places object objects route routes waypoint waypoints coordinates
    examples:
      - go to {one}
      - hover 2 m above {one}
      - face {other}
      - go to x 2, y 1, z 2
      - remember this spot as the perch
  jobs:
    words: job jobs inspect inspection inspections orbit orbits circle circles shape shapes survey surveys pattern patterns patrol patrols loop loops photo photos pictures
    examples:
      - circle {one}
      - fly a 2 m square
      - photograph {one} from all sides
      - survey 6 by 4 m
      - patrol {one} and {other}
      - pause
      - resume
  conditions:
    words: condition conditions rule rules battery
    examples: ["when the battery is under 50%, come home", list the conditions, cancel the conditions]
  missions:
    words: mission missions save saving preview
    examples: [save that as the evening round, preview it, run it, "which missions are there?"]
  questions:
    words: question questions ask
    examples:
      - how far is {one}?
      - what is near you?
      - what are you doing?
      - why did you refuse?
      - how long can you keep flying?
  teaching:
    words: teaching taught phrase phrases word words learn custom
    examples: ["when I say skedaddle, come home then land", "what have I taught you?"]
# For each label of the reader, an order that works. A refusal offers the nearest, but never a take-off or a landing.
nearest:
  return_home: come home
  wait: hover for 5 seconds
  forward: go forward 2 m
  backward: go back 2 m
  left: go left 2 m
  right: go right 2 m
  up: climb 1 m
  down: descend 1 m
  north: go north 2 m
  south: go south 2 m
  east: go east 2 m
  west: go west 2 m
  altitude: climb to 3 m
  move: go 3 m at 30 degrees to the left
  turn_left: turn left 90 degrees
  turn_right: turn right 90 degrees
  turn_around: turn around
  face: face north
  faster: speed up
  slower: slow down
  set_speed: set the speed to 1 m/s
  photo: take a photo
  photograph: photograph {one}
  goto: go to {one}
  look_at: face {one}
  follow: follow {one}
  avoid: go to {one} and keep away from {other}
  orbit: circle {one}
  shape: fly a 2 m square
  survey: survey 6 by 4 m
  goto_point: go to x 2, y 1, z 2
  when: when the battery is under 50%, come home
  until: circle {one} for two minutes
  sight: what is near you?
