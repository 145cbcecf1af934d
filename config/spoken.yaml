# The plainest ways of giving an order, which the recogniser expects most. Any other wording is
# still heard. {name} stands for one entry of that list, chosen at random. Model-written.
utterance:
  - "{word}"
  - "{word}"
  - "{order}"
  - "{order}"
  - "{order}"
  - "{order}"
  - "{order}"
  - "{order}"
  - "{opening} {order}"
  - "{order} {link} {order}"
  - "{answer}"
  - "{task}"
  - "{task}"
  - "{task}"
  - "{task} {link} {task}"
  - "{order} {link} {task}"
  - "{task} {link} {ending}"
word: [stop, stop, stop, up, down, left, right, up, down, left, right, forward, back, land,
  take off, hover, halt, higher, lower, faster, slower, "yes", "no", "yes", "no"]
answer: ["{count}", "{count}", "{count}", "{length}", "{angle}", again, cancel, a bit more, undo that]
opening: [please, now, okay, then, can you, could you]
link: [then, then, and then, and]
order:
  - "{go} {direction} {length}"
  - "{go} {direction} {length}"
  - "{go} {direction} {length}"
  - "{go} {direction} {length}"
  - "{go} {direction}"
  - "{go} {direction} {manner}"
  - "{go} {direction} {length} at {speed}"
  - "{go} {length} {towards}"
  - "{direction} {length}"
  - "{travel} {length}"
  - "{travel} {length}"
  - "{reach} to {length}"
  - "{reach} to {length}"
  - "{turn} {side} {angle}"
  - "{turn} {side} {angle}"
  - "{turn} {side} {angle}"
  - "{turn} {angle} {turning}"
  - "{turn} {side}"
  - "{pause} {time}"
  - "{fixed}"
  - "{fixed}"
  - "{setting}"
go: [go, go, go, move, move, move, fly, fly, fly, slide, head]
direction: [forward, forward, forward, back, backward, backwards, left, left, right, right, up, up,
  down, down, north, south, east, west]
towards: ["{direction}", "{direction}", to the left, to the right, ahead]
manner: [a bit, a little, slowly, "for {time}", "for {time}", "by {length}"]
travel: [climb, climb, descend, descend, back up, back up, rise, ascend, drop, advance, reverse,
  come down, come back, strafe left, strafe right]
reach: [climb, climb, descend, descend, go up, go down, rise, take off]
turn: [turn, turn, turn, turn, rotate, rotate, rotate, yaw, spin]
side: [left, left, left, left, right, right, right, right, "{sense}", "{sense}", "{sense}"]
sense: [clockwise, clockwise, counterclockwise, anticlockwise]
turning: ["{side}", to the left, to the right]
pause: [hover for, hover for, wait, wait for, hold for]
fixed: [take off, take off, land, land now, turn around, come home, return home, go home, speed up,
  slow down, take a photo, take a picture, status, keep going, hold position]
setting: ["face {point}", "face {point}", "face heading {degrees}", "set speed to {speed}"]
task:
  - "{visit} the {thing}"
  - "{visit} the {thing}"
  - "{go} {relation} the {thing}"
  - "hover {length} above the {thing}"
  - "{circle} the {thing}"
  - "{circle} the {thing} at {length}"
  - "{circle} the {thing} {sense}"
  - "{circle} the {thing} {times}"
  - "{circle} the {thing} {sense} at a radius of {length}"
  - "{picture} the {thing}"
  - "{picture} the {thing} from {view}"
  - "{watch} the {thing}"
  - "{land} the {thing}"
  - "patrol between the {thing} and the {thing}"
  - "follow the {thing} at {length}"
  - "{draw} a {shape}"
  - "{draw} a {digit} meter {shape}"
  - "{draw} a {shape} with {digit} meter sides"
  - "{draw} a circle with a radius of {length}"
  - "{scan} {count} by {length}"
  - "{scan} the {thing}"
  - "{go} {direction} {length} while {meanwhile}"
  - "{order} {times}"
  - "{condition} {ending}"
  - "{upkeep}"
visit: [go to, go to, fly to, fly to, head to, go back to, fly over to, visit]
relation: [above, over, behind, in front of, next to, to the left of, to the right of, north of,
  south of, east of, west of, past, away from]
circle: [orbit, orbit, circle, circle, fly around, go around, go round, circle around]
times: [once, twice, twice, "{digit} times", "{digit} times"]
picture: [photograph, photograph, inspect, take a photo of, take a picture of]
view: [all sides, every side, above, behind, "the {point}", "{digit} sides"]
watch: [look at, look at, face, point at, keep the camera on]
land: [land on, land next to, land beside, land at]
draw: [fly, fly, fly, trace, draw]
shape: [square, square, square, triangle, rectangle, hexagon, circle, circle, figure eight, spiral]
scan: [survey, survey, scan, sweep, survey an area]
meanwhile: ["climbing {length}", "descending {length}", "turning {side} {angle}", "facing the {thing}"]
condition: ["if the battery is below {tens} percent", "when the battery drops below {tens} percent",
  "after {time}"]
ending: [land, land, come home, come back, come back and land, come home and land, return home,
  take a photo, hover]
upkeep: [pause, resume, carry on, retrace your path, "repeat that {times}", "run mission {thing}",
  "save that as {thing}", "remember this spot as the {thing}", "where is the {thing}"]
thing: [tree, tree, shed, car, tower, gate, house, table, door, window, roof, fence, barn, truck,
  van, mast, pole, bench, crate, barrel, bridge, person, tent, wall, ladder, fridge, sofa, chair,
  landing pad, lamp post, water tank, wind turbine, building, container, statue, box, desk, shelf]
point: [north, south, east, west]
length: ["{count} meters", "{count} meters", "{count} meters", "{count} meters", "{count} feet",
  "{count} feet", "{count} feet", "{count} feet", "{tens} centimeters", "{unusual}"]
unusual: [one meter, one meter, one foot, half a meter, "{count} inches", "{digit} point five meters",
  "{digit} and a half meters", one and a half meters, one point five meters, "{count} yards"]
angle: ["{degrees} degrees"]
time: ["{count} seconds"]
speed: ["{digit} meters per second", one meter per second, half a meter per second]
count: ["{digit}", "{digit}", "{digit}", "{digit}", "{digit}", "{digit}", ten, "{teen}", "{tens}"]
digit: [two, two, three, three, four, five, five, six, seven, eight, nine]
teen: [eleven, twelve, twelve, thirteen, fourteen, fifteen, fifteen, sixteen, seventeen, eighteen,
  nineteen]
tens: [ten, twenty, twenty, twenty five, thirty, thirty, forty, fifty, fifty, sixty, seventy,
  seventy five, eighty, ninety]
degrees: [five, ten, fifteen, twenty, thirty, thirty, forty five, forty five, sixty, ninety, ninety,
  "{tens}", "{tens}", "{tens}", "{wide}", "{wide}"]
wide: [one hundred eighty, one hundred and eighty, a hundred and eighty, one hundred twenty,
  one hundred and twenty, one hundred thirty five, one hundred fifty, two hundred seventy,
  three hundred sixty, one hundred]
