# The narrower kinds within a broad one, so that what is found to be a mammal is also an animal.
# Model-written.
animal: [
  mammal, bird, fish, insect, reptile, amphibian, rodent, primate, shellfish, spider, snake, lizard,
  dog, cat, horse, whale, pet, livestock
]
pet: [dog, cat]
plant: [tree, flower, shrub, grass, herb, weed, crop]
food: [
  fruit, vegetable, meat, seafood, cheese, bread, pasta, cake, pastry, dessert, candy, snack, soup,
  meal, dairy product
]
vehicle: [car, truck, boat, ship, aircraft, train]
building: [house, shop]
structure: [building, house, bridge, monument]
furniture: [seat]
container: [bag, luggage]
tool: [garden tool, power tool]
instrument: [musical instrument, measuring instrument]
machine: [appliance, power tool]
equipment: [sports equipment, medical equipment, safety equipment]
device: [electronics, computer, appliance]
electronics: [computer]
clothing: [footwear, hat, underwear]
weapon: [gun]
person: [man, woman, child, worker]
