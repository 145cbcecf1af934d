# Ways to ask for one of a world's objects. Model-written and model-labelled.
# Nothing was tuned on these.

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
