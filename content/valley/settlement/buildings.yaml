# Up to three free workers share a site, so one stands in about a third of its `buildTime`.
- id: hall
  name: "Hall"
  description: "The heart of a town. It claims land, stores goods and trains workers."
  sprite: settlement/sprites/buildings/hall.svg
  width: 4
  height: 4
  cost: { wood: 80, stone: 80, gold: 20 }
  buildTime: 180
  health: 1200
  armour: 3
  vital: true
  radius: 15
  housing: 8
  stores: 150
  trains: [worker, scout]

- id: house
  name: "House"
  description: "Room for four more people."
  sprite: settlement/sprites/buildings/house.svg
  width: 2
  height: 2
  cost: { wood: 15 }
  buildTime: 60
  health: 150
  housing: 4

- id: storehouse
  name: "Storehouse"
  description: "Holds more goods. Put it near distant work to shorten the walk."
  sprite: settlement/sprites/buildings/storehouse.svg
  turnedSprite: settlement/sprites/buildings/storehouse-turned.svg
  width: 3
  height: 2
  cost: { wood: 25, stone: 10 }
  buildTime: 60
  health: 300
  stores: 200

- id: woodcutter
  name: "Woodcutter"
  description: "Fells the trees around it for wood."
  sprite: settlement/sprites/buildings/woodcutter.svg
  width: 2
  height: 2
  cost: { wood: 10 }
  buildTime: 40
  health: 150
  workers: 2
  gathers: tree
  range: 10

- id: quarry
  name: "Quarry"
  description: "Cuts stone from the rocks around it."
  sprite: settlement/sprites/buildings/quarry.svg
  width: 2
  height: 2
  cost: { wood: 20 }
  buildTime: 50
  health: 200
  workers: 2
  gathers: rock
  range: 8

- id: farm
  name: "Farm"
  description: "Grows food, and never runs out."
  sprite: settlement/sprites/buildings/farm.svg
  turnedSprite: settlement/sprites/buildings/farm-turned.svg
  width: 4
  height: 3
  cost: { wood: 25 }
  buildTime: 60
  health: 200
  workers: 2
  recipe: { outputs: { food: 3 }, time: 10 }

- id: mine
  name: "Mine"
  description: "Digs iron and gold from the ore around it."
  sprite: settlement/sprites/buildings/mine.svg
  width: 2
  height: 2
  cost: { wood: 30, stone: 15 }
  buildTime: 70
  health: 250
  requires: quarry
  workers: 3
  gathers: [iron_ore, gold_ore]
  range: 7

- id: smithy
  name: "Smithy"
  description: "Forges iron and wood into tools, which sell for gold."
  sprite: settlement/sprites/buildings/smithy.svg
  turnedSprite: settlement/sprites/buildings/smithy-turned.svg
  width: 3
  height: 2
  cost: { wood: 25, stone: 25 }
  buildTime: 70
  health: 300
  requires: mine
  workers: 2
  recipe: { inputs: { iron: 2, wood: 1 }, outputs: { gold: 2 }, time: 10 }

- id: library
  name: "Library"
  description: "Researches technologies."
  sprite: settlement/sprites/buildings/library.svg
  width: 3
  height: 3
  cost: { wood: 30, stone: 25 }
  buildTime: 80
  health: 350

- id: market
  name: "Market"
  description: "Sends carts to an ally's market, to barter and to learn."
  sprite: settlement/sprites/buildings/market.svg
  width: 3
  height: 3
  cost: { wood: 35, stone: 10 }
  buildTime: 60
  health: 300
  market: true
  trains: cart

- id: barracks
  name: "Barracks"
  description: "Trains spearmen, archers and riders."
  sprite: settlement/sprites/buildings/barracks.svg
  width: 3
  height: 3
  cost: { wood: 40, stone: 30 }
  buildTime: 90
  health: 600
  requires: farm
  housing: 4
  trains: [spearman, archer, rider]

- id: tower
  name: "Tower"
  description: "Shoots at enemies and claims the land around it. Build it near your border."
  sprite: settlement/sprites/buildings/tower.svg
  width: 2
  height: 2
  cost: { wood: 10, stone: 25 }
  buildTime: 70
  health: 500
  armour: 4
  attack: { damage: 10, range: 7, time: 1.2 }
  sight: 10
  radius: 9

- id: wall
  name: "Wall"
  description: "Blocks the way."
  sprite: settlement/sprites/buildings/wall.svg
  width: 1
  height: 1
  cost: { stone: 3 }
  buildTime: 8
  health: 300
  armour: 4
  sight: 3

- id: gate
  name: "Gate"
  description: "A way through a wall, for your own side only."
  sprite: settlement/sprites/buildings/gate.svg
  width: 1
  height: 1
  cost: { wood: 10, stone: 5 }
  buildTime: 15
  health: 250
  armour: 3
  sight: 3
  gate: true
