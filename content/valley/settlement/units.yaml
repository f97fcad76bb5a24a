- id: worker
  name: "Worker"
  description: "Gathers, carries, builds and mends, without being told."
  sprite: settlement/sprites/units/worker.svg
  cost: { food: 10 }
  trainTime: 8
  health: 20
  speed: 2.5
  carries: 5
  attack: { damage: 2 }
  behaviour: worker

- id: scout
  name: "Scout"
  description: "Quick on foot, and cheap to feed."
  sprite: settlement/sprites/units/scout.svg
  cost: { food: 15 }
  trainTime: 8
  health: 20
  speed: 4
  sight: 11
  behaviour: idle

- id: spearman
  name: "Spearman"
  description: "Slow and steady. Brings down riders and walls, but falls to archers."
  sprite: settlement/sprites/units/spearman.svg
  cost: { food: 15, iron: 5 }
  trainTime: 12
  health: 60
  speed: 2
  attack: { damage: 6, against: { rider: 12 }, againstBuildings: 5 }
  armour: 1
  sight: 8
  behaviour: idle

- id: archer
  name: "Archer"
  description: "Shoots down spearmen from afar, but is ridden down by riders."
  sprite: settlement/sprites/units/archer.svg
  cost: { food: 15, wood: 10 }
  trainTime: 12
  health: 30
  speed: 2.5
  attack: { damage: 5, range: 6, time: 1.2, against: { spearman: 10 } }
  sight: 8
  behaviour: idle

- id: rider
  name: "Rider"
  description: "The fastest and the dearest. Rides down archers, but dies on spears."
  sprite: settlement/sprites/units/rider.svg
  cost: { food: 30, iron: 5, gold: 10 }
  trainTime: 20
  health: 80
  speed: 5
  attack: { damage: 9, against: { archer: 8 }, againstBuildings: 2 }
  armour: 2
  sight: 8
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
