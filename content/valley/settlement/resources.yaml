- { id: wood, name: "Wood", sprite: settlement/sprites/resources/wood.svg }
- {
    id: stone,
    name: "Stone",
    value: 2,
    sprite: settlement/sprites/resources/stone.svg,
  }
- { id: food, name: "Food", sprite: settlement/sprites/resources/food.svg }
- {
    id: iron,
    name: "Iron",
    value: 3,
    sprite: settlement/sprites/resources/iron.svg,
  }
- {
    id: gold,
    name: "Gold",
    value: 6,
    sprite: settlement/sprites/resources/gold.svg,
  }
