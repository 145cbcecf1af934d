# Ways to ask for one of a world's objects. Model-written and model-labelled.
# The thresholds were tuned on these.

yard:
  names: [table, chair, sofa, bookcase, fridge, car, shed, hedge, crate, lamp post]
  synonym:
    table: [the dining table]
    sofa: [the couch, the settee]
    bookcase: [the bookshelf, the book shelves]
    fridge: [the refrigerator, the icebox]
    car: [the automobile, the motorcar, the parked car]
    shed: [the garden shed, the hut]
    hedge: [the bushes, the hedgerow]
    crate: [the wooden box]
    lamp post: [the street light, the streetlamp, the lamppost]
  category:
    fridge: [the appliance]
    car: [the vehicle]
    shed: [the building]
    hedge: [the plant]
    crate: [the container]
  description:
    table: [the thing we eat dinner at]
    sofa: [the long soft seat for three people]
    bookcase: [where the books are kept, the thing that holds novels]
    fridge: [the thing that keeps food cold, where the milk is kept]
    car: [the thing you drive to work, the thing with four wheels and an engine]
    shed: [where the garden tools are stored]
    hedge: [the row of shrubs]
    crate: [the thing goods are shipped in]
    lamp post: [the thing that lights the street at night]
  several:
    the furniture: [table, chair, sofa, bookcase]
    something to sit on: [chair, sofa]
    the seat: [chair, sofa]
  absent: [the giraffe, the bicycle, the truck, the oven, the bed, the tree, the fence, the moon,
    the freezer, the motorcycle, the animal, the person, the thing that washes clothes,
    the thing that flies, where the fish swim, my grandmother, the blorp, the thing, the wardrobe,
    the traffic light, the bus, the house, the thing that heats food, the car keys, the table lamp,
    the kitchen]

park:
  names: [tree, bench, fountain, statue, trash can, swing, bicycle, dog, gate, red box]
  synonym:
    tree: [the oak tree]
    bench: [the park bench]
    fountain: [the water fountain]
    statue: [the sculpture]
    trash can: [the bin, the garbage can, the rubbish bin]
    swing: [the swing set]
    bicycle: [the bike, the cycle]
    dog: [the hound, the doggy]
    gate: [the gateway, the entrance]
    red box: [the red crate, the box]
  category:
    tree: [the plant]
    bench: [the seat]
    fountain: [the water feature]
    statue: [the artwork, the monument]
    swing: [the playground equipment]
    bicycle: [the vehicle]
    dog: [the animal, the pet]
    red box: [the container]
  description:
    tree: [the tall thing with leaves and a trunk]
    bench: [somewhere to sit, the thing you sit on]
    fountain: [the thing that sprays water]
    statue: [the stone figure of a man]
    trash can: [where you throw litter away]
    swing: [the thing children rock back and forth on]
    bicycle: [the thing with two wheels and pedals]
    dog: [the animal that barks]
    gate: [the way in through the fence]
    red box: [the box that is red]
  absent: [the blue box, the green box, the car, the cat, the slide, the lake, the flower,
    the horse, the table, the motorbike, the animal that meows, the thing that keeps food cold,
    the building, the tool, the mailbox, the ice cream van, the tree house, the dog bowl,
    the red car, the red ball, where you buy tickets, the scooter]

warehouse:
  names: [forklift, pallet, red box, blue box, ladder, fire extinguisher, conveyor belt, barrel,
    charging station, door 1, door 2, workbench]
  synonym:
    forklift: [the fork lift truck, the lift truck]
    pallet: [the skid]
    ladder: [the stepladder]
    fire extinguisher: [the extinguisher]
    conveyor belt: [the conveyor]
    barrel: [the drum, the keg]
    charging station: [the charger, the charging dock]
    door 1: [the door one]
    door 2: [the door two, the second door]
    workbench: [the work table]
  category:
    forklift: [the vehicle]
    fire extinguisher: [the safety equipment]
  description:
    forklift: [the machine that lifts pallets]
    pallet: [the wooden platform that goods are stacked on]
    blue box: [the box that is blue]
    ladder: [the thing you climb to reach high places]
    fire extinguisher: [the thing that puts out fires]
    conveyor belt: [the moving band that carries parcels]
    barrel: [the round thing that holds oil]
    charging station: [where you recharge the battery]
    workbench: [where the mechanic does repairs]
  several:
    the box: [red box, blue box]
    the door: [door 1, door 2]
  absent: [the yellow box, the door 3, the third door, the crane, the truck, the stairs,
    the fire alarm, the fire hydrant, the window, the gas station, the robot, the food,
    the thing that prints documents, the thing that tells the time, the animal, the blue barrel lid,
    the toolbox, the train station, the black box]

office:
  names: [desk, printer, whiteboard, coffee machine, potted plant, window, television, clock,
    filing cabinet, laptop]
  synonym:
    desk: [the writing table]
    printer: [the laser printer]
    whiteboard: [the dry erase board]
    coffee machine: [the coffee maker, the espresso machine]
    potted plant: [the houseplant, the plant]
    window: [the windowpane]
    television: [the TV, the telly]
    clock: [the wall clock]
    filing cabinet: [the file cabinet]
    laptop: [the notebook computer]
  category:
    coffee machine: [the appliance]
    clock: [the timepiece]
    laptop: [the computer]
  description:
    desk: [where I do my paperwork]
    printer: [the thing that puts documents on paper]
    whiteboard: [the thing you write on with markers]
    coffee machine: [the thing that makes espresso]
    potted plant: [the green thing that needs watering]
    window: [the glass you look outside through]
    television: [the thing you watch the news on]
    clock: [the thing that tells the time]
    filing cabinet: [where the folders are stored]
    laptop: [the portable thing you type emails on]
  several:
    the furniture: [desk, filing cabinet]
    the electronics: [printer, television, laptop]
  absent: [the scanner, the chair, the radio, the door, the washing machine, the phone, the kettle,
    the mirror, the vehicle, the thing you sleep on, the thing that keeps drinks cold, the calendar,
    the vending machine, the coffee cup, the desk lamp, the musical instrument,
    where you wash your hands, the elephant]

farm:
  names: [tractor, barn, cow, horse, pond, scarecrow, windmill, well]
  synonym:
    tractor: [the farm tractor]
    cow: [the cattle]
    horse: [the stallion, the pony]
    pond: [the pool of water]
    scarecrow: [the straw man]
    windmill: [the mill]
    well: [the water well]
  category:
    tractor: [the vehicle, the machine]
    barn: [the building]
    pond: [the body of water]
  description:
    tractor: [the thing that pulls the plough]
    barn: [the big building where hay is stored]
    cow: [the animal that gives milk, the animal that moos]
    horse: [the animal you ride]
    pond: [where the ducks swim]
    scarecrow: [the thing that frightens birds away]
    windmill: [the thing with sails that grinds grain]
    well: [the hole you draw water from with a bucket]
  several:
    the animal: [cow, horse]
  absent: [the sheep, the pig, the car, the house, the river, the chicken,
    the animal that lays eggs, the animal with a long trunk, the farmer, the lighthouse,
    the furniture, the combine harvester, the thing that cuts the grass, the fence, the donkey,
    the weapon]

three:
  names: [car, tree, big tent]
  synonym:
    car: [the auto, the sedan]
    big tent: [the large tent, the tent]
  category:
    car: [the vehicle, the means of transport]
    tree: [the vegetation]
    big tent: [the shelter]
  description:
    car: [something to drive]
    tree: [the thing birds nest in]
    big tent: [the thing you sleep in when camping]
  absent: [the bicycle, the van, the boat, the bush, the small tent, the caravan, the furniture,
    the appliance, the thing that floats on water, the thing you pedal, over there, it, something,
    the home plate, the train, the garage, the road, the forest]

home:
  names: [bed, wardrobe, oven, washing machine, sink, piano, mirror, cat, rug, stairs, lamp]
  synonym:
    bed: [the double bed]
    wardrobe: [the closet, the armoire]
    oven: [the stove, the cooker]
    washing machine: [the washer]
    sink: [the washbasin, the basin]
    piano: [the grand piano]
    mirror: [the looking glass]
    cat: [the kitty]
    rug: [the carpet, the mat]
    stairs: [the staircase, the steps]
    lamp: [the light]
  category:
    piano: [the musical instrument, the instrument]
    cat: [the animal, the pet]
    lamp: [the lighting]
  description:
    bed: [the thing you sleep in, where I lie down at night]
    wardrobe: [where the clothes hang]
    oven: [the thing you bake bread in]
    washing machine: [the thing that cleans dirty laundry]
    sink: [where you wash your hands]
    piano: [the thing with black and white keys]
    mirror: [the thing you see your reflection in]
    cat: [the animal that purrs]
    rug: [the soft thing that covers the floor]
    stairs: [the way up to the next floor]
    lamp: [the thing that brightens the room]
  several:
    the appliance: [oven, washing machine]
    the furniture: [bed, wardrobe]
  absent: [the sofa, the fridge, the dishwasher, the guitar, the dog, the toilet, the window,
    the elevator, the vehicle, the thing that keeps food cold, the animal that barks,
    the thing you watch films on, the microwave, the bathtub, the piano stool, the cat food,
    the zebra, the sewing machine, the plant, where the car is parked]

harbour:
  names: [boat, lighthouse, crane, green container, white container, pier, truck, flag, buoy,
    anchor]
  synonym:
    boat: [the motorboat]
    lighthouse: [the light tower, the beacon]
    crane: [the hoist]
    white container: [the white shipping container]
    pier: [the jetty, the dock]
    truck: [the lorry]
    flag: [the banner]
    buoy: [the marker buoy]
  category:
    boat: [the vessel, the watercraft]
    crane: [the machine]
    truck: [the road vehicle]
  description:
    boat: [the thing that floats and carries people]
    lighthouse: [the tower that warns ships at night]
    crane: [the tall thing that lifts heavy cargo]
    green container: [the container that is green]
    pier: [the walkway that goes out over the water]
    truck: [the big thing that hauls goods on the highway]
    flag: [the cloth that waves on a pole]
    buoy: [the floating marker in the water]
    anchor: [the heavy iron thing that holds a ship in place]
  several:
    the container: [green container, white container]
  absent: [the red container, the orange container, the submarine, the car, the bridge,
    the helicopter, the seagull, the church, the furniture, the thing that catches fish,
    the thing that runs on rails, the beach, the boat house, the green truck door, the food,
    where the planes land, the sailor, the windmill]

street:
  names: [bus, motorcycle, mailbox, fire hydrant, traffic light, church, bakery, billboard,
    dumpster, person, bridge]
  synonym:
    bus: [the coach]
    motorcycle: [the motorbike]
    mailbox: [the postbox, the letterbox]
    fire hydrant: [the hydrant]
    traffic light: [the traffic signal, the stoplight]
    church: [the chapel]
    bakery: [the bread shop]
    billboard: [the advertising board]
    dumpster: [the skip, the garbage container]
    person: [the human, the pedestrian]
    bridge: [the overpass]
  category:
    bus: [the public transport]
    church: [the place of worship]
    bakery: [the shop]
  description:
    bus: [the big vehicle that carries many passengers]
    motorcycle: [the fast thing with two wheels and an engine]
    mailbox: [where you post letters]
    fire hydrant: [where firefighters connect their hoses]
    traffic light: [the thing that turns red to stop cars]
    church: [where people go to pray]
    bakery: [where you buy fresh bread]
    billboard: [the big sign with an advert on it]
    dumpster: [where the trash goes]
    bridge: [the thing that crosses the river]
  several:
    the vehicle: [bus, motorcycle]
    the building: [church, bakery]
  absent: [the bicycle, the taxi, the tram, the bus stop, the fire engine, the bank, the school,
    the tunnel, the street lamp, the animal, the place where you borrow books,
    where sick people are treated, the thing you sit on in the park, the traffic cone, the pharmacy,
    the kangaroo, that one, the fountain]

lab:
  names: [microscope, robot arm, 3D printer, landing pad, shelf A, shelf B, toolbox, first aid kit,
    camera, small cone, large cone, fan, stool]
  synonym:
    robot arm: [the robotic arm, the manipulator, the robot]
    3D printer: [the printer]
    landing pad: [the helipad, the landing zone]
    toolbox: [the tool chest, the tool kit]
    first aid kit: [the medical kit]
    camera: [the video camera]
    small cone: [the little cone]
    large cone: [the big cone]
    fan: [the ventilator]
  category:
    microscope: [the optical instrument]
    stool: [the seat]
  description:
    microscope: [the thing that magnifies cells]
    robot arm: [the mechanical thing that picks up parts]
    3D printer: [the machine that builds plastic parts layer by layer]
    landing pad: [where the drone touches down]
    toolbox: [where the screwdrivers are kept]
    first aid kit: [where the bandages are]
    camera: [the thing that takes pictures]
    fan: [the thing that blows air to cool you]
    stool: [the thing you sit on]
  several:
    the shelf: [shelf A, shelf B]
    the cone: [small cone, large cone]
  absent: [the shelf C, the telescope, the heater, the microphone, the table, the computer,
    the mouse pad, the lunch box, the vehicle, the thing that weighs samples,
    the thing that boils water, the fire extinguisher, the camera bag, the ice cream, the animal,
    nowhere, the oscilloscope]

garden:
  names: [greenhouse, lawn mower, barbecue, swimming pool, trampoline, wheelbarrow, rose bush,
    apple tree, kennel, umbrella, hose, fence]
  synonym:
    greenhouse: [the glasshouse, the hothouse]
    lawn mower: [the mower, the grass cutter]
    barbecue: [the grill, the BBQ]
    swimming pool: [the pool]
    wheelbarrow: [the barrow, the handcart]
    rose bush: [the roses]
    apple tree: [the fruit tree, the tree]
    kennel: [the doghouse]
    umbrella: [the parasol, the sunshade]
    hose: [the hosepipe, the garden hose]
    fence: [the picket fence]
  category:
    greenhouse: [the building]
    lawn mower: [the machine]
    rose bush: [the flower]
    fence: [the barrier]
  description:
    greenhouse: [the glass house where tomatoes grow]
    lawn mower: [the thing that cuts the grass]
    barbecue: [the thing you cook burgers on outside]
    swimming pool: [where you go for a swim]
    trampoline: [the thing the kids bounce on]
    wheelbarrow: [the thing with one wheel for moving soil]
    rose bush: [the thorny plant with red blooms]
    apple tree: [where the apples grow]
    kennel: [where the dog sleeps]
    umbrella: [the thing that keeps the rain off]
    hose: [the long tube for watering]
    fence: [the wooden thing that marks the boundary]
  several:
    the plant: [rose bush, apple tree]
  absent: [the pear tree, the pine tree, the tractor, the hot tub, the swing, the shovel,
    the birdhouse, the hammock, the garage, the furniture, the thing that rakes leaves,
    the thing you drive to work, where the bees live, the tulips, the pool table, the tiger,
    the musical instrument, the wall]

four:
  names: [fridge, van, yellow ball, armchair]
  synonym:
    fridge: [the refrigerator, the cooler]
    van: [the minivan, the delivery van]
    yellow ball: [the ball]
    armchair: [the easy chair, the chair]
  category:
    fridge: [the kitchen appliance]
    van: [the vehicle]
    yellow ball: [the toy]
    armchair: [the furniture, the seat]
  description:
    fridge: [the thing that chills drinks, where the butter is stored]
    van: [the thing the courier drives]
    yellow ball: [the round thing you kick]
    armchair: [somewhere comfortable to sit]
  absent: [the purple ball, the yellow box, the toaster, the bicycle, the airplane, the desk,
    the balloon, the tool, the animal, the thing that toasts bread, the thing you sleep in,
    the thing that flies, the wheelchair, the fridge magnet, anything, Paris, the giraffe]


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

bedroom:
  names: [bed, wardrobe, nightstand, lamp, mirror, rug, curtains, laundry basket, alarm clock, teddy bear, guitar, crib]
  synonym:
    wardrobe: [the closet, the armoire]
    nightstand: [the bedside table]
    mirror: [the looking glass]
    curtains: [the drapes]
    laundry basket: [the hamper]
    crib: [the baby cot]
  category:
    guitar: [the musical instrument]
    teddy bear: [the toy]
    alarm clock: [the timepiece]
    rug: [the floor covering]
  description:
    bed: [the big thing with the mattress where mum and dad sleep]
    wardrobe: [the tall thing with doors where my shirts hang]
    lamp: [what I switch on to read at night]
    mirror: [where I can see myself]
    curtains: [what you pull across to keep the sun out]
    laundry basket: [where the dirty socks go]
    alarm clock: [the thing that wakes me up]
    teddy bear: [the stuffed furry guy with button eyes]
    guitar: [the thing you strum]
    crib: [where the baby naps behind little wooden bars]
  several:
    somewhere to sleep: [bed, crib]
  absent: [the violin, the ironing board, the stroller, the desk, the radiator, the bookcase, the thing you dry your hair with, what you watch movies on, the spinning blades on the ceiling, the little pig you drop coins into]

classroom:
  names: [whiteboard, teacher's desk, globe, projector, bookcase, trash can, backpack, clock, pencil sharpener, fish tank, microscope, geranium]
  synonym:
    whiteboard: [the dry-erase board]
    bookcase: [the bookshelves]
    trash can: [the wastebasket, the rubbish bin]
    backpack: [the rucksack, the knapsack]
    fish tank: [the aquarium]
  category:
    geranium: [the plant]
    microscope: [the lab instrument]
    teacher's desk: [the table]
    backpack: [the bag]
  description:
    whiteboard: [the big thing we write on with markers]
    teacher's desk: [where Miss sits to mark our homework]
    globe: [the ball with all the countries on it]
    projector: [what throws the slides up on the wall]
    trash can: [where you throw stuff away]
    clock: [the thing that ticks]
    pencil sharpener: [the little gadget that fills up with wood shavings]
    fish tank: [where the guppies live]
    microscope: [what you look through to see cells]
    geranium: [the thing growing in a pot]
  several:
    the thing with a lens: [projector, microscope]
  absent: [the telescope, the stapler, the hamster cage, the printer, the piano, the flag, the cork thing we pin notices to, what you punch numbers into to do sums, the row of hooks for our coats, the life-size model of all the bones]

hospital ward:
  names: [hospital bed, wheelchair, IV stand, heart monitor, defibrillator, oxygen cylinder, nurse, sink, privacy curtain, sharps bin, tulips, gurney]
  synonym:
    IV stand: [the drip pole]
    heart monitor: [the ECG screen]
    defibrillator: [the AED]
    oxygen cylinder: [the O2 tank]
    sink: [the washbasin]
    sharps bin: [the needle disposal box]
    gurney: [the wheeled stretcher]
  category:
    nurse: [the staff member]
    tulips: [the flowers]
    sink: [the plumbing fixture]
    sharps bin: [the waste container]
  description:
    hospital bed: [where the patient sleeps every night]
    wheelchair: [the seat you push people around in]
    IV stand: [what the saline bag hangs from]
    heart monitor: [the beeping display that shows his pulse all day]
    defibrillator: [the thing with paddles that shocks you back to life]
    oxygen cylinder: [the metal bottle of gas for breathing]
    nurse: [whoever is on shift]
    sink: [where you wash your hands]
    privacy curtain: [the cloth you pull round so nobody can see]
    sharps bin: [where used syringes go]
  several:
    something for moving patients around: [wheelchair, gurney, hospital bed]
  absent: [the crutches, the walking frame, the fire extinguisher, the roses, the X-ray machine, the vending machine, what the doctor wears round her neck to listen to your chest, the thing you stand on to get weighed, the clear heated box for premature babies, the thing you watch the news on]

restaurant:
  names: [dining table, bar stool, cash register, menu, waiter, refrigerator, stove, espresso machine, wine rack, high chair, chandelier, cheesecake]
  synonym:
    cash register: [the till]
    menu: [the bill of fare]
    waiter: [the server]
    refrigerator: [the fridge]
    stove: [the cooker, the range]
    espresso machine: [the coffee maker]
  category:
    cheesecake: [the dessert]
    chandelier: [the light fixture]
    waiter: [the employee]
    stove: [the cooking appliance]
  description:
    dining table: [the thing with the white cloth laid for four]
    bar stool: [the tall backless seat you perch on with a beer]
    cash register: [where the money is kept]
    menu: [the list of what you can order]
    waiter: [the guy who brings the food]
    refrigerator: [what keeps things cold]
    espresso machine: [the hissing thing that makes cappuccinos]
    wine rack: [where the bottles of red lie on their sides]
    high chair: [what you strap the toddler into for lunch]
    chandelier: [the sparkly thing hanging from the ceiling]
  several:
    something to sit on: [bar stool, high chair]
  absent: [the dishwasher, the microwave, the blender, the apple pie, the coat rack, the jukebox, the thing that browns sliced bread and pops it up, what you twist to grind pepper, the glass tank with the live lobsters, the woman singing on stage]

garage:
  names: [car, bicycle, workbench, lawn mower, ladder, wrench, tire, jerrycan, shovel, chest freezer, vise, garden hose]
  synonym:
    car: [the automobile]
    bicycle: [the pushbike]
    workbench: [the worktable]
    wrench: [the spanner]
    jerrycan: [the gas can]
    chest freezer: [the deep freeze]
    garden hose: [the hosepipe]
  category:
    car: [the passenger motor vehicle]
    chest freezer: [the kitchen appliance]
    shovel: [the digging tool]
    workbench: [the piece of furniture]
  description:
    car: [the thing with four doors I drive to work]
    bicycle: [the one with pedals and a bell]
    lawn mower: [what keeps the grass short]
    ladder: [the thing you climb]
    wrench: [what you tighten nuts with]
    tire: [the spare black rubber ring with the tread]
    jerrycan: [what I carry extra petrol in]
    chest freezer: [where the ice cream is]
    vise: [the bolted-down iron jaws that hold a piece still while you file it]
    garden hose: [what you water the flowers with]
  several:
    something to ride into town: [car, bicycle]
  absent: [the motorcycle, the screwdriver, the rake, the leaf blower, the washing machine, the kayak, what you bang nails in with, the thing that lifts the car to change a flat, what you sweep the floor with, the plank with little wheels that kids do tricks on]

supermarket:
  names: [shopping cart, checkout, freezer, bananas, carrots, bread, milk, weighing scale, security camera, mop, cash machine, salmon]
  synonym:
    shopping cart: [the trolley]
    checkout: [the tills, the registers]
    freezer: [the deep freeze]
    bread: [the loaves]
    security camera: [the CCTV]
    cash machine: [the ATM]
  category:
    bananas: [the fruit]
    carrots: [the vegetables]
    milk: [the dairy product]
    salmon: [the fish]
  description:
    shopping cart: [the thing you push round the aisles]
    checkout: [where you pay]
    freezer: [the icy cabinet where the ice lollies are kept]
    bananas: [the curved yellow things monkeys love]
    carrots: [the crunchy things rabbits eat]
    bread: [what you slice for toast]
    milk: [what you pour on cereal]
    weighing scale: [what tells you how heavy something is]
    security camera: [the thing filming us]
    mop: [what you clean up a spill with]
  several:
    the fresh produce: [bananas, carrots]
  absent: [the apples, the potatoes, the cheese, the shrimp, the security guard, the magazines, the things hens lay, the moving stairs, the yellow sign warning that the floor is wet, the fizzy brown drink in cans]

power plant:
  names: [cooling tower, smokestack, turbine, transformer, coal pile, conveyor belt, control room, pylon, boiler, perimeter fence, diesel tank, engineer]
  synonym:
    smokestack: [the chimney, the flue stack]
    coal pile: [the coal heap]
    control room: [the operations center]
    pylon: [the transmission tower]
    boiler: [the steam generator]
    diesel tank: [the fuel oil tank]
  category:
    engineer: [the person]
    perimeter fence: [the barrier]
    coal pile: [the solid fuel]
    conveyor belt: [the material handling equipment]
  description:
    cooling tower: [the huge hourglass-shaped concrete thing with white vapour rolling off it]
    smokestack: [the tall thin thing the fumes come out of]
    turbine: [the bladed machine that the steam spins]
    transformer: [what steps the voltage up]
    coal pile: [the big black mound]
    conveyor belt: [the long moving rubber strip]
    control room: [where the operators sit watching screens]
    pylon: [the steel lattice holding up the high wires]
    boiler: [where the fire turns water into steam]
    engineer: [the woman in the hard hat]
  several:
    the tower: [cooling tower, pylon]
  absent: [the nuclear reactor, the solar panels, the water tower, the dam, the bulldozer, the fire hydrant, where the staff leave their cars, the flat boat that brings deliveries up the river, the place where workers buy lunch, the painted circle where helicopters land]

railway yard:
  names: [locomotive, boxcar, tank car, passenger coach, signal, track switch, buffer stop, footbridge, gantry crane, signal box, turntable, gravel pile]
  synonym:
    locomotive: [the engine]
    boxcar: [the covered goods wagon]
    tank car: [the tanker wagon]
    passenger coach: [the carriage]
    track switch: [the points, the turnout]
    footbridge: [the pedestrian overpass]
  category:
    gantry crane: [the lifting equipment]
    signal box: [the building]
    gravel pile: [the construction material]
    locomotive: [the self-propelled rail vehicle]
  description:
    locomotive: [what pulls the train]
    boxcar: [the freight wagon with the big sliding side doors]
    tank car: [the one full of liquid]
    passenger coach: [the one with rows of seats for travellers]
    signal: [the red and green light that tells drivers when to go]
    track switch: [where one line splits into two]
    buffer stop: [the block at the very end of the siding]
    footbridge: [how people walk over the tracks]
    gantry crane: [the thing that hoists containers]
    turntable: [the round deck that spins engines to face the other way]
  several:
    the freight wagon: [boxcar, tank car]
  absent: [the flatcar, the level crossing, the tunnel, the forklift, the water tower, the ticket machine, the raised place where passengers wait to board, the stack of spare wooden ties, the overhead wires that feed electric trains, the animal that barks at trespassers]

airport apron:
  names: [airliner, helicopter, jet bridge, fuel truck, baggage cart, pushback tug, windsock, control tower, wheel chocks, marshaller, suitcase, traffic cone]
  synonym:
    airliner: [the passenger plane]
    helicopter: [the chopper]
    jet bridge: [the jetway]
    fuel truck: [the bowser]
    baggage cart: [the luggage trolley]
    pushback tug: [the aircraft tow tractor]
    windsock: [the wind sleeve]
  category:
    airliner: [the fixed-wing aircraft]
    marshaller: [the worker]
    windsock: [the weather instrument]
    suitcase: [the piece of luggage]
  description:
    airliner: [the big one with wings]
    helicopter: [the one with rotors]
    jet bridge: [the corridor you walk down from the gate to board]
    fuel truck: [what brings the kerosene]
    pushback tug: [the low heavy vehicle that shoves planes away from the gate]
    windsock: [the fabric tube that shows which way the breeze is blowing]
    control tower: [where the people who clear you for takeoff sit]
    wheel chocks: [the wedges that stop it rolling]
    marshaller: [the guy waving the glowing sticks]
    suitcase: [what I packed my clothes in]
  several:
    something that flies: [airliner, helicopter]
  absent: [the fire engine, the catering truck, the glider, the hangar, the shuttle bus, the radar dish, the vehicle that sprays ice off the wings, the arch you walk through at security, the dog that sniffs for drugs, the machine that clears the snow]

campsite:
  names: [tent, campfire, camper van, cooler, hammock, canoe, flashlight, picnic table, outhouse, axe, pine tree, dog]
  synonym:
    camper van: [the RV, the motorhome]
    cooler: [the ice chest]
    flashlight: [the electric torch]
    outhouse: [the privy, the latrine]
    axe: [the hatchet]
  category:
    canoe: [the boat]
    dog: [the animal]
    axe: [the cutting tool]
    pine tree: [the conifer]
  description:
    tent: [the nylon thing we put up with poles and pegs]
    campfire: [where we toast marshmallows]
    camper van: [the thing we drove here in]
    cooler: [what keeps the beer cold]
    hammock: [the swinging thing you nap in]
    canoe: [what you paddle]
    flashlight: [the battery thing you point to see in the dark]
    outhouse: [where you go to pee]
    axe: [what you split logs with]
    dog: [the one wagging his tail]
  several:
    something that gives light: [campfire, flashlight]
  absent: [the jet ski, the oak tree, the chainsaw, the deer, the shower block, the mountain bike, what you catch trout with, the thing you strum for a singalong, what you look through to see faraway birds, the little gas burner for cooking]

orchard:
  names: [apple tree, beehive, tractor, ladder, crate, scarecrow, sprinkler, wheelbarrow, barn, pruning shears, goat, farmer]
  synonym:
    beehive: [the bee box]
    crate: [the packing case]
    sprinkler: [the irrigator]
    wheelbarrow: [the barrow]
    pruning shears: [the secateurs, the clippers]
    farmer: [the grower]
  category:
    tractor: [the motor vehicle]
    goat: [the mammal with hooves]
    barn: [the building]
    apple tree: [the plant]
  description:
    apple tree: [what the Granny Smiths grow on]
    beehive: [where the honey comes from]
    tractor: [the thing you drive]
    ladder: [the thing with rungs]
    crate: [the slatted box we pack the harvest in]
    scarecrow: [the straw figure in old clothes that keeps birds off]
    sprinkler: [what sprays the water]
    wheelbarrow: [the tub with two handles that you push along]
    pruning shears: [what you snip twigs with]
    goat: [the one that bleats and eats everything]
  several:
    something with wheels: [tractor, wheelbarrow]
  absent: [the cherry tree, the sheep, the combine harvester, the birdhouse, the pitchfork, the pond, the glass building for raising seedlings, the machine that squeezes juice for cider, the heap where scraps rot down, the bird that crows at dawn]

sports field:
  names: [soccer goal, soccer ball, bleachers, scoreboard, floodlight, corner flag, referee, water bottle, hurdle, locker room, loudspeaker, lawn mower]
  synonym:
    soccer ball: [the football]
    bleachers: [the stands, the grandstand]
    floodlight: [the stadium light]
    referee: [the ref]
    locker room: [the changing room]
    loudspeaker: [the tannoy]
  category:
    referee: [the match official]
    loudspeaker: [the audio equipment]
    lawn mower: [the groundskeeping machine]
    water bottle: [the drink container]
  description:
    soccer goal: [the frame with the net that the keeper guards]
    soccer ball: [the thing you kick]
    bleachers: [where the fans sit]
    scoreboard: [what shows who's winning]
    floodlight: [the bright thing up the mast for night games]
    corner flag: [the little pennant where two lines of the pitch meet]
    referee: [the one with the whistle]
    water bottle: [what you take a swig from]
    hurdle: [what runners jump over]
    locker room: [where the team showers and gets dressed]
  several:
    the soccer equipment: [soccer goal, soccer ball, corner flag]
  absent: [the basketball hoop, the tennis ball, the goalkeeper, the javelin, the starting blocks, the ambulance, the silver cup the winners lift, the sand that long jumpers land in, where you buy hot dogs, what you hit a baseball with]

rooftop:
  names: [air conditioner, satellite dish, solar panel, water tank, chimney, skylight, TV antenna, railing, pigeon, deck chair, clothesline, gutter]
  synonym:
    air conditioner: [the AC unit]
    solar panel: [the photovoltaic module]
    water tank: [the cistern]
    skylight: [the roof window]
    TV antenna: [the aerial]
    railing: [the balustrade]
    gutter: [the eavestrough]
  category:
    pigeon: [the bird]
    deck chair: [the furniture]
    railing: [the safety barrier]
    solar panel: [the renewable energy source]
  description:
    air conditioner: [the humming box that keeps the rooms cool]
    satellite dish: [the round bowl aimed at something in orbit]
    solar panel: [what makes electricity from sunshine]
    chimney: [where the smoke comes out]
    skylight: [the glass you can look down through into the flat]
    railing: [what stops you falling off]
    pigeon: [the one that's cooing]
    deck chair: [the striped folding thing you sunbathe on]
    clothesline: [where the washing hangs]
    gutter: [the channel along the edge that carries rain away]
  several:
    the thing that picks up television signals: [satellite dish, TV antenna]
  absent: [the seagull, the wind turbine, the weather vane, the hot tub, the parasol, the billboard, what you grill burgers on, the metal stairs for getting out in a fire, where the bees live, the big letter H that choppers land on]

robotics lab:
  names: [robot arm, quadcopter, 3D printer, soldering iron, oscilloscope, laptop, workbench, fire extinguisher, battery charger, safety goggles, robot dog, sofa]
  synonym:
    robot arm: [the manipulator]
    quadcopter: [the quadrotor]
    laptop: [the notebook computer]
    workbench: [the worktable]
    safety goggles: [the protective glasses]
    robot dog: [the quadruped]
    sofa: [the couch]
  category:
    quadcopter: [the aircraft]
    oscilloscope: [the measuring instrument]
    soldering iron: [the hand tool]
    sofa: [the seating]
  description:
    robot arm: [the jointed thing bolted down with a gripper on the end]
    quadcopter: [the one that flies]
    3D printer: [the machine that builds plastic parts layer by layer]
    soldering iron: [the hot pen for joining wires]
    oscilloscope: [the box with probes that shows wiggly voltage traces]
    laptop: [what I type my code on]
    fire extinguisher: [the red thing you grab when something goes up in flames]
    battery charger: [where you plug in flat packs to top them up]
    safety goggles: [what protects your eyes]
    robot dog: [the one that trots around]
  several:
    the robot that moves around the room: [quadcopter, robot dog]
  absent: [the laser cutter, the humanoid robot, the hot glue gun, the VR headset, the smoke detector, the whiteboard, what you put over your ears when it's loud, the machine that makes coffee, the box with the plasters and bandages, the power tool for boring holes]
