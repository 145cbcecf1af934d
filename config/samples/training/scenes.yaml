# Model-written. A scene is an actor, a deed and perhaps a place. Within one entry, `/` separates
# wordings that mean the same. Deeds are present participles.
actors: [
  a farmer, a pilot/an aviator, a doctor/a physician, a child/a kid, a student/a pupil, a cook/a chef,
  the man/the guy, the woman/the lady, a boy/a lad, a girl, a baby/an infant, a runner/a jogger,
  a cyclist/a biker, the teacher/the instructor, a soldier, a singer/a vocalist, my neighbour, someone/somebody,
  a sailor/a seaman, the old fisherman, a young nurse, a small dog/a little dog, a black cat, a brown horse,
  a tall waiter, a tired worker/a weary worker, a happy tourist/a cheerful tourist, the big bear/the large bear,
  a clown in a yellow coat, a painter with dirty hands, a dancer in white, the robot, a monkey, a person,
]
deeds: [
  fixing a bicycle/repairing a bicycle, buying bread/purchasing bread, closing a gate/shutting a gate,
  throwing a stone/tossing a stone, climbing a ladder/going up a ladder, sleeping/napping, shouting/yelling,
  talking/speaking, jumping/leaping, walking slowly/strolling, eating an apple/munching an apple,
  drinking cold milk/sipping cold milk, reading a letter, washing a car/cleaning a car, carrying a heavy bag,
  chopping wood/cutting wood, pushing a cart/shoving a cart, watching the birds/looking at the birds,
  holding a rope/gripping a rope, playing the drums/drumming, digging a hole, swimming, painting a fence,
  chasing a goose/running after a goose, building a wall/constructing a wall, waiting, smiling/grinning,
  flying a kite, stirring the soup/mixing the soup, driving a lorry/driving a truck, lifting a box/raising a box,
  sitting on a low stool/seated on a low stool, wearing a dark hat, pouring tea, feeding the hens, singing,
  rowing a boat/paddling a boat, taking a photo/taking a picture, hiding, kicking a red can, crossing a bridge,
]
places: [
  in the garden, near the river, at the station, on the roof, in a busy market, beside an empty road,
  under a tree, in the rain, at night, on a high hill, in the kitchen, outside, behind the barn,
  in a narrow lane, by the sea, on the wet sand, at school, in front of a crowd, in deep snow, at home,
]
reports: [
  The paper says that, Our guide said, I believe that, The owner thinks, A witness reported that,
  They told us that, Everyone knows that, The letter claims that, She noticed that, Officials say,
]
# Each relation is a list of pairs. Any two pairs of one relation make an analogy.
relations:
  young: [cow/calf, sheep/lamb, horse/foal, hen/chick, bear/cub, frog/tadpole, duck/duckling, deer/fawn]
  tool: [painter/brush, farmer/plough, surgeon/scalpel, tailor/needle, writer/pen, carpenter/saw]
  home: [bee/hive, bird/nest, spider/web, fox/den, horse/stable, rabbit/burrow, pig/sty]
  doer: [teach/teacher, bake/baker, drive/driver, paint/painter, hunt/hunter, climb/climber]
  quality: [kind/kindness, dark/darkness, weak/weakness, ill/illness, fit/fitness, bold/boldness]
  outcome:
    - if you heat ice/it will melt
    - if you cool water enough/it will freeze
    - if you prick a balloon/it will burst
    - if you light paper/it will burn
    - if you water a seed/it will grow
    - if you leave iron in the rain/it will rust
