# Ways to ask for one of a world's objects. Model-written and model-labelled.
# Nothing was tuned on these, and nobody has read their misses.

kitchen:
  names: [fridge, stove, sink, trash can, kettle, toaster, dishwasher, cupboard, countertop, extractor fan, stool, fruit bowl]
  synonym:
    fridge: [the refrigerator]
    stove: [the cooker, the range]
    trash can: [the rubbish bin]
    cupboard: [the cabinet]
    countertop: [the worktop]
    extractor fan: [the cooker hood]
  category:
    stool: [the seat]
    trash can: [the waste container]
    sink: [the plumbing fixture]
    countertop: [the work surface]
  description:
    fridge: [where the milk stays cold]
    stove: [the thing with the four burners]
    sink: [where you rinse your hands]
    trash can: [where the empty wrappers get thrown]
    kettle: [the thing that whistles when the tea water is ready]
    toaster: [the thing the bread pops out of]
    dishwasher: [the machine you load the dirty plates into]
    extractor fan: [the thing that sucks away cooking smells]
    stool: [what you perch on at breakfast]
  several:
    the appliance: [fridge, stove, kettle, toaster, dishwasher, extractor fan]
  absent: [the microwave, the washing machine, the blender, the coffee grinder, the thing you fry eggs in, the piano, the bicycle, the bathtub, the thing you press shirts with, where the dog sleeps]

living room:
  names: [sofa, television, bookcase, rug, curtains, fireplace, floor lamp, piano, aquarium, coffee table, clock, fern]
  synonym:
    sofa: [the couch, the settee]
    television: [the telly]
    bookcase: [the bookshelves]
    curtains: [the drapes]
    fireplace: [the hearth]
    aquarium: [the fish tank]
  category:
    piano: [the musical instrument]
    fern: [the houseplant]
    rug: [the floor covering]
    clock: [the timepiece]
  description:
    sofa: [the comfy thing three of us can sit on]
    television: [what we watch the football on]
    bookcase: [where all the novels are kept]
    curtains: [the things you draw across the window at night]
    fireplace: [where we burn logs in winter]
    floor lamp: [the tall thing with a bulb and a shade]
    piano: [the one with the black and white keys]
    aquarium: [where the guppies swim]
    clock: [the thing ticking on the wall]
  several:
    the furniture: [sofa, bookcase, coffee table]
  absent: [the guitar, the ceiling fan, the birdcage, the record player, the thing you change channels with, the toilet, the tractor, the staircase, the thing you see your reflection in when you do your makeup, what you climb to reach the roof]

office:
  names: [desk, swivel chair, photocopier, whiteboard, filing cabinet, water cooler, monitor, wastebasket, elevator, shredder, telephone, noticeboard]
  synonym:
    photocopier: [the xerox machine]
    whiteboard: [the dry erase board]
    water cooler: [the water dispenser]
    monitor: [the computer screen]
    elevator: [the lift]
    noticeboard: [the bulletin board]
    telephone: [the landline]
  category:
    swivel chair: [the seating]
    monitor: [the electronic display]
    telephone: [the communication device]
    filing cabinet: [the document storage]
  description:
    desk: [the thing you sit at to do your work]
    swivel chair: [the thing you sit on and spin round]
    photocopier: [the machine that makes duplicates of a page]
    whiteboard: [where we scribble with markers in meetings]
    filing cabinet: [the metal drawers full of folders]
    water cooler: [where you fill your cup when you're thirsty]
    wastebasket: [where the apple cores get tossed]
    elevator: [what you ride to the fifth floor]
    shredder: [the thing that cuts paper into strips]
  several:
    the thing you can put a message up on: [whiteboard, noticeboard]
  absent: [the projector, the keyboard, the escalator, the coffee machine, the thing that fastens pages together, the bed, the canoe, the oven, where you hang your coat, the thing you put out fires with]

lab:
  names: [microscope, centrifuge, fume hood, balance, freezer, bunsen burner, autoclave, safety goggles, lab coat, pipette, eyewash station]
  synonym:
    fume hood: [the fume cupboard]
    balance: [the scales]
    freezer: [the deep freeze]
    autoclave: [the steam sterilizer]
    safety goggles: [the protective glasses]
    pipette: [the dropper]
    lab coat: [the smock]
  category:
    microscope: [the optical instrument]
    lab coat: [the garment]
    freezer: [the cold storage]
    eyewash station: [the first aid equipment]
  description:
    microscope: [the thing you look at cells through]
    centrifuge: [the machine that spins the tubes really fast]
    fume hood: [the vented box where you handle smelly chemicals]
    balance: [what we weigh powders on]
    freezer: [where samples are kept at minus eighty]
    bunsen burner: [the thing with the little blue flame]
    autoclave: [the big pressure cooker that kills germs]
    lab coat: [the long white thing you wear over your clothes]
    eyewash station: [where you rinse your face after an acid splash]
  several:
    the protective gear you wear: [safety goggles, lab coat]
  absent: [the telescope, the rubber gloves, the oscilloscope, the petri dish, the thing that measures how acidic something is, the sofa, the lawnmower, the trumpet, the thing that prints documents, where you post letters]

warehouse:
  names: [forklift, pallet, racking, loading dock, conveyor, hand truck, dumpster, barcode scanner, roller door, fire extinguisher, stepladder, carton]
  synonym:
    forklift: [the fork truck]
    racking: [the shelving]
    loading dock: [the loading bay]
    hand truck: [the sack barrow]
    dumpster: [the skip]
    barcode scanner: [the barcode reader]
    carton: [the cardboard box]
  category:
    forklift: [the motor vehicle]
    fire extinguisher: [the emergency equipment]
    barcode scanner: [the handheld electronic device]
    dumpster: [the waste container]
  description:
    forklift: [the thing you drive with two prongs on the front]
    pallet: [the slatted wooden base that goods sit on]
    racking: [the tall steel frames that hold the stock]
    loading dock: [the platform the lorries back up to]
    conveyor: [the moving belt the parcels ride on]
    dumpster: [where all the rubbish ends up]
    barcode scanner: [the gun that beeps at labels]
    fire extinguisher: [the red cylinder you grab if something's burning]
    stepladder: [the folding thing you climb to change a bulb]
  several:
    the thing for moving goods around: [forklift, conveyor, hand truck]
  absent: [the overhead crane, the smoke alarm, the oil drum, the label printer, the thing that tells you how heavy a parcel is, the piano, the fountain, the wardrobe, where you heat up your lunch, the thing you catch fish with]

factory:
  names: [robot arm, lathe, furnace, chimney, control panel, assembly line, hoist, storage tank, air compressor, catwalk, time clock, hydraulic press]
  synonym:
    robot arm: [the robotic manipulator]
    chimney: [the smokestack, the flue]
    control panel: [the operator console]
    hoist: [the chain block]
    catwalk: [the overhead walkway]
    time clock: [the punch card machine]
  category:
    hoist: [the overhead lifting gear]
    furnace: [the heating equipment]
    storage tank: [the liquid container]
    lathe: [the metal cutting machine]
  description:
    robot arm: [the jointed thing that picks up parts by itself]
    lathe: [the machine that spins metal while you shave it down]
    furnace: [where the metal gets melted]
    chimney: [the tall thing with smoke coming out the top]
    control panel: [the place with all the buttons and dials]
    air compressor: [the noisy thing that powers the pneumatic tools]
    catwalk: [the narrow bridge you walk along up high]
    time clock: [where workers punch in for their shift]
    hydraulic press: [the machine that squashes things flat]
  several:
    the machine that shapes metal: [lathe, hydraulic press]
  absent: [the forklift, the cooling tower, the band saw, the paint booth, the thing that makes electricity in a power cut, the bed, the apple tree, the rowing boat, where the workers eat lunch, the thing you brush your teeth with]

building site:
  names: [excavator, tower crane, scaffolding, cement mixer, portable toilet, site office, wheelbarrow, bricks, generator, jackhammer, trench, hard hat]
  synonym:
    excavator: [the digger]
    scaffolding: [the staging]
    portable toilet: [the porta potty]
    generator: [the genset]
    jackhammer: [the pneumatic drill]
    trench: [the ditch]
    hard hat: [the safety helmet]
  category:
    excavator: [the earthmoving vehicle]
    bricks: [the building material]
    jackhammer: [the handheld power tool]
    hard hat: [the headgear]
  description:
    excavator: [the big yellow thing with tracks and a bucket]
    tower crane: [the really tall thing that swings beams onto the roof]
    scaffolding: [the poles and planks up the side of the wall]
    cement mixer: [the spinning drum that churns the concrete]
    portable toilet: [where you go when you need a pee]
    site office: [the cabin where the foreman does paperwork]
    wheelbarrow: [the thing with two handles you push sand around in]
    generator: [the thing that makes our electricity]
    trench: [the long hole they dug for the drains]
  several:
    the heavy machinery: [excavator, tower crane]
  absent: [the road roller, the dump truck, the nail gun, the roof tiles, the bright vest you wear to be seen, the aquarium, the cow, the violin, the thing you bake a cake in, where the planes take off]

farm:
  names: [tractor, barn, henhouse, pigsty, silo, scarecrow, plough, trough, cow, orchard, manure heap, combine]
  synonym:
    henhouse: [the chicken coop]
    pigsty: [the hog pen]
    silo: [the grain tower]
    orchard: [the fruit grove]
    manure heap: [the dunghill, the muck pile]
    combine: [the harvester]
  category:
    cow: [the animal]
    orchard: [the trees]
    plough: [the tillage implement]
    manure heap: [the fertilizer]
  description:
    tractor: [what the farmer drives to pull the trailer]
    barn: [the big building where the hay is kept]
    henhouse: [where you collect the eggs]
    pigsty: [where the sow and her litter live]
    scarecrow: [the straw man in old clothes]
    plough: [the blades that turn the soil over]
    trough: [the long tub the animals drink from]
    cow: [the one that moos]
    orchard: [where the apples grow]
  several:
    the farm vehicle: [tractor, combine]
  absent: [the sheep, the beehive, the greenhouse, the quad bike, the animal you put a saddle on, the traffic light, the photocopier, the submarine, where you take out cash, the thing you watch films on]

park:
  names: [bench, fountain, seesaw, sandpit, merry-go-round, pond, oak, statue, restrooms, footpath, kiosk, swings]
  synonym:
    seesaw: [the teeter-totter]
    sandpit: [the sandbox]
    merry-go-round: [the carousel]
    statue: [the sculpture]
    restrooms: [the toilets]
    footpath: [the walkway]
    kiosk: [the snack stand]
  category:
    oak: [the tree]
    statue: [the monument]
    kiosk: [the shop]
    bench: [the outdoor furniture]
  description:
    bench: [the long wooden seat where people eat their sandwiches]
    fountain: [the thing that shoots water into the air]
    seesaw: [the plank where one kid goes up as the other goes down]
    sandpit: [where toddlers dig with buckets and spades]
    pond: [where the ducks swim]
    oak: [the one the acorns fall from]
    statue: [the bronze man on the plinth]
    kiosk: [where you buy an ice cream]
    swings: [the seats hanging on chains]
  several:
    the playground equipment: [seesaw, sandpit, merry-go-round, swings]
  absent: [the slide, the palm tree, the swimming pool, the climbing frame, the thing kids bounce up and down on with springs round the edge, the dishwasher, the bulldozer, the filing cabinet, where you fill up with petrol, the thing you type on]

street:
  names: [traffic light, bus stop, mailbox, fire hydrant, crosswalk, lamp post, taxi, bicycle, cash machine, pharmacy, sidewalk, billboard]
  synonym:
    mailbox: [the postbox]
    crosswalk: [the zebra crossing]
    lamp post: [the streetlight]
    taxi: [the cab]
    cash machine: [the ATM]
    pharmacy: [the chemist's]
    sidewalk: [the pavement]
  category:
    taxi: [the car]
    pharmacy: [the shop]
    billboard: [the advertisement]
    bicycle: [the two-wheeler]
  description:
    traffic light: [the thing that goes red amber and green]
    bus stop: [where people queue for the number nine]
    mailbox: [where you drop your letters]
    fire hydrant: [what firefighters hook their hoses to]
    crosswalk: [the white stripes where you walk over the road]
    taxi: [the yellow one you flag down for a ride]
    bicycle: [the thing with pedals and handlebars]
    cash machine: [where you put your card in and get banknotes]
    pharmacy: [where you pick up a prescription]
  several:
    the vehicle: [taxi, bicycle]
  absent: [the parking meter, the fire engine, the train station, the bakery, the booth you make phone calls from, the haystack, the microscope, the waterfall, the thing you sleep in when camping, where the horses are kept]

harbour:
  names: [lighthouse, jetty, sailboat, trawler, buoy, crane, breakwater, slipway, lifebelt, anchor, shipping container, seagull]
  synonym:
    jetty: [the pier]
    sailboat: [the yacht]
    trawler: [the fishing boat]
    crane: [the derrick]
    breakwater: [the sea wall]
    slipway: [the boat ramp]
    lifebelt: [the life ring]
  category:
    seagull: [the animal]
    lifebelt: [the rescue equipment]
    crane: [the lifting machinery]
    lighthouse: [the building]
  description:
    lighthouse: [the tower that flashes at night to warn ships]
    jetty: [the wooden walkway on stilts over the water]
    sailboat: [the one that's pushed along by the wind]
    trawler: [the one that drags nets for cod]
    buoy: [the bobbing marker out in the channel]
    lifebelt: [what you throw to someone who's fallen in]
    anchor: [the heavy iron hook you drop to the seabed]
    shipping container: [the big steel box the cargo comes in]
    seagull: [the squawking thing that steals your chips]
  several:
    the boat: [sailboat, trawler]
  absent: [the submarine, the jet ski, the seal, the oil rig, the big boat that carries cars and passengers across, the tractor, the bookcase, the cactus, the thing you dry your hair with, where the trains pull in]

workshop:
  names: [workbench, wrench, vise, drill press, hacksaw, hammer, toolbox, flashlight, shop vacuum, sandpaper, spirit level, ear defenders]
  synonym:
    workbench: [the work table]
    wrench: [the spanner]
    drill press: [the pillar drill]
    toolbox: [the tool chest]
    flashlight: [the torch]
    shop vacuum: [the hoover]
    ear defenders: [the earmuffs]
  category:
    spirit level: [the measuring instrument]
    sandpaper: [the abrasive]
    ear defenders: [the protective gear]
    shop vacuum: [the cleaning appliance]
  description:
    wrench: [what you undo nuts and bolts with]
    vise: [the fixed jaws that hold a piece still while you file it]
    drill press: [the machine that bores holes straight down]
    hacksaw: [the toothed blade for cutting through pipe]
    hammer: [what you bang nails in with]
    flashlight: [what you shine into dark corners]
    shop vacuum: [the thing that sucks up the sawdust]
    sandpaper: [the rough sheets for smoothing wood]
    spirit level: [the thing with the bubble that shows if a shelf is straight]
  several:
    the hand tool: [wrench, hacksaw, hammer, spirit level]
  absent: [the screwdriver, the chainsaw, the tape measure, the lathe, what you wear to keep splinters out of your eyes, the sofa, the goldfish, the postbox, the thing you boil pasta in, where you take a shower]
