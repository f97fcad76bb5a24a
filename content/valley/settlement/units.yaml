- id: worker
  name: "Worker"
  description: "Gathers, carries, builds and mends, without being told."
  sprite: settlement/sprites/units/worker.svg
  cost: { food: 10 }
  trainTime: 8
  health: 20
  speed: 2.5
  carries: 5
  behaviour: worker

- id: scout
  name: "Scout"
  description: "Quick on foot, and cheap to feed."
  sprite: settlement/sprites/units/scout.svg
  cost: { food: 15 }
  trainTime: 8
  health: 20
  speed: 4
  behaviour: idle

- id: spearman
  name: "Spearman"
  description: "Slow, steady and well armoured."
  sprite: settlement/sprites/units/spearman.svg
  cost: { food: 15, iron: 5 }
  trainTime: 12
  health: 60
  speed: 2
  behaviour: idle

- id: archer
  name: "Archer"
  description: "Lightly clad, with a longbow."
  sprite: settlement/sprites/units/archer.svg
  cost: { food: 15, wood: 10 }
  trainTime: 12
  health: 30
  speed: 2.5
  behaviour: idle

- id: rider
  name: "Rider"
  description: "The fastest in the valley, and the dearest."
  sprite: settlement/sprites/units/rider.svg
  cost: { food: 30, iron: 5, gold: 10 }
  trainTime: 20
  health: 80
  speed: 5
  behaviour: idle

- id: cart
  name: "Trade cart"
  description: "Plies between two markets. It cannot fight, and its load is lost with it."
  sprite: settlement/sprites/units/cart.svg
  cost: { wood: 20, food: 10 }
  trainTime: 12
  health: 40
  speed: 2.5
  trades: 24
  behaviour: cart
