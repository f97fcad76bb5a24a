- id: axes
  name: "Steel edges"
  description: "A blade that keeps its edge until dinner."
  sprite: settlement/sprites/technologies/axes.svg
  at: library
  cost: { wood: 30, food: 20 }
  time: 30
  improves: { number: gathering, percent: 30 }

- id: barrows
  name: "Wheelbarrows"
  description: "One wheel does the work of a second back."
  sprite: settlement/sprites/technologies/barrows.svg
  at: library
  cost: { wood: 40, food: 30 }
  time: 40
  requires: axes
  improves: { number: carrying, of: worker, add: 3 }

- id: ploughs
  name: "Heavy ploughs"
  description: "The valley's clay is rich, once it is turned."
  sprite: settlement/sprites/technologies/ploughs.svg
  at: library
  cost: { wood: 30, iron: 10 }
  time: 40
  requires: axes
  improves: { number: production, of: farm, percent: 40 }

- id: coinage
  name: "Coinage"
  description: "Two towns can trade once they agree what a penny is."
  sprite: settlement/sprites/technologies/coinage.svg
  at: library
  cost: { wood: 20, stone: 20 }
  time: 25
  unlocks: cart

- id: axles
  name: "Iron tyres"
  description: "Carts that take the ford at a trot, and come out whole."
  sprite: settlement/sprites/technologies/axles.svg
  at: library
  cost: { wood: 30, iron: 15 }
  time: 40
  requires: [coinage, barrows]
  improves:
    - { number: carrying, of: cart, percent: 50 }
    - { number: speed, of: cart, percent: 25 }

- id: forging
  name: "Forging"
  description: "Harder points for spears, lances and arrows."
  sprite: settlement/sprites/technologies/forging.svg
  at: library
  cost: { food: 30, iron: 15 }
  time: 40
  improves: { number: damage, of: [spearman, archer, rider], add: 1 }

- id: mail
  name: "Mail"
  description: "The smiths' winter goes on rings, and none is left for bows."
  sprite: settlement/sprites/technologies/mail.svg
  at: library
  cost: { iron: 30, gold: 10 }
  time: 60
  requires: forging
  excludes: longbows
  improves: { number: armour, of: [spearman, rider], add: 2 }

- id: longbows
  name: "Yew bows"
  description: "The town's winter goes on the butts, and none is left for mail."
  sprite: settlement/sprites/technologies/longbows.svg
  at: library
  cost: { wood: 60, gold: 10 }
  time: 60
  requires: forging
  improves:
    - { number: range, of: [archer, tower], add: 1 }
    - { number: damage, of: archer, add: 1 }

- id: horsemanship
  name: "Horseshoes"
  description: "A shod horse can carry a lancer over the valley's stones."
  sprite: settlement/sprites/technologies/horsemanship.svg
  at: library
  cost: { food: 40, iron: 10 }
  time: 40
  requires: forging
  unlocks: rider

- id: levy
  name: "The levy"
  description: "Every house sends one to the barracks, and none to the walls."
  sprite: settlement/sprites/technologies/levy.svg
  at: library
  cost: { food: 60, gold: 5 }
  time: 45
  requires: ploughs
  excludes: watch
  improves: { number: training, of: [spearman, archer, rider], percent: 50 }

- id: watch
  name: "The watch"
  description: "Every house sends one to the walls, and none to the barracks."
  sprite: settlement/sprites/technologies/watch.svg
  at: library
  cost: { stone: 40, gold: 5 }
  time: 45
  requires: ploughs
  improves:
    - { number: sight, of: [tower, hall], add: 3 }
    - { number: damage, of: tower, add: 3 }
    - { number: armour, of: [tower, wall], add: 2 }
