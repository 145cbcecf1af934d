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
