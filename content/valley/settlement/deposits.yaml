- id: tree
  name: "Tree"
  colour: "#356f3a"
  resource: wood
  amount: 40
  time: 1
  sprites:
    - settlement/sprites/deposits/oak.svg
    - settlement/sprites/deposits/pine.svg
    - settlement/sprites/deposits/birch.svg

- id: rock
  name: "Rock"
  colour: "#d5d1c6"
  resource: stone
  amount: 80
  time: 1.5
  sprites:
    - settlement/sprites/deposits/rock-1.svg
    - settlement/sprites/deposits/rock-2.svg

- id: berries
  name: "Berry bush"
  colour: "#d8404c"
  resource: food
  amount: 40
  time: 1.5
  sprites:
    - settlement/sprites/deposits/berries-1.svg
    - settlement/sprites/deposits/berries-2.svg

- id: iron_ore
  name: "Iron ore"
  colour: "#4c5670"
  resource: iron
  amount: 400
  time: 2
  needsBuilding: true
  sprites:
    - settlement/sprites/deposits/iron-1.svg
    - settlement/sprites/deposits/iron-2.svg

- id: gold_ore
  name: "Gold ore"
  colour: "#ffcf3f"
  resource: gold
  amount: 15
  time: 5
  needsBuilding: true
  sprites:
    - settlement/sprites/deposits/gold-1.svg
    - settlement/sprites/deposits/gold-2.svg
