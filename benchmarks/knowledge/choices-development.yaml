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
