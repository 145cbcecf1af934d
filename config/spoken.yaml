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
side: [left, left, left, right, right, right, clockwise, counterclockwise]
turning: ["{side}", to the left, to the right]
pause: [hover for, hover for, wait, wait for, hold for]
fixed: [take off, take off, land, land now, turn around, come home, return home, go home, speed up,
  slow down, take a photo, take a picture, status, keep going, hold position]
setting: ["face {point}", "face {point}", "face heading {degrees}", "set speed to {speed}"]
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
