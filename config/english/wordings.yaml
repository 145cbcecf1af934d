# Runs of words, and what each is rewritten to. `|` parts the runs that have one meaning.
contractions:
  can't|cant|cannot: can not
  won't|wont: will not
  dont|dnt|dotn: do not
  didnt: did not
  doesnt: does not
  isnt|ain't: is not
  arent: are not
  wasnt: was not
  havent: have not
  shouldnt: should not
  wouldnt: would not
  couldnt: could not
  mustnt: must not
  shan't: shall not
  that's|thats: that is
  what's|whats: what is
  there's|theres: there is
  how's|hows: how is
  it's: it is
  lets: let's
  youre: you are
  youve: you have
  im: i am
  gonna: going to
  wanna: want to
  nto|n't: not
  o'clock: oclock
spellings:
  clock wise|cw: clockwise
  counter clockwise|counter clock wise|anti clockwise|anti clock wise|anticlockwise|ccw: counterclockwise
  auntie clockwise|aunty clockwise|ante clockwise: counterclockwise
  for ward|for wards|for word|four ward|four word|fore ward|fwd: forward
  back ward|back wards|back word|back words: backward
  o clock: oclock
  nevermind: never mind
  a lap and a half|one lap and a half: 1.5 laps
  u turn|uturn: uturn
  ur: your
  u: you
  pls|plz: please
  centi meters|centi metres: centimeters
  per cent: percent
  stbd: starboard
  hdg: heading
  alt: altitude
  rth|rtl: return home
  way point: waypoint
  fourty: forty
  foto: photo
  do knot|do note: do not
  half of one: half a
  round trip|return trip: round-trip
  halfway: half way
  semicircle|semi circle: half circle
  a pair of: two
  one moment: a moment
  backup: back up
  turnaround: turn around
  fif teen: fifteen
  figure eight|figure 8|figure of eight|figure of 8|figure eights|figure of eights|figures of eight|figure 8 s: figure-eight
  northeast|northeastward|northeastwards|northeasterly|northeastern: north east
  nw|northwest|northwestward|northwestwards|northwesterly|northwestern: north west
  southeast|southeastward|southeastwards|southeasterly|southeastern: south east
  sw|southwest|southwestward|southwestwards|southwesterly|southwestern: south west
  until i say stop|until i say so|until i tell you to stop|until i say when|until i stop you: indefinitely
  till i say stop|till i say so|till i tell you to stop|until told to stop: indefinitely
  until told otherwise|until i tell it otherwise|until i tell you otherwise|until stopped: indefinitely
  until it is told to stop|until i tell it to stop|until you are told to stop|until commanded to stop: indefinitely
  until further notice|until i say otherwise|and do not stop: indefinitely
# A taught phrase matches with or without these.
courtesies:
  please|kindly|thanks|thank you|if you please|if you can|if you could|if you would: ""
  if you do not mind|if you would not mind|if possible|if you like|when you can: ""
  when you are ready|whenever you are ready|when ready|once you are ready: ""
  or so|or thereabouts|give or take|more or less: ""
  when you get a chance|as soon as you can|as soon as possible|asap|for me|go ahead and: ""
# And with or without these at its start or its end.
openers:
  okay|ok|alright|so|now|well|hey|oh|yes|yeah|yep|robot|drone|sayfly|just|also|great|i said: ""
  can you|could you|would you|will you|can we|could we|would you mind|can you maybe: ""
closers:
  robot|drone|sayfly|okay|ok: ""
# A recogniser's slips. They are mended only in a sentence of nothing but flight words.
sound_alikes:
  foreword|forewords|foreward: forward
  write|rite|wright: right
  tern: turn
  weight: wait
  dissent|decent|de send: descend
  assent|a send: ascend
  clime: climb
  hire: higher
  strait: straight
  than: then
  feat|feed: feet
  meteors|meet hers|meat hers|metas|meeters: meters
  meteor|meet her: meter
  decrees|the grease|agrees: degrees
  pitcher: picture
  phase: face
  flu|fry: fly
  paws: pause
  hoover: hover
  buy|bye: by
  take of: take off
  waste|waist: west
  yeast: east
  for tea|fort tea: forty
  nine tea: ninety
  fif tea: fifty
  six tea: sixty
number_alikes:
  for|fore: four
  to|too: two
  won: one
  ate: eight
  tree|free: three
  sicks|sex: six
  tin: ten
  nein: nine
# No user's phrase may give these another action.
reserved_words:
  land|landing|touchdown: land
  home|base|rtb|rth|rtl: return_home
reserved_phrases:
  touch down|set down|put down: land
  return|return back|return launch: return_home
# What the encoder sees in place of each kind of amount.
stand_ins:
  distance: 2 meters
  duration: 5 seconds
  angle: 30 degrees
  speed: 3 mph
  times: 3 times
  percent: 40 percent
  bare: "5"
