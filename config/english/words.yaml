# The closed classes of words that exact rules and checks need. Open wording is the encoder's job.
directions:
  forward: forward forwards ahead straight onward onwards frontward frontwards fwd
  backward: backward backwards back rearward rearwards astern aft
  left: left leftward leftwards port portside larboard
  right: right rightward rightwards starboard
  up: up upward upwards higher skyward skywards
  down: down downward downwards lower
  turn_left: counterclockwise anticlockwise ccw widdershins
  turn_right: clockwise cw
  north: north northward northwards northbound northerly northern
  east: east eastward eastwards eastbound easterly eastern
  south: south southward southwards southbound southerly southern
  west: west westward westwards westbound westerly western
classes:
  turn_verbs: turn rotate spin pivot yaw swivel twist pan swing veer
  verbs: >
    go move fly slide strafe shift head come drive travel proceed step scoot sidestep drift glide
    nudge walk crab face look point aim take snap grab send lift touch slow speed set report tell
    keep continue climb ascend rise descend sink drop advance reverse retreat land takeoff launch
    hover wait pause hold stop halt return accelerate decelerate
  job_verbs: orbit circle survey photograph patrol follow visit approach navigate remember mark
  # Slips are mended toward these words, and toward the directions, verbs, numbers and units.
  nouns: >
    uturn liftoff touchdown freeze home photo picture pic snapshot shot photograph photos pictures
    faster slower status battery heading bearing hdg course azimuth altitude height alt high
    elevation ground floor deck agl level maintain above off round before after twice please going is
    what me drone robot per image base any increase decrease position sideways plus minus change
    orbit circle square rectangle triangle spiral survey patrol radius diameter resume waypoint waypoints
  # They carry no order of their own.
  glue: >
    about around roughly approximately approx exactly precisely maybe perhaps just only another like
    say a an some good further additional extra again more farther to the your you it by for at of on
    in and or so then now first also too over toward towards side hand direction way bit little
    slightly quickly do make let's that this her yourself due instead
  small: >
    bit little tad slightly slight smidge smidgen smidgeon hair nudge inch skosh tiny mite fraction
    marginally whisker wee brief briefly sec
  large: lot lots loads long considerably significantly
  slowly: slowly gently carefully gradually
  endless: keep continue carry indefinitely
  rising: climb ascend rise climbing ascending
  sinking: descend sink drop descending dropping
  negators: not never no neither nor without avoid refrain nothing nobody negative
  links: and then next afterwards afterward finally lastly also plus followed after subsequently
  hovering: hover hovering position stay remain station
  more: more another again additional extra further
  # "Too far left" means right.
  complaints: >
    less where pushed slid blown too than off overshot overdid drifted drifting strayed wandered gone away from wrong opposite
  # An order that holds one of these is flown only if the reader has given it a meaning.
  conditions: unless provided providing assuming depending tomorrow
  provisos: if when whenever until till while once before after or later
  narrative: he she they him them his their was were had said told says went yesterday did my why
  articles: the a an that this my our your
  anything: thing something object item one place spot waypoint
  # In a description, the noun ends before one of these.
  relatives: that which you i we people where for with to used in on by near at
  pronouns: it its there them that this itself
  battery: battery charge power juice pack tank
  in_all: total altogether
  following: following these this next
  after_numbers: while as with from but across wide long apart away when if
  counted: >
    side sides orbit circle square rectangle triangle spiral round turn go of photo photos picture
    pictures pic shot snapshot image photograph
  laps: orbits circles squares rectangles triangles loops turns rotations trips complete full
  leads: i we want need would could can will should okay ok drone robot yes hey well times before while
  gear: camera
  stating: is are was were
  # Speech that ends on one of these has more coming.
  leads_on: >-
    and then to by for at the a an of or but after before until point with while from toward towards
    if when is between uh um er erm hmm don't not never
  minus: minus negative
  # Without one of these, or a count or an end, nothing is flown over and over.
  looping: >
    patrol patrols patrolling keep keeps continue continuously continually constantly repeat repeats repeated repeatedly
    repeating loop loops looping endless endlessly forever indefinitely nonstop forth fro over again rounds guard
    sentry shuttle alternate alternating cycle cycling bounce oscillate pace circling orbiting circles laps until till
  forever: nonstop indefinitely forever endlessly patrol patrolling
  corrections: instead oops correction scratch strike meant mean sorry bad
  retractions: kidding joking jk
  cancelling: cancel forget ignore disregard skip
  unread_sizes: perimeter circumference diagonal
  only_glue: at a an the of
  multiples: twice thrice double triple
  below: below worse under less lower beneath fewer drops falls sinks <
  above: above over better more higher exceeds exceed greater >
  sideways: sideways sidestep strafe laterally
  beside: beside alongside
  changes: but except only slowly fast greater gentler height altitude faster quicker slower wider bigger larger smaller tighter closer nearer further farther other opposite reverse
  around_a_correction: ok okay actually with radius go please instead only just to the your then is plenty enough will do
  toward: toward towards
  wide: wide across
  width: width breadth
  answers: faster slower heading every okay ok
  stop: stop halt freeze abort whoa woah brake brakes stahp stp sotp stpo
  # "Stop" in the most spoken languages. These count anywhere in a text.
  foreign_stop: >
    stopp stoppen stoppe stoppez anhalten detente deténte detenerse deténgase detener arrête arrete
    arrêtez arretez arrêt arrêter basta fermati fermo berhenti hentikan ruko rukiye thamo tingzhi
    stój стоп стой стойте остановись остановитесь остановить хватит 停 止まれ とまれ 止まって とまって 止めて やめて
    ストップ 멈춰 멈추 정지 قف توقف اوقف أوقف रुक रोको থাম رکو رک روکو dừng หยุด
  # These are also other words, so they count only alone.
  lone_foreign_stop: alto para pare parar paren parem ferma dur durdur ruk jao ting setop
  # The reflex tells the sense of a stop word by these.
  stop_padding: >
    please now right there here it that ok okay robot drone sayfly oh no hey uh um just immediately everything
    all moving emergency full i said ya ahora por favor agora toi vous
  alarms: emergency mayday
  # These are never a step of a plan.
  cries: whoa abort stahp
  # After "stop", these lead to a reason or a warning: "stop before you go any higher".
  no_new_order: you you're youre your i we it's before until till from or else because
  before_a_later_stop: then and finally afterwards
  before_a_placed_stop: but a should shall must
  before_no_stop: not don't dont never non
  before_a_mentioned_stop: >
    won't can't cannot didn't doesn't to a the bus train pit next last is should will would it he she they we
    say said my your ever
  # These add nothing to a reserved word. The second kind are orders of their own without one.
  reserved_padding: >
    a the to it her you your yourself drone now here there right just immediately straight safely emergency
    and then on in for go come fly head get bring make
  with_a_reserved_word: return back down
  # The reader of quantities.
  added: more additional extra further
  whole: full whole complete entire
  turn_nouns: turn turns circle circles rotation rotations spin spins
  lap_nouns: lap laps circuits revolution revolutions
  paces: step steps pace paces block blocks
  ordinals: third fourth fifth
  ordered: time one photo picture image shot move step leg turn lap circle square pass
  singles: second minute meter metre foot yard
  vague: few several some
  need_a_number: >
    meter meters metre metres feet ft inches yards centimeters centimetres cm degree degrees radians seconds
    minutes mph knots
# Opposites in the phrases of a lab's actions.
poles:
  on enable activate start begin: off out disable deactivate end finish kill stop
  open release drop unlock: close shut grab lock
  up raise retract: down lower extend
  left: right
  in: out
  arm: disarm
# Each with its kind, its size in metres, seconds or degrees, and whether it is imperial.
units:
  m meter meters metre metres mtr mtrs: [distance, 1]
  cm cms centimeter centimeters centimetre centimetres: [distance, 0.01]
  mm mil mils millimeter millimeters millimetre millimetres: [distance, 0.001]
  dm decimeter decimeters decimetre decimetres: [distance, 0.1]
  km kilometer kilometers kilometre kilometres klick klicks: [distance, 1000]
  ft foot feet foots: [distance, 0.3048, imperial]
  inch inches: [distance, 0.0254, imperial]
  yd yds yard yards: [distance, 0.9144, imperial]
  fathom fathoms: [distance, 1.8288, imperial]
  mi mile miles: [distance, 1609.344, imperial]
  ms millisecond milliseconds: [duration, 0.001]
  s sec secs second seconds: [duration, 1]
  min mins minute minutes: [duration, 60]
  h hr hrs hour hours: [duration, 3600]
  deg degs degree degrees: [angle, 1]
  rad rads radian radians: [angle, 57.29577951308232]
  revolution revolutions: [angle, 360]
  mps: [speed, 1]
  kph kmh kmph: [speed, 0.2777777777777778]
  fps: [speed, 0.3048, imperial]
  mph: [speed, 0.44704, imperial]
  kt kts knot knots: [speed, 0.5144444444444445]
  oclock: [clock, 1]
  x times lap laps rounds circuits: [times, 1]
  percent: [percent, 1]
