# Ways to ask for one of a world's objects. Model-written and model-labelled.
# Nothing was tuned on these.

kitchen:
  names: [kettle, dishwasher, microwave, dining table, chair, banana, knife, radio, parrot, broom]
  synonym:
    kettle: [the tea kettle]
    dishwasher: [the dish washer]
    microwave: [the microwave oven]
    dining table: [the table]
    chair: [the dining chair]
    knife: [the blade]
    radio: [the wireless]
    broom: [the brush]
  category:
    chair: [the seat]
    banana: [the fruit, the food]
    knife: [the utensil]
    parrot: [the bird, the animal]
  description:
    kettle: [the thing that boils water]
    dishwasher: [the thing that cleans the plates]
    microwave: [the thing that reheats leftovers]
    dining table: [where we have our meals]
    chair: [the thing you sit on]
    banana: [the long yellow fruit]
    knife: [the sharp thing for cutting]
    radio: [the thing that plays the morning broadcast]
    parrot: [the bird that talks]
    broom: [the thing you sweep the floor with]
  several:
    the furniture: [dining table, chair]
    the appliance: [kettle, dishwasher, microwave]
  absent: [the toaster, the washing machine, the apple, the fork, the television, the pigeon,
    the mop, the vegetable, the vehicle, the thing that freezes food, the thing that brews coffee,
    the thing you sleep on, the knife block, the building, the coffee table, the hippo]

site:
  names: [excavator, cement mixer, scaffolding, generator, orange cone, pickup truck,
    portable toilet, pile of bricks, worker, hard hat, tower 1, tower 2]
  synonym:
    excavator: [the digger]
    cement mixer: [the concrete mixer]
    scaffolding: [the scaffold]
    generator: [the power generator]
    orange cone: [the cone, the traffic cone]
    pickup truck: [the pickup, the truck]
    portable toilet: [the toilet]
    pile of bricks: [the bricks, the brick pile]
    worker: [the labourer, the workman]
    hard hat: [the helmet]
    tower 1: [the first tower]
    tower 2: [the tower two]
  category:
    pickup truck: [the vehicle]
    worker: [the person]
  description:
    excavator: [the machine that digs holes]
    cement mixer: [the thing that mixes concrete]
    scaffolding: [the frame that builders stand on]
    generator: [the thing that makes electricity]
    pickup truck: [the thing the foreman drives]
    portable toilet: [where you go to pee]
    hard hat: [the thing that protects your head]
  several:
    the tower: [tower 1, tower 2]
  absent: [the bulldozer, the crane, the tower 4, the blue cone, the ladder, the wheelbarrow,
    the animal, the furniture, the thing that drills holes, the thing that flies, the pile of sand,
    the plant, the bicycle, where you eat lunch, the truck driver, the gloves]

zoo:
  names: [elephant, penguin, lion, kiosk, palm tree, lake, picnic table, signpost, golf cart]
  synonym:
    lion: [the big cat]
    kiosk: [the stall, the booth]
    palm tree: [the palm]
    lake: [the pond]
    picnic table: [the table]
    signpost: [the sign]
    golf cart: [the buggy]
  category:
    penguin: [the bird]
    palm tree: [the plant, the tree]
    lake: [the body of water]
    picnic table: [the furniture]
    golf cart: [the vehicle]
  description:
    elephant: [the animal with a trunk]
    penguin: [the bird that cannot fly]
    lion: [the animal that roars]
    kiosk: [where you buy snacks]
    palm tree: [the thing coconuts grow on]
    lake: [where the boats float]
    picnic table: [where you eat your sandwiches]
    signpost: [the thing that points the way]
    golf cart: [the little thing you drive around in]
  several:
    the animal: [elephant, penguin, lion]
  absent: [the tiger, the rhino, the ostrich, the oak tree, the river, the fountain, the bus,
    the animal with stripes, the animal that hops, the fish, the tool, the musical instrument,
    where you park the car, the lion statue, the cage, the yesterday]

gym:
  names: [treadmill, basketball hoop, left door, right door, water cooler, locker, speaker,
    scoreboard, guitar, blue mat, dumbbell]
  synonym:
    treadmill: [the running machine]
    basketball hoop: [the hoop, the basket]
    water cooler: [the water dispenser]
    locker: [the storage locker]
    speaker: [the loudspeaker]
    scoreboard: [the score board]
    guitar: [the acoustic guitar]
    blue mat: [the mat]
    dumbbell: [the weight, the hand weight]
  category:
    guitar: [the instrument, the musical instrument]
  description:
    treadmill: [the thing you run on]
    basketball hoop: [where you shoot the ball]
    left door: [the door on the left]
    water cooler: [where you get a drink]
    locker: [where you leave your clothes]
    speaker: [the thing that plays the music]
    scoreboard: [the thing that shows who is winning]
    guitar: [the thing with six strings]
    dumbbell: [the heavy thing you lift for exercise]
  several:
    the door: [left door, right door]
  absent: [the back door, the red mat, the exercise bike, the football, the violin, the microphone,
    the shower, the animal, the vehicle, the thing that tells the time, the thing you swim in,
    the food, the locker room, the thing you row on, the window, the plant]

camp:
  names: [tent, campfire, canoe, cabin, pine, deer, axe, lantern, jeep]
  synonym:
    tent: [the camping tent]
    campfire: [the fire, the bonfire]
    canoe: [the kayak]
    cabin: [the log cabin, the cottage]
    pine: [the pine tree]
    deer: [the stag]
    axe: [the hatchet]
    lantern: [the lamp]
    jeep: [the four by four]
  category:
    tent: [the shelter]
    canoe: [the boat]
    cabin: [the building]
    pine: [the tree, the plant]
    deer: [the animal]
    axe: [the tool]
    jeep: [the car]
  description:
    tent: [where we sleep]
    campfire: [where we toast marshmallows]
    canoe: [the thing you paddle]
    cabin: [the little wooden house]
    pine: [the evergreen with needles]
    deer: [the animal with antlers]
    axe: [the thing that chops wood]
    lantern: [the thing that gives light at night]
    jeep: [the thing that drives off road]
  absent: [the bear, the caravan, the bicycle, the saw, the hammock, the bridge,
    the animal that howls, the thing you catch fish with, the furniture, the appliance,
    the fire extinguisher, the mountain, the thing that keeps food cold, the tent peg, the bird,
    the helicopter]

hall:
  names: [sofa, painting, cactus, motorbike]
  synonym:
    sofa: [the couch]
    painting: [the picture]
    motorbike: [the motorcycle]
  category:
    sofa: [the furniture]
    painting: [the artwork]
    cactus: [the plant]
    motorbike: [the vehicle]
  description:
    sofa: [the thing you lounge on]
    painting: [the thing in a frame on the wall]
    cactus: [the prickly thing in the pot]
    motorbike: [the thing you ride wearing a helmet]
  absent: [the bed, the statue, the rose, the car, the bicycle, the animal, the appliance,
    the thing that keeps food cold, the thing you pedal, the mirror, the tool, the building,
    the paint brush, the whatever]
