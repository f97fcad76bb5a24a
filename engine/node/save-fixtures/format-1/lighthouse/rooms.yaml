- {
    id: hall,
    name: "Hall",
    description: "Salt has eaten the paint.",
    exits: { north: kitchen, east: porch },
  }
- {
    id: kitchen,
    name: "Kitchen",
    description: "It is warm.",
    exits: { south: hall, east: pantry },
  }
- {
    id: pantry,
    name: "Pantry",
    description: "Bare shelves.",
    exits: { west: kitchen, south: porch },
  }
- {
    id: porch,
    name: "Porch",
    description: "Wind.",
    exits: { west: hall, north: pantry, up: gallery },
  }
- {
    id: gallery,
    name: "Gallery",
    description: "The great lens.",
    exits: { down: porch },
  }
