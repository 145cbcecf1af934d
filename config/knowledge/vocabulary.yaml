# The default answers of `relate`, and the rivals that keep an absent thing from being matched.
# Model-written. The sections teach which sort of word a relation's examples are asking for.

# What something can be a kind of.
kinds: [
  animal, mammal, bird, fish, insect, reptile, amphibian, rodent, primate, shellfish, spider, worm,
  snake, lizard, dog, cat, horse, whale, pet, livestock, predator, organism, bacterium, virus,
  plant, tree, flower, shrub, grass, herb, weed, fungus, crop, seed, nut, grain, bean, berry, fruit,
  vegetable, food, meat, seafood, cheese, bread, pasta, cake, pastry, dessert, candy, snack, soup,
  sauce, spice, condiment, meal, dish, drink, alcohol, wine, dairy product, tool, garden tool,
  power tool, utensil, cutlery, cookware, tableware, appliance, machine, device, electronics,
  computer, software, instrument, musical instrument, measuring instrument, equipment,
  sports equipment, medical equipment, safety equipment, office supply, stationery, hardware,
  fastener, container, bag, luggage, furniture, seat, bedding, decoration, lighting, fixture,
  toiletry, cosmetic, medicine, drug, clothing, footwear, hat, underwear, jewelry, accessory, armor,
  weapon, gun, explosive, toy, game, sport, exercise, dance, hobby, activity, vehicle, car, truck,
  boat, ship, aircraft, spacecraft, train, building, structure, house, shelter, room, shop, barrier,
  road, bridge, monument, material, metal, mineral, rock, gemstone, wood, fabric, plastic, chemical,
  element, acid, gas, liquid, fuel, energy, force, body part, organ, bone, muscle, limb, disease,
  injury, symptom, emotion, feeling, sense, virtue, belief, religion, philosophy, ideology, science,
  subject, art, music, song, poem, story, book, novel, film, play, newspaper, magazine, website,
  document, language, word, letter, number, unit, shape, color, sound, symbol, currency, money,
  weather, storm, disaster, season, month, day, holiday, event, ceremony, war, crime, planet, star,
  galaxy, continent, country, state, city, town, region, island, mountain, volcano, river, lake,
  ocean, desert, landform, company, brand, organization, university, team, band, group, person, man,
  woman, child, relative, profession, worker, actor, singer, musician, composer, artist, painter,
  writer, poet, director, comedian, journalist, athlete, footballer, politician, president, monarch,
  soldier, explorer, scientist, physicist, mathematician, philosopher, inventor, engineer,
  entrepreneur, doctor, teacher, god, fictional character, mythical creature
]

# Where something can be found.
places: [
  house, apartment, kitchen, bathroom, bedroom, living room, dining room, hallway, basement, attic,
  garage, shed, laundry room, nursery, closet, cupboard, pantry, drawer, shelf, desk, table, bed,
  refrigerator, oven, sink, shower, fireplace, wall, floor, ceiling, roof, door, window, garden,
  yard, greenhouse, toolbox, box, pocket, purse, wallet, suitcase, trash can, office, school,
  classroom, university, library, laboratory, hospital, pharmacy, church, cemetery, museum, gallery,
  theater, cinema, orchestra, concert, studio, restaurant, cafe, bar, bakery, hotel, shop,
  supermarket, market, mall, bank, post office, court, prison, police station, fire station, army,
  castle, factory, workshop, warehouse, construction site, mine, gym, stadium, sports field,
  swimming pool, playground, park, zoo, aquarium, circus, fairground, casino, party, wedding,
  campsite, farm, barn, stable, orchard, field, meadow, countryside, forest, jungle, savanna,
  desert, mountain, cave, swamp, pond, lake, river, beach, ocean, reef, island, arctic, ground,
  soil, tree, nest, hive, water, air, sky, space, city, town, village, street, road, highway,
  parking lot, gas station, railway, train station, airport, harbor, car, bus, train, airplane,
  ship, engine, computer, internet, book, newspaper, body, head, face, mouth, hand, foot, chest,
  Africa, Asia, Europe, North America, South America, Australia, Antarctica
]

# What something can be used for.
uses: [
  eating, drinking, cooking, baking, frying, boiling water, making coffee, heating food,
  keeping food cold, serving food, seasoning food, mixing, pouring, opening things, cutting,
  chopping, slicing, shaving, drilling holes, hammering, digging, lifting, pulling, building,
  repairing, fastening, tying, sticking things together, sewing, knitting, painting, drawing,
  writing, erasing, printing, reading, learning, teaching, studying, working, calculating,
  measuring, weighing, telling the time, finding the way, seeing, listening, smelling, thinking,
  breathing, talking, communicating, making calls, sending letters, taking photos, recording,
  watching films, making music, dancing, playing, playing games, playing sports, exercising,
  entertainment, celebrating, praying, relaxing, sleeping, sitting, living in, shelter, shade,
  keeping warm, keeping dry, keeping cool, heating, lighting, making fire, putting out fires,
  washing, bathing, drying, cleaning, sweeping, washing clothes, ironing, brushing teeth, grooming,
  wearing, decorating, covering, wrapping, protection, locking, warning, signalling, healing,
  relieving pain, storing things, storing data, holding liquid, holding things, hanging things,
  carrying, throwing things away, travelling, transport, driving, riding, flying, sailing, rowing,
  walking, running, climbing, swimming, crossing water, parking, steering, stopping, camping,
  fishing, hunting, fighting, shooting, farming, gardening, growing plants, watering plants,
  cutting grass, keeping animals, shopping, paying, saving money, advertising, supplying power,
  fuel, smoking, research, entering
]

# Particular objects and creatures.
things: [
  car, truck, bus, train, airplane, boat, ship, house, bridge, road, tree, flower, dog, cat, horse,
  snake, spider, whale, table, desk, bed, shelf, oven, sink, door, window, box, bag, hat, book,
  computer,
  chair, armchair, stool, bench, sofa, couch, crib, bunk bed, mattress, pillow, cushion, blanket,
  quilt, wardrobe, dresser, cabinet, bookcase, coffee table, counter, lamp, chandelier, candle,
  mirror, curtain, carpet, rug, clock, vase, painting, poster, statue, stairs, ladder, elevator,
  radiator, heater, fan, air conditioner, boiler, fridge, freezer, stove, microwave, toaster,
  kettle, blender, coffee machine, dishwasher, washing machine, dryer, vacuum cleaner, iron, broom,
  mop, bucket, sponge, towel, soap, shampoo, toothbrush, comb, razor, toilet, bathtub, tap, pot,
  pan, plate, bowl, cup, mug, glass, bottle, jar, can, jug, tray, fork, knife, spoon, teapot,
  barbecue, television, radio, speaker, headphones, microphone, camera, telephone, laptop, tablet,
  keyboard, monitor, printer, projector, router, server, battery, charger, cable, socket, switch,
  light bulb, flashlight, remote control, robot, drone, whiteboard, blackboard, filing cabinet,
  safe, locker, pen, pencil, eraser, ruler, scissors, stapler, tape, glue, paper, notebook,
  envelope, stamp, map, calendar, ticket, coin, key, lock, hammer, screwdriver, wrench, pliers, saw,
  drill, axe, chisel, nail, screw, bolt, rope, chain, wire, hook, needle, thread, brush, shovel,
  rake, hose, sprinkler, watering can, lawn mower, wheelbarrow, workbench, lathe, generator, pump,
  motor, compressor, conveyor belt, pallet, crate, barrel, basket, bin, dumpster, tank,
  shipping container, backpack, handbag, briefcase, umbrella, tent, hammock, fence, gate, hedge,
  bush, lawn, flower bed, flowerpot, fountain, well, swing, slide, seesaw, sandbox, trampoline,
  gazebo, porch, balcony, chimney, kennel, birdhouse, mailbox, lamp post, flag, flagpole, sign,
  billboard, traffic light, traffic cone, fire hydrant, fire extinguisher, first aid kit, alarm,
  bell, bus stop, vending machine, cash register, antenna, satellite dish, solar panel,
  wind turbine, windmill, pylon, pipe, pillar, tower, water tower, lighthouse, silo, hangar, cabin,
  cottage, hut, skyscraper, temple, mosque, palace, tunnel, dam, pier, ramp, runway, helipad,
  sidewalk, path, scaffolding, haystack, scarecrow, log, stump, boulder, stone, brick, hill, cliff,
  valley, stream, waterfall, puddle, bicycle, motorcycle, scooter, skateboard, wheelchair, stroller,
  cart, trailer, van, taxi, jeep, caravan, ambulance, fire engine, police car, tractor, forklift,
  crane, excavator, bulldozer, tram, subway, helicopter, glider, balloon, rocket, satellite, canoe,
  kayak, raft, yacht, ferry, submarine, sled, wheel, tire, anchor, sail, ball, football, basketball,
  bat, racket, net, goal, kite, doll, teddy bear, puzzle, dice, treadmill, dumbbell, skis,
  surfboard, helmet, piano, guitar, violin, cello, harp, drum, flute, trumpet, saxophone, whistle,
  telescope, microscope, binoculars, compass, thermometer, scale, syringe, bandage, pill, sword,
  shield, spear, bow, arrow, rifle, cannon, bomb, shirt, sweater, jacket, coat, dress, skirt,
  trousers, jeans, shorts, suit, uniform, sock, shoe, boot, sandal, glove, scarf, tie, belt, cap,
  crown, mask, glasses, watch, ring, necklace, bracelet, button, puppy, kitten, cow, bull, calf,
  pig, piglet, sheep, lamb, goat, donkey, pony, foal, rabbit, hamster, mouse, rat, squirrel,
  hedgehog, fox, wolf, bear, cub, deer, moose, lion, tiger, leopard, elephant, giraffe, zebra,
  camel, rhinoceros, hippopotamus, kangaroo, panda, monkey, gorilla, seal, dolphin, shark, salmon,
  tuna, goldfish, octopus, crab, lobster, shrimp, oyster, snail, frog, turtle, crocodile, dinosaur,
  dragon, chicken, chick, duck, goose, swan, turkey, pigeon, crow, sparrow, owl, eagle, parrot,
  penguin, ostrich, ant, bee, wasp, fly, mosquito, beetle, butterfly, oak, pine, palm, maple,
  willow, cactus, fern, moss, rose, tulip, daisy, sunflower, mushroom, leaf, branch, root, apple,
  pear, orange, lemon, banana, grape, cherry, peach, strawberry, melon, pineapple, coconut, tomato,
  potato, carrot, onion, garlic, cabbage, lettuce, cucumber, pepper, pumpkin, pea, corn, wheat,
  rice, flour, egg, milk, butter, cream, yogurt, beef, pork, bacon, sausage, sandwich, pizza,
  hamburger, salad, pie, cookie, chocolate, ice cream, honey, jam, sugar, salt, oil, coffee, tea,
  juice, beer, eye, ear, nose, tooth, tongue, hair, neck, shoulder, arm, elbow, finger, leg, knee,
  toe, skin, blood, heart, brain, lung, stomach, liver, wing, tail, feather, fur, horn, shell, sun,
  moon, earth, cloud, rain, snow, ice, wind, fog, lightning, rainbow, fire, smoke, steam, sand, mud,
  dust, coal, gold, silver, copper, steel, aluminum, diamond, concrete, clay, rubber, leather,
  cotton, wool, silk, wax, ink, paint, oxygen, electricity
]

# People by role and by family.
people: [
  baby, boy, girl, adult, mother, father, parent, son, daughter, brother, sister, husband, wife,
  uncle, aunt, cousin, grandmother, grandfather, family, friend, enemy, neighbor, guest, customer,
  passenger, tourist, student, professor, nurse, dentist, surgeon, vet, patient, lawyer, judge,
  police officer, firefighter, guard, pilot, astronaut, driver, sailor, captain, farmer, gardener,
  fisherman, hunter, miner, builder, carpenter, plumber, electrician, mechanic, architect,
  programmer, designer, photographer, dancer, actress, chef, baker, butcher, waiter, tailor, barber,
  cleaner, cashier, banker, accountant, manager, secretary, librarian, priest, king, queen, prince,
  princess, mayor, leader, citizen, coach, player, referee, thief, spy, hero
]

# Countries, cities and languages.
names: [
  Argentina, Austria, Belgium, Brazil, Canada, Chile, China, Colombia, Cuba, Denmark, Egypt,
  England, Ethiopia, Finland, France, Germany, Greece, Hungary, India, Indonesia, Iran, Iraq,
  Ireland, Israel, Italy, Japan, Kenya, Korea, Mexico, Morocco, Netherlands, Nigeria, Norway,
  Pakistan, Peru, Philippines, Poland, Portugal, Russia, Saudi Arabia, Scotland, South Africa,
  Spain, Sweden, Switzerland, Thailand, Turkey, Ukraine, United Kingdom, United States, Vietnam,
  Amsterdam, Athens, Baghdad, Bangkok, Beijing, Berlin, Bern, Brussels, Budapest, Buenos Aires,
  Cairo, Canberra, Copenhagen, Delhi, Dublin, Hanoi, Havana, Helsinki, Istanbul, Jakarta, Kyiv,
  Lima, Lisbon, London, Madrid, Manila, Moscow, Nairobi, New York, Oslo, Ottawa, Paris, Rome,
  Santiago, Seoul, Stockholm, Sydney, Tehran, Tokyo, Vienna, Warsaw, Washington, Arabic, Chinese,
  Dutch, English, French, German, Greek, Hindi, Italian, Japanese, Korean, Latin, Polish,
  Portuguese, Russian, Spanish, Swedish, Turkish
]

# What something can be like.
qualities: [
  red, yellow, green, blue, purple, pink, brown, black, white, gray, big, small, long, short, tall,
  high, low, wide, narrow, thick, thin, deep, shallow, heavy, light, round, square, flat, straight,
  sharp, blunt, hard, soft, rough, smooth, hot, cold, warm, cool, wet, dry, clean, dirty, full,
  empty, open, closed, bright, dark, loud, quiet, fast, slow, strong, weak, young, old, new, early,
  late, near, far, good, bad, right, wrong, true, false, easy, difficult, simple, safe, dangerous,
  rich, poor, cheap, expensive, sweet, sour, bitter, salty, spicy, fresh, beautiful, ugly, happy,
  sad, angry, afraid, calm, brave, gentle, cruel, clever, funny, tired, hungry, thirsty, healthy,
  sick, alive, dead, wild, tame, common, rare, natural, artificial, solid, transparent, fragile,
  sticky, up, down, left, inside, outside, north, south, east, west, first, last, one, two, three,
  four, five, six, seven, eight, nine, ten, hundred, thousand
]

# What someone or something can do.
actions: [
  eat, bite, cook, bake, boil, burn, melt, freeze, cut, break, build, make, repair, dig, push, pull,
  lift, drop, throw, catch, hit, kick, hold, carry, give, take, send, receive, buy, sell, pay,
  borrow, lend, win, lose, find, hide, search, start, stop, finish, come, go, arrive, leave, enter,
  rise, fall, sit, stand, walk, run, jump, climb, crawl, swim, float, drive, ride, travel, turn,
  spin, sleep, wake, dream, rest, work, learn, teach, study, read, write, draw, count, measure,
  think, know, remember, forget, believe, ask, answer, speak, shout, whisper, sing, laugh, cry,
  smile, see, hear, listen, smell, taste, touch, breathe, grow, live, die, help, heal, hurt,
  protect, attack, fight, hunt, wash, wear, store, shine, bark, roar, buzz, sting
]

# Times, feelings and other things that cannot be touched.
ideas: [
  time, second, minute, hour, week, year, century, morning, evening, night, spring, summer, autumn,
  winter, past, future, birthday, breakfast, lunch, dinner, life, death, health, pain, hunger, love,
  hate, joy, sadness, anger, fear, hope, surprise, pride, shame, peace, freedom, justice, truth,
  beauty, luck, danger, safety, success, failure, power, knowledge, memory, idea, question, problem,
  information, news, message, name, history, geography, mathematics, physics, chemistry, biology,
  technology, education, business, industry, trade, job, price, tax, law, government, politics,
  election, society, culture, nature, world, universe, heat, noise, silence, darkness, speed,
  weight, size, length, distance, temperature, gravity, motion, circle, triangle, line, meter,
  kilogram, dollar, euro, soccer, tennis, golf, baseball, hockey, boxing, chess, jazz, opera, race,
  journey, accident, crowd, herd, flock, swarm, pack
]
