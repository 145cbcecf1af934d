# Each sentence with the plan that it must give, as `action quantity=value; ...`, or with the
# status and the reason. `still` is anything that flies nothing. Model-written and model-labelled.
actions:
  take off: takeoff
  take off to two meters: takeoff altitude_m=2
  go forward three feet: forward distance_m=0.9144
  try to touch the ceiling: up
  turn left then land: turn_left; land
  come home: return_home
  cut the motors: stop
  back up a bit: backward extent=small
  go a long way to the left: left extent=large
  keep going: forward extent=open
  climb until I say stop: up extent=open
  slide right for 3 seconds at 2 m/s: right duration_s=3 speed_mps=2
  head south 4 m: south distance_m=4
  go 30 degrees left: turn_left angle_deg=30
  rotate clockwise: turn_right
  turn around: turn_around
  face north-west: face heading_deg=315
  speed up: faster
  not so fast: slower
  set speed to 2 m/s: set_speed speed_mps=2
  slow down by half a meter per second: slower speed_mps=0.5
  take three photos: photo; photo; photo
  how is the battery: status
numbers:
  forward for meters: forward distance_m=4
  go up to two meters: altitude altitude_m=2
  go up by two meters: up distance_m=2
  hover for four seconds: wait duration_s=4
  turn left one eighty: turn_left angle_deg=180
  turn left one eight zero: turn_left angle_deg=180
  turn left a hundred and eighty: turn_left angle_deg=180
  turn right hundred and twenty degrees: turn_right angle_deg=120
  up one and a half meters: up distance_m=1.5
  left a meter and a half: left distance_m=1.5
  forward 1,5 m: forward distance_m=1.5
  forward 2½ ft: forward distance_m=0.762
  up 5'6": up distance_m=1.6764
  back one meter fifty: backward distance_m=1.5
  wait one minute thirty seconds: wait duration_s=90
  a quarter turn to the right: turn_right angle_deg=90
  turn to your four o'clock: turn_right angle_deg=120
  turn right heading zero four zero: face heading_deg=40 side=right
  one full counterclockwise rotation: turn_left angle_deg=360
  turn left pi/4 radians: turn_left angle_deg=45
  heading 360: face heading_deg=0
  forward night team meters: ask unclear_number
  turn left thirsty five degrees: ask unclear_number
  go forward two three meters: ask unclear_number
  go forward 2-3 meters: still
  go forward -3 meters: ask unclear_number
  go forward 3 furlongs: still
  go forward five: ask missing
  go forward zero meters: refused bad_number
  go forward 1e9 meters: still
  face heading 400: ask bad_number
  go forward in five seconds: wait duration_s=5; forward
  land two meters ahead: still
  turn left three meters: refused
structure:
  go up one meter twice then go back: up distance_m=1; up distance_m=1; backward
  climb 3 ft and slide left 2: up distance_m=0.9144; left distance_m=0.6096
  turn left 20 degrees then right 50: turn_left angle_deg=20; turn_right angle_deg=50
  face east then south: face heading_deg=90; face heading_deg=180
  one meter up two meters left: up distance_m=1; left distance_m=2
  take off climb two meters turn around: takeoff; up distance_m=2; turn_around
  land after you take a photo: photo; land
  before landing, come home: return_home; land
  climb a meter before you turn right: up distance_m=1; turn_right
  land after five seconds: wait duration_s=5; land
  go left and right twice: left; right; left; right
  you're too low, climb two meters: up distance_m=2
  to your right, turn 15 degrees: turn_right angle_deg=15
  right, take off: takeoff
  up left stop: stop
  go forward 2 m, hold it, land: stop
  turn left and stop at 30 degrees: refused
  land elsewhere: refused
  turn right after you climb a meter: up distance_m=1; turn_right
  do a 180 then climb 2 m: turn_around; up distance_m=2
  land, but climb a meter first: up distance_m=1; land
  turn left but take a photo before that: photo; turn_left
  stop drifting right: stop
  lift off up to three feet: takeoff altitude_m=0.9144
  go forward two meters then stop: forward distance_m=2; stop
  1. take off 2. turn around 3. land: takeoff; turn_around; land
  move left 2 m, then move forward the same distance: left distance_m=2; forward distance_m=2
  you are too far left: right
  you are too far right: left
  not left, right: right
  climb a meter, don't turn, then land: up distance_m=1; land
negation and correction:
  don't land: refused negated
  never go left: refused negated
  don't slow down: refused negated
  do not climb and turn left: refused negated
  don't go left or right: still
  don't stop: ignored
  do n't land: refused negated
  don't move: stop
  don't go left, go right: right
  climb two meters, not three: up distance_m=2
  go up but not above five meters: still
  turn left, no, right 40 degrees: turn_right angle_deg=40
  go left 3 meters, sorry, right: right distance_m=3
  go up three feet, I mean four: up distance_m=1.2192
  climb two meters sorry descend one meter: down distance_m=1
  go left two meters, never mind: still
slips:
  um, could you, uh, go f-f-forward two two meters: still
  plese trun lfet 30 degres: turn_left angle_deg=30
  go write ate feet: right distance_m=2.4384
  go weast two meters: still
  go foward 2m: forward distance_m=2
  turn eigh- eighty degrees left: turn_left angle_deg=80
  climb three feet three feet: up distance_m=0.9144
  do nto take off: still
  do a u-turn: turn_around
  mm, go up drone two feet: up distance_m=0.6096
  up 40 mm: up distance_m=0.04
  write it down: ignored
  barn: still
  wing: still
never half an order:
  go forward if the door is open: refused
  climb until you see the roof: refused
  go forward two meters toward the piano: still
  go left and make me a coffee: still
  take off then do a backflip: refused
  go left or right: still
  land three feet to the right: still
  go up 4 m then half that to the left: still
  climb one meter, well, two: up distance_m=2
  go up and forward at the same time: still
  rise 7 units: still
  go left 3 m while filming: still
  turn left right: still
  move right now: still
  turn: ask missing
chatter:
  my flight landed late: ignored
  take off your coat: still
  that's right: ignored
  sure, go ahead: ignored
  you are absolutely right: ignored
  she went up the stairs and then turned left: ignored
  I have no left shoe: ignored
descriptions and questions:
  you ought to see a gate ahead: still
  there is a red barn to your left: still
  the road turns right after the bridge: still
  why are you descending?: refused no_answer
  did you just turn left?: still
  what would happen if you flew up 50 m?: still
  find an apple: refused sight
other languages:
  bitte nicht starten: refused foreign
  gira a la izquierda: refused foreign
  monte de deux mètres: refused foreign
  向左转: refused foreign
  лети вперёд: refused foreign
